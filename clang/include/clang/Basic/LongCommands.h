//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Running a tool on more files than a command line can name.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_BASIC_LONGCOMMANDS_H
#define LLVM_CLANG_BASIC_LONGCOMMANDS_H

#include "clang/Basic/ToolProcess.h"

namespace clang {

/// Like runTool, but puts the arguments in a temporary file. The tool is given
/// that file's name after \p ResponseFlag.
llvm::Error runWithResponseFile(StringRef Program, ArrayRef<StringRef> Args,
                                StringRef ResponseFlag, StringRef Output);

} // namespace clang

#endif // LLVM_CLANG_BASIC_LONGCOMMANDS_H
