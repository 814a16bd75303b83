//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Pragmas.h"
#include "clang/Lex/HeaderSearch.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;
using preamble::PragmaWatcher;

void PragmaWatcher::FileChanged(SourceLocation Loc, FileChangeReason Reason,
                                SrcMgr::CharacteristicKind, FileID Previous) {
  const SourceManager &SM = PP.getSourceManager();
  PastWrapper |= Reason == ExitFile && Previous.isValid() &&
                 SM.getFileEntryRefForID(Previous) &&
                 SM.getFileID(Loc) == PP.getPredefinesFileID();
}

void PragmaWatcher::PragmaDirective(SourceLocation, PragmaIntroducerKind Kind) {
  if (!PastWrapper)
    return;
  // Microsoft's __pragma has tokens, and no text to read.
  if (Kind == PIK___pragma) {
    SawUnstored = true;
    return;
  }
  const auto &Reading = static_cast<const Lexer &>(*PP.getCurrentLexer());
  const char *Start = Reading.getBufferLocation();
  StringRef Text(Start, Reading.getBuffer().end() - Start);
  SmallVector<StringRef, 4> Words;
  llvm::SplitString(Text.split('\n').first, Words, " \t\r(,)/");

  OptionalFileEntryRef File = PP.getCurrentFileLexer()->getFileEntry();
  bool IsDiagnostic = Words.size() > 1 && Words[1] == "diagnostic";
  int &Count = IsDiagnostic && File ? UnpoppedDiagnostics[*File] : Unpopped;
  for (StringRef Word : ArrayRef(Words).take_front(3)) {
    Count += Word == "push" || Word == "push_macro";
    Count -= Word == "pop" || Word == "pop_macro";
    SawUnstored |=
        llvm::is_contained({"deprecated", "final", "redefine_extname",
                            "restrict_expansion", "section"},
                           Word);
  }
}

bool PragmaWatcher::leftLastingEffect() const {
  // Some headers come in pairs: one pushes a diagnostic state and the other
  // pops it. They have no include guard, so that they can be included many
  // times. An unmatched push in a header that has a guard is a bug in that
  // header, as in CCCL 3.0. No later pop depends on it, so it is ignored.
  int Paired = 0;
  for (auto [File, Count] : UnpoppedDiagnostics)
    if (Count < 0 ||
        !PP.getHeaderSearchInfo().isFileMultipleIncludeGuarded(File))
      Paired += Count;
  return Paired != 0 || Unpopped != 0 || SawUnstored;
}
