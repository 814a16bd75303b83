//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Ranking an SDK's directories above the system's, which may hold another copy
/// of the same SDK.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_SDKPATHORDER_H
#define LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_SDKPATHORDER_H

#include "clang/Basic/LLVM.h"
#include "llvm/Option/ArgList.h"

namespace clang::driver {
class ToolChain;
} // namespace clang::driver

namespace clang::driver::sdk {

/// Has \p Dir searched just before the C library's headers, and so after the
/// user's, the C++ library's and the compiler's. \p CC1Args must already hold
/// the system's directories. If \p Dir is one of those it keeps its place,
/// which '#include_next' relies on.
void preferIncludeDir(const ToolChain &TC, const llvm::opt::ArgList &Args,
                      llvm::opt::ArgStringList &CC1Args, StringRef Dir);

/// Calls preferIncludeDir for each directory that is appended to the arguments
/// while this exists.
class IncludeDirPreference {
public:
  IncludeDirPreference(const ToolChain &TC, const llvm::opt::ArgList &Args,
                       llvm::opt::ArgStringList &CC1Args)
      : TC(TC), Args(Args), CC1Args(CC1Args), FirstAppended(CC1Args.size()) {}
  ~IncludeDirPreference();

private:
  const ToolChain &TC;
  const llvm::opt::ArgList &Args;
  llvm::opt::ArgStringList &CC1Args;
  size_t FirstAppended;
};

/// Has \p Dir searched just before the tool chain's library directories, and so
/// after the user's. \p LinkArgs must already hold both. If \p Dir is one of
/// the tool chain's it keeps its place.
void preferLibraryDir(const ToolChain &TC, const llvm::opt::ArgList &Args,
                      llvm::opt::ArgStringList &LinkArgs, StringRef Dir);

} // namespace clang::driver::sdk

#endif // LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_SDKPATHORDER_H
