//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The search for the installation of HIP that a command uses.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_HIPSEARCH_H
#define LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_HIPSEARCH_H

#include "HIPVersion.h"
#include "RocmRoots.h"

namespace clang::driver::rocm {

/// The values of --rocm-path, --hip-path and --hip-version, each maybe empty.
struct SearchOptions {
  StringRef RocmPath;
  StringRef HIPPath;
  StringRef Version;
};

struct HIPInstallation {
  std::string Root;
  /// Unset if none of the installation's files states it.
  std::optional<HIPVersion> Version;
};

/// Returns the HIP that --hip-path or HIP_PATH names, if either does.
std::optional<sdk::Candidate> getNamedHIP(const SearchOptions &Options);

/// Searches that directory, or else the roots of ROCm, once in a command.
sdk::SearchResult<HIPInstallation> searchHIP(const Driver &D,
                                             const SearchOptions &Options);

/// Selects one of \p Roots for that search. This is defined in AMDGPU.cpp.
sdk::SearchResult<HIPInstallation> selectHIP(const Driver &D,
                                             ArrayRef<sdk::Candidate> Roots,
                                             const SearchOptions &Options);

} // namespace clang::driver::rocm

#endif // LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_HIPSEARCH_H
