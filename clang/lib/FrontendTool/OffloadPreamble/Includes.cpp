//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Includes.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"

using namespace clang;
using namespace clang::preamble;

static constexpr llvm::StringLiteral Blanks = " \t";

/// Rules out line continuations, trigraphs, lone carriage returns and invalid
/// UTF-8.
static bool isPlain(StringRef Line) {
  const auto *Start = Line.bytes_begin();
  return !Line.rtrim(Blanks).ends_with("\\") && !Line.contains("??") &&
         llvm::none_of(Line.bytes(),
                       [](unsigned char C) { return C < ' ' && C != '\t'; }) &&
         llvm::isLegalUTF8String(&Start, Line.bytes_end());
}

/// Returns whether \p Text has only blanks and comments, none of them nested.
static bool skipComments(StringRef Text, bool &InComment) {
  while (true) {
    if (InComment) {
      size_t End = Text.find("*/");
      if (Text.find("/*") < End)
        return false;
      if (End == StringRef::npos)
        return true;
      Text = Text.drop_front(End + 2);
    }
    Text = Text.ltrim(Blanks);
    InComment = Text.consume_front("/*");
    if (!InComment)
      return Text.empty() || Text.starts_with("//");
  }
}

static StringRef takeWord(StringRef &Text) {
  Text = Text.ltrim(Blanks);
  StringRef Word =
      Text.take_while([](char C) { return llvm::isAlnum(C) || C == '_'; });
  Text = Text.drop_front(Word.size()).ltrim(Blanks);
  return Word;
}

/// A macro's value could be the file's name or line, so none may be expanded.
static bool onlyAsksWhatIsDefined(StringRef Condition) {
  while (!(Condition = Condition.ltrim(" \t!&|()")).empty()) {
    if (takeWord(Condition) != "defined")
      return false;
    Condition.consume_front("(");
    if (takeWord(Condition).empty())
      return false;
  }
  return true;
}

/// Returns whether \p Rest, which follows a '#', can be precompiled.
static bool followDirective(StringRef Rest,
                            llvm::function_ref<bool(StringRef)> IsWanted,
                            unsigned &Depth, bool &SawInclude) {
  StringRef Name = takeWord(Rest);
  if (Name == "include")
    return Rest.consume_front("<") && Rest.consume_back(">") &&
           !Rest.contains('>') && IsWanted(Rest) && (SawInclude = true);
  if (Name == "if" || Name == "ifdef" || Name == "ifndef") {
    ++Depth;
    return Name != "if" || onlyAsksWhatIsDefined(Rest);
  }
  if (Depth == 0)
    return false;
  Depth -= Name == "endif";
  return Name == "endif" || Name == "else" ||
         (Name == "elif" && onlyAsksWhatIsDefined(Rest));
}

LeadingIncludes
preamble::findLeadingIncludes(StringRef Source,
                              llvm::function_ref<bool(StringRef)> IsWanted) {
  LeadingIncludes Found;
  size_t WholeDirectives = 0, WholeLines = 0, WholeText = 0;
  bool InComment = false, SawInclude = false;
  unsigned Depth = 0;

  StringRef Rest = Source;
  Rest.consume_front("\xEF\xBB\xBF");
  for (unsigned Number = 1; Rest.contains('\n'); ++Number) {
    StringRef Line;
    std::tie(Line, Rest) = Rest.split('\n');
    Line.consume_back("\r");
    if (!isPlain(Line))
      break;
    if (InComment || !Line.ltrim(Blanks).starts_with("#")) {
      if (!skipComments(Line, InComment))
        break;
      continue;
    }

    size_t Comment = std::min(Line.find("//"), Line.find("/*"));
    StringRef Directive = Line.take_front(Comment).trim(Blanks);
    if (!skipComments(Line.substr(Comment), InComment) || InComment ||
        !followDirective(Directive.drop_front(), IsWanted, Depth, SawInclude))
      break;
    Found.Directives += Directive.str() + '\n';
    Found.Lines.push_back(Number);
    if (Depth == 0 && std::exchange(SawInclude, false)) {
      WholeDirectives = Found.Directives.size();
      WholeLines = Found.Lines.size();
      WholeText = Source.size() - Rest.size();
    }
  }
  Found.Directives.resize(WholeDirectives);
  Found.Lines.resize(WholeLines);
  Found.Text = Source.take_front(WholeText);
  return Found;
}
