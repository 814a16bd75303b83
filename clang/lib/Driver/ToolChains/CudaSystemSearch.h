//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The places where installers and distros put the CUDA toolkit.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_CUDASYSTEMSEARCH_H
#define LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_CUDASYSTEMSEARCH_H

#include "SDKSearch.h"

namespace clang::driver::cuda {

/// Returns the system's locations under \p SysRoot, most preferred first.
std::vector<sdk::Candidate> findInSystem(llvm::vfs::FileSystem &FS,
                                         StringRef SysRoot,
                                         const llvm::Triple &Host);

} // namespace clang::driver::cuda

#endif // LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_CUDASYSTEMSEARCH_H
