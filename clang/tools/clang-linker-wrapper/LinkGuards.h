//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Defining the symbols by which objects demand that their device code be
/// linked.
///
/// An object with kernels calls a function that nothing defines, so a link that
/// would lose the kernels fails. The wrapper defines it for the objects whose
/// device code it has linked, and for no others.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_TOOLS_CLANG_LINKER_WRAPPER_LINKGUARDS_H
#define LLVM_CLANG_TOOLS_CLANG_LINKER_WRAPPER_LINKGUARDS_H

#include "llvm/IR/Module.h"
#include "llvm/Object/OffloadBinary.h"

namespace clang {

class LinkGuards {
public:
  /// Notes the guards in \p File, an input of the host's link.
  void add(llvm::MemoryBufferRef File);

  /// Returns the GPUs that the guarded objects have code for.
  llvm::SmallVector<llvm::StringRef> getArchs() const;

  /// Has every guard defined, because the user supplies the linked code.
  void trustUser() { TrustsUser = true; }

  /// Returns a module that defines the guard of each object which has code for
  /// one of the \p Links, or null if there is no such object.
  std::unique_ptr<llvm::Module>
  define(llvm::ArrayRef<llvm::SmallVector<llvm::object::OffloadFile>> Links,
         const llvm::Triple &Host, llvm::LLVMContext &Context) const;

private:
  struct Guard {
    std::string Name;
    std::string Triple;
    std::string Arch;
  };
  std::vector<Guard> Guards;
  bool TrustsUser = false;
};

} // namespace clang

#endif // LLVM_CLANG_TOOLS_CLANG_LINKER_WRAPPER_LINKGUARDS_H
