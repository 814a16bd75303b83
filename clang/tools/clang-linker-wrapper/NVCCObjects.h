//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Linking the relocatable device code that nvcc has compiled.
///
/// nvlink reads that code straight from the host's object. The object registers
/// its kernels by calling a stub, which the device link has to define.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_TOOLS_CLANG_LINKER_WRAPPER_NVCCOBJECTS_H
#define LLVM_CLANG_TOOLS_CLANG_LINKER_WRAPPER_NVCCOBJECTS_H

#include "clang/Basic/IntermediateFiles.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/IR/Module.h"
#include "llvm/Object/OffloadBinary.h"

namespace clang {

class NVCCObjects {
public:
  /// The inputs of the device link for each GPU.
  using Links = llvm::SmallVector<llvm::SmallVector<llvm::object::OffloadFile>>;

  /// Notes the objects in \p File, an input of the host's link. An archive is
  /// left alone if it is among the \p DeviceLinkerArgs.
  void add(llvm::MemoryBufferRef File,
           llvm::ArrayRef<std::string> DeviceLinkerArgs);

  /// Adds their code to each link of CUDA code, or if there is none, to a new
  /// link for each of \p Archs.
  void joinLinks(Links &All, llvm::ArrayRef<std::string> Archs);

  /// Returns the option that has nvlink take CUDA's device runtime if some
  /// kernel needs it, or "" if the command does not name that library.
  llvm::Expected<std::string> getRuntimeOption(IntermediateFiles &Files,
                                               llvm::StringRef Arch);

  /// Returns the IDs of the objects whose code the links have taken.
  std::vector<std::string> getLinkedIDs() const;

  /// Defines the stubs of those objects in \p M, which registers the linked
  /// code.
  void defineStubs(llvm::Module &M) const;

private:
  struct Object {
    std::unique_ptr<llvm::MemoryBuffer> Contents;
    llvm::SmallVector<std::string, 1> IDs;
  };
  std::vector<Object> Objects;
  /// The IDs of clang's objects that nvlink can read too.
  std::vector<std::string> ClangIDs;
  /// How many images of device code those have.
  size_t ClangImages = 0;
  /// The IDs whose stubs an earlier device link has defined.
  llvm::StringSet<> Finished;

  std::string RuntimePath;
  std::vector<std::string> RuntimeIDs;
  std::mutex Mutex;
  /// The files in which each nvlink lists the IDs that it has linked.
  std::vector<llvm::StringRef> Listings;
};

} // namespace clang

#endif // LLVM_CLANG_TOOLS_CLANG_LINKER_WRAPPER_NVCCOBJECTS_H
