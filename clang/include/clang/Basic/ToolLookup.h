//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finding the programs that one of LLVM's tools runs.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_BASIC_TOOLLOOKUP_H
#define LLVM_CLANG_BASIC_TOOLLOOKUP_H

#include "clang/Basic/LLVM.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <string>

namespace clang {

/// Returns whether \p Name is a tool that comes with LLVM, and so has to be of
/// the same release as the caller.
bool isLLVMTool(StringRef Name);

/// Looks for \p Name in each of \p Dirs, then on PATH. The working directory is
/// searched only if one of those names it. For LLVM's own tools, NAME-<major>
/// beats NAME in the same directory, and anywhere on PATH.
///
/// \returns the path, or an error that lists the places searched.
Expected<std::string> findTool(StringRef Name, ArrayRef<StringRef> Dirs = {});

/// Returns \p Program if it is a path, and looks it up if it is a bare name,
/// which the system would run from the working directory.
Expected<std::string> resolveTool(StringRef Program,
                                  ArrayRef<StringRef> Dirs = {});

} // namespace clang

#endif // LLVM_CLANG_BASIC_TOOLLOOKUP_H
