//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The GPUs that CUDA 13 no longer supports, which clang's tables do not say.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_CUDADROPPEDGPUS_H
#define LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_CUDADROPPEDGPUS_H

#include "clang/Basic/OffloadArch.h"
#include "llvm/Option/ArgList.h"

namespace clang::driver {
class ToolChain;
} // namespace clang::driver

namespace clang::driver::cuda {

/// Returns the GPU that \p TC compiles CUDA for when the user names none.
OffloadArch getDefaultArch(const ToolChain &TC, const llvm::opt::ArgList &Args);

/// Reports an error, once, if the toolkit of \p TC, a tool chain for NVPTX,
/// does not support \p Arch.
void checkArch(const ToolChain &TC, const llvm::opt::ArgList &Args,
               OffloadArch Arch);

} // namespace clang::driver::cuda

#endif // LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_CUDADROPPEDGPUS_H
