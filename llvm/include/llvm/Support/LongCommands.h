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

#ifndef LLVM_SUPPORT_LONGCOMMANDS_H
#define LLVM_SUPPORT_LONGCOMMANDS_H

#include "llvm/Support/ToolProcess.h"

namespace llvm::sys {

/// Like runTool, for a command that may be too long for the system. Its
/// arguments then go in a temporary file, whose name follows \p ResponseFlag.
LLVM_ABI Error runLongCommand(
    StringRef Program, ArrayRef<StringRef> Args, StringRef ResponseFlag,
    StringRef Output, ArrayRef<std::optional<StringRef>> Redirects = {});

} // namespace llvm::sys

#endif // LLVM_SUPPORT_LONGCOMMANDS_H
