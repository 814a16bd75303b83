//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Deciding whether a directory holds a usable set of ROCm device libraries.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_ROCMBITCODE_H
#define LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_ROCMBITCODE_H

#include "SDKSearch.h"

namespace clang::driver {
class Driver;
} // namespace clang::driver

namespace clang::driver::rocm {

/// Fails, naming what is missing, unless \p Dir holds every library that does
/// not depend on the GPU, and one for some GPU.
llvm::Error checkBitcode(const Driver &D, StringRef Dir);

} // namespace clang::driver::rocm

#endif // LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_ROCMBITCODE_H
