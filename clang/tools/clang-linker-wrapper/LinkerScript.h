//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finding the input files that a linker script names.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_TOOLS_CLANG_LINKER_WRAPPER_LINKERSCRIPT_H
#define LLVM_CLANG_TOOLS_CLANG_LINKER_WRAPPER_LINKERSCRIPT_H

#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"

namespace clang {

/// Returns what \p Script names in its INPUT, GROUP, STARTUP and INCLUDE
/// commands, in order: paths as they are written, and libraries as -lNAME.
llvm::SmallVector<llvm::StringRef>
getLinkerScriptInputs(llvm::StringRef Script);

} // namespace clang

#endif // LLVM_CLANG_TOOLS_CLANG_LINKER_WRAPPER_LINKERSCRIPT_H
