//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finding the files that a link with a linker script takes in.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_TOOLS_CLANG_LINKER_WRAPPER_LINKERSCRIPT_H
#define LLVM_CLANG_TOOLS_CLANG_LINKER_WRAPPER_LINKERSCRIPT_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <optional>
#include <string>
#include <vector>

namespace clang {

struct LinkerInput {
  std::string Path;
  bool IsWholeArchive = false;
  /// Whether the path is a guess at what -lNAME leads to.
  bool IsGuess = false;
};

/// If the linker's \p Command has a script, returns the files that the linker
/// loads, each once. \p Named are those that the command line shows.
///
/// Linkers differ in how they read a script and where they look for its files,
/// so this runs the linker, and stops it once it has opened its inputs. It
/// returns nothing if there is no script, or if that linker does not tell.
std::optional<std::vector<LinkerInput>>
findInputsOfScriptedLink(llvm::ArrayRef<llvm::StringRef> Command,
                         llvm::ArrayRef<LinkerInput> Named);

} // namespace clang

#endif // LLVM_CLANG_TOOLS_CLANG_LINKER_WRAPPER_LINKERSCRIPT_H
