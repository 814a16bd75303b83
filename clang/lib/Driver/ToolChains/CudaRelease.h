//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reading a CUDA toolkit's version number from its own files.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_CUDARELEASE_H
#define LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_CUDARELEASE_H

#include "SDKSearch.h"
#include "llvm/Support/VersionTuple.h"

namespace clang::driver {
class CudaInstallationDetector;
class Driver;
} // namespace clang::driver

namespace clang::driver::cuda {

/// Returns the major and minor version of the toolkit at \p Root, whose headers
/// are in \p Include. Unlike a CudaVersion, it can be one that clang predates.
/// It is empty if none of the toolkit's files tells.
VersionTuple readRelease(llvm::vfs::FileSystem &FS, StringRef Root,
                         StringRef Include);

/// Returns the release of \p Toolkit, which is read only once in a command.
VersionTuple getRelease(const Driver &D,
                        const CudaInstallationDetector &Toolkit);

/// Returns that release for a diagnostic, or the assumed one if it is unknown.
std::string describeRelease(const Driver &D,
                            const CudaInstallationDetector &Toolkit);

} // namespace clang::driver::cuda

#endif // LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_CUDARELEASE_H
