//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "../../lib/Driver/ToolChains/HIPVersion.h"
#include "gtest/gtest.h"
#include <algorithm>
#include <random>

using namespace clang;
using namespace clang::driver;

namespace {

TEST(HIPVersionTest, AVersionFileReadsTheSameHoweverItIsWritten) {
  std::mt19937 Random(1); // NOLINT(bugprone-random-generator-seed)
  auto Any = [&](std::vector<std::string> Of) {
    return Of[Random() % Of.size()];
  };
  auto Line = [&](const std::string &Key, const std::string &Value) {
    std::string Quote = Any({"", "\"", "'"});
    std::string Text = Any({"", " ", "\t"}) + Key;
    Text += Any({"=", " = ", "=\t"}) + Quote + Value + Quote;
    return Text + Any({"", " ", " # 1", "#=2"});
  };
  for (int Round = 0; Round < 500; ++Round) {
    unsigned Major = Random() % 12, Minor = Random() % 12;
    std::vector<std::string> Lines = {
        Line("HIP_VERSION_MAJOR", Any({"", "0"}) + std::to_string(Major)),
        Line("HIP_VERSION_MINOR", Any({"", "0"}) + std::to_string(Minor)),
        Line("HIP_VERSION_PATCH", "42-a29"),
        Line("OTHER_HIP_VERSION_MAJOR", "1"),
        "# HIP_VERSION_MAJOR=99",
        ""};
    std::shuffle(Lines.begin(), Lines.end(), Random);
    std::string Text = Any({"", "\xEF\xBB\xBF"});
    std::string End = Any({"\n", "\r\n", "\r"});
    for (const std::string &Next : Lines)
      Text += Next + End;

    rocm::HIPVersion Read =
        rocm::parseVersionFile(Text).value_or(rocm::HIPVersion());
    EXPECT_EQ(Read.MajorMinor, VersionTuple(Major, Minor)) << Text;
    EXPECT_EQ(Read.Patch, "42-a29") << Text;
  }
}

TEST(HIPVersionTest, AVersionNeedsTwoNumbers) {
  for (StringRef Text :
       {"", "HIP_VERSION_MAJOR=6", "HIP_VERSION_MAJOR=six\nHIP_VERSION_MINOR=4",
        "HIP_VERSION_MAJOR=6\nHIP_VERSION_MINOR=-1"})
    EXPECT_FALSE(rocm::parseVersionFile(Text)) << Text.str();
}

} // namespace
