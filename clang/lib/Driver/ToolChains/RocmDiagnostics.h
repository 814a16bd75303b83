//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Telling the user where HIP and the device libraries were looked for. Each
/// LibPaths holds the values of --rocm-device-lib-path.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_ROCMDIAGNOSTICS_H
#define LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_ROCMDIAGNOSTICS_H

#include "HIPSearch.h"
#include "llvm/Option/ArgList.h"

namespace clang::driver::rocm {

/// Implements --print-rocm-search-dirs.
void printSearchDirs(const Driver &D, const llvm::opt::ArgList &Args);

/// Prints, for -v, the places that were passed over and those that were chosen.
void printSearches(const Driver &D, const SearchOptions &Options,
                   ArrayRef<std::string> LibPaths);

/// These report a failed search, once in a command, with the places tried.
void reportMissingHIP(const Driver &D, const SearchOptions &Options);
void reportMissingBitcode(const Driver &D, const SearchOptions &Options,
                          ArrayRef<std::string> LibPaths);

/// Adds a note, to the error just reported, that \p Dir lacks \p Library.
void noteMissingLibrary(const Driver &D, StringRef Dir, const Twine &Library);

} // namespace clang::driver::rocm

#endif // LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_ROCMDIAGNOSTICS_H
