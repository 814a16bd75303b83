//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

// The linker wrapper is a program, so there is no library to link with.
#include "../../tools/clang-linker-wrapper/LinkerScript.cpp" // NOLINT
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include <random>

using clang::getLinkerScriptInputs;

namespace {

TEST(LinkerScriptTest, OnlyInputCommandsCount) {
  EXPECT_THAT(
      getLinkerScriptInputs("OUTPUT_FORMAT(elf) SECTIONS { .t : { a.o(.t) } }\n"
                            "INCLUDE more.ld STARTUP(crt.o) ENTRY(main)"),
      testing::ElementsAre("more.ld", "crt.o"));
}

TEST(LinkerScriptTest, InputsAreFoundHoweverTheyAreWritten) {
  std::mt19937 Random(1); // NOLINT(bugprone-random-generator-seed)
  auto Any = [&](std::vector<std::string> Of) {
    return Of[Random() % Of.size()];
  };
  for (int Round = 0; Round < 500; ++Round) {
    std::string Script =
        Any({"", "\xEF\xBB\xBF", "/* INPUT(no.o) */", "# INPUT(no.o)\n"});
    Script += Any({"INPUT", "GROUP"});
    Script += Any({"(", " (\r\n"});
    std::vector<std::string> Names(Random() % 5);
    for (std::string &Name : Names) {
      Name = Any({"a.o", "-lm", "/lib/é.a", "with space.o", "a,b(1).o"});
      bool Quote =
          Name.find_first_of(" ,") != std::string::npos || Random() % 2;
      std::string Word = Quote ? '"' + Name + '"' : Name;
      Script += Random() % 4 ? Word : "AS_NEEDED(" + Word + ")";
      Script += Any({" ", ",", "\n", " /* no.o */ "});
    }
    Script += ")";
    EXPECT_THAT(getLinkerScriptInputs(Script), testing::ElementsAreArray(Names))
        << Script;
    // A script that is cut short gives no more than the whole one.
    StringRef Part = StringRef(Script).take_front(Random() % Script.size());
    EXPECT_LE(getLinkerScriptInputs(Part).size(), Names.size() + 1) << Script;
  }
}

} // namespace
