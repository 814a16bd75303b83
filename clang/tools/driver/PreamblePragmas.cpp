//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "PreamblePragmas.h"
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
  // Some headers come in pairs, where one pushes and the other pops. Those have
  // no include guard, so that they can be used many times. An unmatched push in
  // a guarded header, as CCCL 3.0 has, is a mistake that nothing relies on.
  int Paired = 0;
  for (auto [File, Count] : UnpoppedDiagnostics)
    if (Count < 0 ||
        !PP.getHeaderSearchInfo().isFileMultipleIncludeGuarded(File))
      Paired += Count;
  return Paired != 0 || Unpopped != 0 || SawUnstored;
}
