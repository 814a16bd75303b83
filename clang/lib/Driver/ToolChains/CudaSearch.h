//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The search for the CUDA toolkit that a command uses.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_CUDASEARCH_H
#define LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_CUDASEARCH_H

#include "SDKSearch.h"
#include "llvm/Option/ArgList.h"

namespace clang::driver {
class Driver;
} // namespace clang::driver

namespace clang::driver::cuda {

struct Layout {
  std::string Root;
  std::string Bin;
  std::string Include;
  std::string LibDevice;
};

/// Returns the first candidate that has all the parts that the command needs.
/// \p Triple may be the host's or a GPU's.
sdk::SearchResult<Layout> findToolkit(const Driver &D,
                                      const llvm::Triple &Triple,
                                      const llvm::opt::ArgList &Args);

// The search calls these two, which are defined in Cuda.cpp.

/// Returns the directories to try, most preferred first.
std::vector<sdk::Candidate> getCandidates(const Driver &D,
                                          const llvm::Triple &HostTriple,
                                          const llvm::opt::ArgList &Args);

/// Returns where a toolkit at \p Place would have its parts for \p Host.
Expected<Layout> getLayout(llvm::vfs::FileSystem &FS,
                           const sdk::Candidate &Place,
                           const llvm::Triple &Host);

} // namespace clang::driver::cuda

#endif // LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_CUDASEARCH_H
