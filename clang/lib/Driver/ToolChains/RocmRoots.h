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

namespace clang::driver::rocm {

/// Where the compiler is. Its own installation may be part of a ROCm.
struct CompilerLocation {
  std::string BinDir;
  /// The same, with links to the compiler resolved.
  std::string RealBinDir;
  std::string ResourceDir;
};

/// Returns the roots to try when the user named none, most preferred first.
std::vector<sdk::Candidate> findRoots(llvm::vfs::FileSystem &FS,
                                      const CompilerLocation &Compiler,
                                      StringRef SysRoot);

/// Returns the names that distros give to a root's directory of libraries.
SmallVector<std::string, 3> getLibraryDirNames(const llvm::Triple &Host);

} // namespace clang::driver::rocm

#endif // LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_ROCMROOTS_H
