//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Recognizing a plugin whose code this program holds already.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_BASIC_LINKEDINPLUGINS_H
#define LLVM_CLANG_BASIC_LINKEDINPLUGINS_H

#include "clang/Basic/LLVM.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Path.h"

namespace clang {

/// Returns whether the module at \p Path is linked into this program too.
/// Loading it would register its options twice, which is fatal before anything
/// can be asked of it, so it has to be known by its name.
inline bool isLinkedInPlugin(StringRef Path) {
  return llvm::sys::path::stem(Path) == "LLVMPolly" &&
         llvm::cl::getRegisteredOptions().count("polly");
}

} // namespace clang

#endif // LLVM_CLANG_BASIC_LINKEDINPLUGINS_H
