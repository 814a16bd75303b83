//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reading the host symbols that tie an object to the link of its device code.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_TOOLS_CLANG_LINKER_WRAPPER_HOSTUNITS_H
#define LLVM_CLANG_TOOLS_CLANG_LINKER_WRAPPER_HOSTUNITS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/MemoryBufferRef.h"

namespace clang {

/// A relocatable CUDA object of nvcc's kind calls a function of this name,
/// followed by the object's ID, to register its kernels. A device link defines
/// it.
inline constexpr llvm::StringLiteral CudaStubPrefix =
    "__cudaRegisterLinkedBinary";

/// A native or bitcode object, or such a member of an archive.
struct HostUnit {
  llvm::MemoryBufferRef Contents;
  llvm::SmallVector<llvm::StringRef, 1> Undefined;
  llvm::SmallVector<llvm::StringRef, 1> Defined;
};

/// Calls \p Visit for each unit in \p File that has a symbol with one of the \p
/// Prefixes. Only those symbols are listed. A damaged file is passed over, and
/// left for the linker to report.
void forEachHostUnit(llvm::MemoryBufferRef File,
                     llvm::ArrayRef<llvm::StringRef> Prefixes,
                     llvm::function_ref<void(const HostUnit &)> Visit);

} // namespace clang

#endif // LLVM_CLANG_TOOLS_CLANG_LINKER_WRAPPER_HOSTUNITS_H
