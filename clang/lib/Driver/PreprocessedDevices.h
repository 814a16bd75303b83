//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Making the output of -E depend on what the passes for the GPUs have read.
///
/// A compiler cache takes that output for all that a compile depends on. The
/// new offload driver prints only the host's text.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_PREPROCESSEDDEVICES_H
#define LLVM_CLANG_LIB_DRIVER_PREPROCESSEDDEVICES_H

namespace clang::driver {
class Compilation;

/// Appends line markers to the host's preprocessed text, after the jobs of \p C
/// have run. They name the files of each GPU's pass, and give a hash of its
/// text.
///
/// \returns false after reporting an error.
bool appendDevicePasses(const Compilation &C);

} // namespace clang::driver

#endif // LLVM_CLANG_LIB_DRIVER_PREPROCESSEDDEVICES_H
