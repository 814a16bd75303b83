//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Recognizing an installation of HIP, and finding its version.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_HIPINSTALLATION_H
#define LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_HIPINSTALLATION_H

#include "HIPSearch.h"

namespace clang::driver::rocm {

/// Selects one of \p Roots. Any directory that the user named will do.
sdk::SearchResult<HIPInstallation> findHIP(llvm::vfs::FileSystem &FS,
                                           ArrayRef<sdk::Candidate> Roots,
                                           const llvm::Triple &Host);

} // namespace clang::driver::rocm

#endif // LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_HIPINSTALLATION_H
