//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Recognizing an installation of HIP, and reading its version.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_HIPINSTALLATION_H
#define LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_HIPINSTALLATION_H

#include "SDKSearch.h"
#include "llvm/Support/VersionTuple.h"

namespace clang::driver::rocm {

struct HIPVersion {
  VersionTuple MajorMinor;
  std::string Patch;
};

struct HIPInstallation {
  std::string Root;
  /// Unset if none of the installation's files tells.
  std::optional<HIPVersion> Version;
};

/// Parses the KEY=VALUE lines of share/hip/version or bin/.hipVersion.
std::optional<HIPVersion> parseVersionFile(StringRef Text);

/// Returns the directory under \p Root that has libamdhip64.so, if any does.
std::optional<std::string> findRuntimeDir(llvm::vfs::FileSystem &FS,
                                          StringRef Root,
                                          const llvm::Triple &Host);

/// Selects one of \p Roots. Any directory that the user named will do.
sdk::SearchResult<HIPInstallation> findHIP(llvm::vfs::FileSystem &FS,
                                           ArrayRef<sdk::Candidate> Roots,
                                           const llvm::Triple &Host);

} // namespace clang::driver::rocm

#endif // LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_HIPINSTALLATION_H
