//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reading the symbols of a HIP object whose host code was compiled with -flto.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_HIPBITCODESYMBOLS_H
#define LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_HIPBITCODESYMBOLS_H

#include "llvm/Support/MemoryBufferRef.h"
#include <string>
#include <vector>

namespace clang::driver {

/// If \p File is an offload bundle with bitcode for the host, returns the
/// symbols which that refers to and does not define. A damaged file gives none,
/// and is left for the bundler to report.
std::vector<std::string> getUndefinedHostSymbols(llvm::MemoryBufferRef File);

} // namespace clang::driver

#endif // LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_HIPBITCODESYMBOLS_H
