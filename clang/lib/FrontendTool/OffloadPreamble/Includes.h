//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finding the #include lines at the top of a source that can be precompiled
/// with the runtime wrapper.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_FRONTENDTOOL_OFFLOADPREAMBLE_INCLUDES_H
#define LLVM_CLANG_LIB_FRONTENDTOOL_OFFLOADPREAMBLE_INCLUDES_H

#include "clang/Basic/LLVM.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace clang::preamble {

struct LeadingIncludes {
  /// The directives, one to a line, without the comments and blank lines.
  std::string Directives;
  /// The line of the source that each is on.
  std::vector<unsigned> Lines;
  /// The start of the source, up to the end of the last of those lines.
  std::string Text;
};

/// Returns the longest start of \p Source that has only comments, includes of
/// <headers> for which \p IsWanted holds, and whole conditionals around those.
/// It ends before anything that would mean something else in another file, or
/// that the lexer could warn about.
LeadingIncludes
findLeadingIncludes(StringRef Source,
                    llvm::function_ref<bool(StringRef)> IsWanted);

} // namespace clang::preamble

#endif // LLVM_CLANG_LIB_FRONTENDTOOL_OFFLOADPREAMBLE_INCLUDES_H
