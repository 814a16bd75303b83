//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Passing over a GCC that was installed without its C++ library.
///
/// Distros install the directory of a new GCC for its runtime or for Fortran,
/// while the headers of libstdc++ are still those of an older one.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_GCCHEADERS_H
#define LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_GCCHEADERS_H

#include "llvm/Option/ArgList.h"

namespace clang::driver {
class Driver;

/// Returns whether the command needs the headers of libstdc++, which the GCC in
/// \p Dir lacks and another version beside it has.
bool lacksNeededCXXHeaders(const Driver &D, const llvm::opt::ArgList &Args,
                           llvm::StringRef Dir);

} // namespace clang::driver

#endif // LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_GCCHEADERS_H
