//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The directories that may be the root of a ROCm installation.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_ROCMROOTS_H
#define LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_ROCMROOTS_H

#include "SDKSearch.h"

namespace clang::driver {
class Driver;
} // namespace clang::driver

namespace clang::driver::rocm {

/// Returns the root that \p RocmPath or ROCM_PATH names, or else the ones to
/// try, most preferred first.
std::vector<sdk::Candidate> getRoots(const Driver &D, StringRef RocmPath);

/// Returns the path by which clang was run. This is defined in AMDGPU.cpp.
StringRef getCompilerPath(const Driver &D);

} // namespace clang::driver::rocm

#endif // LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_ROCMROOTS_H
