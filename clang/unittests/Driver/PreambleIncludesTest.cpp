//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

// Clang is a program, so there is no library to link with.
#include "../../lib/FrontendTool/OffloadPreamble/Includes.cpp" // NOLINT
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include <random>

static LeadingIncludes find(StringRef Source) {
  return findLeadingIncludes(Source,
                             [](StringRef Name) { return Name != "mine.h"; });
}

namespace {

TEST(PreambleIncludesTest, EndsBeforeWhatCouldDiffer) {
  for (StringRef Next :
       {"int X;\n", "#define A\n", "#include \"b\"\n", "#include <mine.h>\n",
        "#include NAME\n", "#pragma once\n", "#endif\n", "// joined \\\n",
        "/* nested /* */\n", "// \xFF\n", "// ?\?/\n", "// a\rint X;\n",
        "/**/ #include <b>\n", "#include <b> /* open\n*/\n", "#ifdef OPEN\n",
        "#if __LINE__\n#include <b>\n#endif\n",
        "#ifdef A\n#include <b>\nint X;\n#endif\n"})
    EXPECT_EQ(find("#include <a>\n" + Next.str() + "#include <c>\n").Text,
              "#include <a>\n")
        << Next.str();
  EXPECT_EQ(find("#include <a>").Text, "");
}

TEST(PreambleIncludesTest, CommentsAndLineEndsDoNotMatter) {
  std::mt19937 Random(1); // NOLINT(bugprone-random-generator-seed)
  auto Any = [&](std::vector<std::string> Of) {
    return Of[Random() % Of.size()];
  };
  for (int Round = 0; Round < 500; ++Round) {
    std::string Source = Any({"", "\xEF\xBB\xBF"}), End = Any({"\n", "\r\n"});
    std::string Directives;
    std::vector<unsigned> Lines;
    auto Add = [&](const std::string &Directive) {
      Source += Any({"", "\r\n", "// é #include <no>\n",
                     "/*\r\n#include <no> \\file\n*/\n"});
      Lines.push_back(llvm::count(Source, '\n') + 1);
      Source += Any({"", " \t"}) + Directive;
      Source += Any({"", " // a", "/**/ "}) + End;
      Directives += Directive + "\n";
    };
    for (unsigned Count = 1 + Random() % 4; Count != 0; --Count) {
      std::string Condition =
          Any({"", "#ifndef A", "# if defined(A) && !defined B"});
      if (!Condition.empty())
        Add(Condition);
      Add(Any({"#include <vector>", "# include<hip/hip_runtime.h>"}));
      if (!Condition.empty())
        Add("#endif");
    }

    LeadingIncludes Found = find(Source + "// next\nint X;\n");
    EXPECT_EQ(Found.Directives, Directives) << Source;
    EXPECT_EQ(Found.Lines, Lines) << Source;
    EXPECT_EQ(Found.Text, Source);
    // A source that is cut short gives a start of the same.
    std::string Part =
        find(Source.substr(0, Random() % Source.size())).Directives;
    EXPECT_THAT(Directives, testing::StartsWith(Part)) << Source;
  }
}

} // namespace
