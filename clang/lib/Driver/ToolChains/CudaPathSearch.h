//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finding CUDA toolkits through their programs on PATH.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_CUDAPATHSEARCH_H
#define LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_CUDAPATHSEARCH_H

#include "SDKSearch.h"

namespace clang::driver::cuda {

/// Returns the prefix of each ptxas on \p SearchPath, then that of each nvcc.
std::vector<sdk::Candidate> findOnPath(llvm::vfs::FileSystem &FS,
                                       StringRef SearchPath,
                                       const llvm::Triple &Host);

} // namespace clang::driver::cuda

#endif // LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_CUDAPATHSEARCH_H
