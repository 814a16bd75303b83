//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Letting several passes read an input that can be read only once.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_SHAREDINPUTS_H
#define LLVM_CLANG_LIB_DRIVER_SHAREDINPUTS_H

#include "llvm/ADT/StringRef.h"

namespace clang::driver {
class Compilation;

inline bool isStandardInput(llvm::StringRef Input) {
  return Input == "-" || Input == "/dev/stdin";
}

/// Copies standard input, or any pipe, to a temporary file if more than one of
/// the jobs of \p C reads it, and has those jobs read the copy.
///
/// \returns false after reporting an error.
bool copySharedInputs(Compilation &C);

} // namespace clang::driver

#endif // LLVM_CLANG_LIB_DRIVER_SHAREDINPUTS_H
