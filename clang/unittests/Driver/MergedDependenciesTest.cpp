//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "../../lib/Driver/MergedDependencies.h"
#include "clang/Basic/Diagnostic.h"
#include "clang/Frontend/Utils.h"
#include "gtest/gtest.h"
#include <random>

using namespace clang;

namespace {
/// Writes a rule as a compile does.
class Rule : public DependencyFileGenerator {
public:
  Rule(const DependencyOutputOptions &Options, ArrayRef<std::string> Files)
      : DependencyFileGenerator(Options) {
    for (const std::string &File : Files)
      addDependency(File);
    llvm::raw_string_ostream OS(Text);
    outputDependencyFile(OS);
  }
  std::string Text;
};
} // namespace

static std::string unwrap(std::string Text) {
  for (size_t At = 0; (At = Text.find(" \\\n ")) != std::string::npos;)
    Text.erase(At, 4);
  return Text;
}

TEST(MergedDependencies, EqualsTheRuleOfACompileThatReadAllTheFiles) {
  for (unsigned Seed = 0; Seed < 2000; ++Seed) {
    std::mt19937 Random(Seed);
    DependencyOutputOptions Options;
    Options.Targets = {"host.o"};
    Options.UsePhonyTargets = Random() % 2;
    if (Random() % 2)
      Options.OutputFormat = DependencyOutputFormat::NMake;

    std::vector<std::string> Host = {"k.cu"}, Device = Host;
    for (size_t Count = Random() % 12; Count; --Count) {
      std::string Name = "a";
      for (size_t Length = Random() % 20; Length; --Length)
        Name += "ab/ #$:\xC3"[Random() % 8];
      for (std::vector<std::string> *Pass : {&Host, &Device})
        if (Random() % 2)
          Pass->push_back(Name + ".h");
    }
    std::vector<std::string> All = Host;
    llvm::append_range(All, Device);

    std::string Expected = Rule(Options, All).Text;
    std::string HostRule = Rule(Options, Host).Text;
    Options.Targets = {"device.s", "other.s"};
    std::string Merged = driver::mergeMakeRules(
        HostRule, {Rule(Options, Device).Text}, Options.UsePhonyTargets);
    ASSERT_EQ(unwrap(Merged), unwrap(Expected));
  }
}
