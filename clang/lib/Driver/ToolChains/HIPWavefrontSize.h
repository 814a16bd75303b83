//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The macro for the size of a wavefront, which the headers of HIP 5 and 6 use.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_HIPWAVEFRONTSIZE_H
#define LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_HIPWAVEFRONTSIZE_H

#include "HIPSearch.h"
#include "llvm/Option/ArgList.h"

namespace clang::driver::rocm {

/// Defines __AMDGCN_WAVEFRONT_SIZE for the pass whose options are \p Args, if
/// the \p Version of HIP is before 7 or is only assumed.
void defineWavefrontSize(const Driver &D, const SearchOptions &Options,
                         VersionTuple Version, const llvm::opt::ArgList &Args,
                         llvm::opt::ArgStringList &CC1Args);

} // namespace clang::driver::rocm

#endif // LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_HIPWAVEFRONTSIZE_H
