//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "LinkerScript.h"
#include "llvm/ADT/STLExtras.h"
#include <optional>

using namespace llvm;

/// Takes the next word, quoted string or parenthesis off \p Text. A string
/// keeps its opening quote, so that it is never taken for a keyword.
static std::optional<StringRef> takeToken(StringRef &Text) {
  constexpr StringLiteral Separators = " \t\r\n,;{}";
  while (true) {
    Text = Text.ltrim(Separators);
    if (Text.consume_front("/*"))
      Text = Text.split("*/").second;
    else if (Text.starts_with("#"))
      Text = Text.split('\n').second;
    else
      break;
  }
  if (Text.empty())
    return std::nullopt;

  size_t End = 1;
  if (Text.front() == '"')
    End = Text.find('"', 1);
  else if (Text.front() != '(' && Text.front() != ')')
    End = Text.find_first_of(" \t\r\n,;{}()\"");
  StringRef Token = Text.take_front(End);
  Text = Text.substr(Token.size() + (Token.front() == '"'));
  return Token;
}

SmallVector<StringRef> clang::getLinkerScriptInputs(StringRef Script) {
  Script.consume_front("\xEF\xBB\xBF");
  SmallVector<StringRef> Inputs;
  StringRef Previous;
  unsigned Depth = 0;
  while (std::optional<StringRef> Token = takeToken(Script)) {
    if (*Token == "(") {
      if (Depth || is_contained({"INPUT", "GROUP", "STARTUP"}, Previous))
        ++Depth;
    } else if (*Token == ")") {
      Depth -= Depth != 0;
    } else if (Depth ? *Token != "AS_NEEDED" : Previous == "INCLUDE") {
      Inputs.push_back(Token->drop_front(Token->front() == '"'));
    }
    Previous = *Token;
  }
  return Inputs;
}
