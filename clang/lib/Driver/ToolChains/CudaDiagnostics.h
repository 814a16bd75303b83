//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Telling the user why no CUDA toolkit was found.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_CUDADIAGNOSTICS_H
#define LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_CUDADIAGNOSTICS_H

#include "CudaSearch.h"
#include "SDKDiagnostics.h"

namespace clang::driver::cuda {

/// Reports, once in a command, that there is no toolkit and where it was looked
/// for. Unless the pass \p NeedsHeaders, it lacks only libdevice for \p
/// GpuArch.
void reportMissing(const Driver &D, const llvm::opt::ArgList &Args,
                   bool NeedsHeaders, StringRef GpuArch = "");

} // namespace clang::driver::cuda

#endif // LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_CUDADIAGNOSTICS_H
