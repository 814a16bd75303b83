//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "../../tools/clang-linker-wrapper/LinkerScript.cpp" // NOLINT
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include <random>

namespace {

TEST(LinkerScriptTest, EachLinkersTraceGivesTheSameFiles) {
  const std::pair<StringRef, StringRef> Forms[] = {
      {"", ""},
      {"/usr/bin/ld.lld: ", ""},
      {"ld.gold: Attempt to open ", " succeeded"},
      {"trace: ", ""},
      {"trace: ", "(a (member).o)"}};
  const StringRef Pieces[] = {"a", " ", "(", ")", ": ", "/", ",", "é"};
  std::mt19937 Random(1); // NOLINT(bugprone-random-generator-seed)
  for (int Round = 0; Round < 200; ++Round) {
    auto [Before, After] = Forms[Random() % std::size(Forms)];
    StringRef End = Random() % 2 ? "\r\n" : "\n";
    std::vector<std::string> Files(Random() % 5);
    std::string Trace;
    for (auto [Number, File] : enumerate(Files)) {
      File = "file" + std::to_string(Number);
      for (unsigned Count = Random() % 5; Count != 0; --Count)
        File += Pieces[Random() % std::size(Pieces)];
      File += ".a";
      Trace += ("attempt to open " + File + " succeeded" + End +
                "ld.gold: Attempt to open " + File + " failed" + End + Before +
                File + After + End)
                   .str();
    }
    EXPECT_EQ(
        parseTrace(Trace,
                   [&](StringRef Path) { return is_contained(Files, Path); }),
        Files)
        << Trace;
  }
}

TEST(LinkerScriptTest, TheTextOfAScriptNamesNoFile) {
  std::string Rule = std::string(50, '=') + "\n";
  EXPECT_THAT(parseTrace(Rule + "/*\nold.o\n*/\n" + Rule + "new.o\n",
                         [](StringRef Path) { return Path.ends_with(".o"); }),
              testing::ElementsAre("new.o"));
}

} // namespace
