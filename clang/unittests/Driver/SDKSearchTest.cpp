//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "../../lib/Driver/ToolChains/SDKSearch.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include <random>

using namespace clang;
using namespace clang::driver;
using testing::ElementsAre;

namespace {

TEST(SDKSearchTest, FindFirstStopsAtAHitAndGivesEachReasonOnce) {
  std::vector<std::string> Probed;
  auto Result = sdk::findFirst<size_t>(
      {{"/a"}, {"/a"}, {"/good", sdk::Origin::Variable, "HOME"}, {"/later"}},
      [&](const sdk::Candidate &Place) -> Expected<size_t> {
        Probed.push_back(Place.Path);
        if (Place.Path == "/a")
          return llvm::createStringError("empty");
        return Place.Path.size();
      });
  EXPECT_EQ(Result.Found, 5U);
  EXPECT_EQ(Result.Selected.describe(), "'/good' (from HOME)");
  EXPECT_EQ(Probed.back(), "/good");
  ASSERT_EQ(Result.Rejected.size(), 1U);
  EXPECT_EQ(Result.Rejected[0].Reason, "empty");
}

TEST(SDKSearchTest, AResultIsKeptForOneCommand) {
  int Searches = 0;
  auto Search = [&](StringRef Key) {
    return sdk::once(Key, [&] { return ++Searches; });
  };
  {
    sdk::SearchScope Command;
    EXPECT_EQ(Search("a"), 1);
    EXPECT_EQ(Search("b"), 2);
    {
      sdk::SearchScope Another;
      EXPECT_EQ(Search("a"), 3);
    }
    EXPECT_EQ(Search("a"), 1);
  }
  EXPECT_EQ(Search("a"), 4);
  EXPECT_EQ(Search("a"), 5);
}

TEST(SDKSearchTest, VersionsAreListedByNumber) {
  llvm::vfs::InMemoryFileSystem FS;
  for (StringRef Name : {"r-9.0", "r-10.0", "r-10.0-7", "r-rc", "other", "3"})
    FS.addFile("/opt/" + Name + "/f", 0, llvm::MemoryBuffer::getMemBuffer(""));
  EXPECT_THAT(
      sdk::listNewestFirst(FS, "/opt", "r-"),
      ElementsAre("/opt/r-10.0-7", "/opt/r-10.0", "/opt/r-9.0", "/opt/r-rc"));
  EXPECT_THAT(sdk::listNewestFirst(FS, "/opt", ""), ElementsAre("/opt/3"));
  EXPECT_THAT(sdk::listNewestFirst(FS, "/none", ""), ElementsAre());
}

TEST(SDKSearchTest, AMacroIsFoundHoweverItIsSpaced) {
  std::mt19937 Random(1); // NOLINT(bugprone-random-generator-seed)
  auto Any = [&](std::vector<std::string> Of) {
    return Of[Random() % Of.size()];
  };
  for (int Round = 0; Round < 500; ++Round) {
    std::string Value = std::to_string(Random());
    std::string End = Any({"\n", "\r\n"});
    std::string Header = Any({"", "\xEF\xBB\xBF"});
    Header += Any(
        {"", "#define V_2 1" + End, "// #define V 1" + End, "#ifdef V" + End});
    Header += Any({"#", " #", "#\t"}) + "define";
    Header += Any({" V ", "\tV\t", "  V  "}) + Value;
    Header += Any({"", End, "/* 1 */", " // 1"});
    EXPECT_EQ(sdk::findMacro(Header, "V"), Value) << Header;
    EXPECT_EQ(sdk::findMacro(Header, "W"), std::nullopt) << Header;
  }
}

} // namespace
