//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Noticing pragmas whose effect a precompiled header does not store.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_FRONTENDTOOL_OFFLOADPREAMBLE_PRAGMAS_H
#define LLVM_CLANG_LIB_FRONTENDTOOL_OFFLOADPREAMBLE_PRAGMAS_H

#include "clang/Lex/PPCallbacks.h"
#include "llvm/ADT/DenseMap.h"

namespace clang {
class Preprocessor;
} // namespace clang

namespace clang::preamble {

/// Watches the headers that follow the wrapper. One of those may push a pragma
/// setting for the source's own code, and rely on a later header to pop it.
class PragmaWatcher : public PPCallbacks {
public:
  explicit PragmaWatcher(const Preprocessor &PP) : PP(PP) {}

  bool leftLastingEffect() const;

private:
  void FileChanged(SourceLocation Loc, FileChangeReason Reason,
                   SrcMgr::CharacteristicKind, FileID Previous) override;
  void PragmaDirective(SourceLocation, PragmaIntroducerKind Kind) override;

  const Preprocessor &PP;
  bool PastWrapper = false, SawUnstored = false;
  int Unpopped = 0;
  llvm::DenseMap<FileEntryRef, int> UnpoppedDiagnostics;
};

} // namespace clang::preamble

#endif // LLVM_CLANG_LIB_FRONTENDTOOL_OFFLOADPREAMBLE_PRAGMAS_H
