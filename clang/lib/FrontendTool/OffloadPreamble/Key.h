//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Which compiles may use the cache of runtime headers, and which entry.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_FRONTENDTOOL_OFFLOADPREAMBLE_KEY_H
#define LLVM_CLANG_LIB_FRONTENDTOOL_OFFLOADPREAMBLE_KEY_H

#include "Includes.h"
#include "clang/Basic/LLVM.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include <string>

namespace clang {
class CompilerInvocation;
} // namespace clang

namespace clang::preamble {

/// Returns the name of the entry for the cc1 command line \p Argv, as parsed
/// into \p Invocation, or why its output could differ with a precompiled
/// header.
Expected<std::string> getEntryName(const CompilerInvocation &Invocation,
                                   ArrayRef<const char *> Argv,
                                   StringRef Executable);

/// Returns the name of the entry that also has a source's \p Directives.
std::string getEntryName(StringRef WrapperName, StringRef Directives);

/// Returns the includes of system headers that the source starts with, or none
/// if precompiling them could change the output.
LeadingIncludes getCacheableIncludes(const CompilerInvocation &Invocation);

} // namespace clang::preamble

#endif // LLVM_CLANG_LIB_FRONTENDTOOL_OFFLOADPREAMBLE_KEY_H
