//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Where the device libraries lie, in each of the ways that ROCm is packaged.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_ROCMLAYOUTS_H
#define LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_ROCMLAYOUTS_H

#include "HIPSearch.h"

namespace clang::driver::rocm {

/// Returns the directories in ROCm whose amdgcn/bitcode may hold the device
/// libraries, most preferred first. With \p OnlyLikely, the less usual layouts
/// are left out unless they exist.
std::vector<sdk::Candidate> findBitcodeParents(const Driver &D,
                                               const SearchOptions &Options,
                                               bool OnlyLikely = true);

} // namespace clang::driver::rocm

#endif // LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_ROCMLAYOUTS_H
