//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "DeviceLinkPlugins.h"
#include "DeviceLinkLLVMOptions.h"
#include "clang/Basic/LinkedInPlugins.h"
#include "clang/Driver/Driver.h"
#include "llvm/ADT/SetVector.h"

using namespace clang;
using namespace clang::driver;
using namespace llvm::opt;

/// Removes \p Name from the front of \p Word, with one dash or two before it.
static bool consumeOption(StringRef &Word, StringRef Name) {
  StringRef Rest = Word;
  if (!(Rest.consume_front("--") || Rest.consume_front("-")) ||
      !Rest.consume_front(Name))
    return false;
  Word = Rest;
  return true;
}

void tools::adaptPluginArgs(const ArgList &Args, StringRef LoadPrefix,
                            ArgStringList &LinkArgs) {
  llvm::SmallSetVector<StringRef, 4> ToLoad, ToRun;
  std::optional<size_t> FirstLLVMOption;
  bool HasMLLVM = false;
  llvm::StringSet<> Dropped = findCompilerOnlyOptions(
      Args, /*OnlyLinks=*/false, /*LoadsPassPlugins=*/true);
  ArgStringList Kept;

  for (size_t I = 0; I != LinkArgs.size(); ++I) {
    size_t Start = I;
    bool HasNext = I + 1 != LinkArgs.size();
    StringRef Word = LinkArgs[I];
    if (Word == "--load-pass-plugin" && HasNext) {
      ToRun.insert(LinkArgs[++I]);
      continue;
    }

    bool IsForLLVM = true;
    HasMLLVM |= Word == "-mllvm";
    if ((Word == "-mllvm" || Word == "--mllvm") && HasNext)
      Word = LinkArgs[++I];
    else if (!consumeOption(Word, "mllvm=") &&
             !consumeOption(Word, "plugin-opt="))
      IsForLLVM = false;

    if (IsForLLVM && Dropped.contains(Word))
      continue;
    if (consumeOption(Word, "load-pass-plugin=")) {
      ToRun.insert(Word);
    } else if (IsForLLVM && consumeOption(Word, "load=")) {
      ToLoad.insert(Word);
    } else if (IsForLLVM &&
               (consumeOption(Word, "passes=") || consumeOption(Word, "p="))) {
      Kept.push_back(Args.MakeArgString("--lto-newpm-passes=" + Word));
    } else {
      if (IsForLLVM && !FirstLLVMOption)
        FirstLLVMOption = Kept.size();
      Kept.append(LinkArgs.begin() + Start, LinkArgs.begin() + I + 1);
    }
  }

  // The linker comes from the same LLVM build, so it has this plugin linked in
  // too.
  ToRun.remove_if(isLinkedInPlugin);
  for (StringRef Plugin : ToRun) {
    Kept.push_back(Args.MakeArgString("--load-pass-plugin=" + Plugin));
    ToLoad.insert(Plugin);
  }
  // Options of a compile-time plugin can get here only through -mllvm.
  if (Args.hasArgNoClaim(options::OPT_mllvm) || HasMLLVM)
    for (const Arg *A : Args.filtered(options::OPT_fpass_plugin_EQ))
      ToLoad.insert(A->getValue());
  Args.claimAllArgs(options::OPT_fpass_plugin_EQ);

  ToLoad.remove_if(isLinkedInPlugin);
  size_t Position = FirstLLVMOption.value_or(Kept.size());
  for (StringRef Plugin : ToLoad)
    Kept.insert(Kept.begin() + Position++,
                Args.MakeArgString(LoadPrefix + "-load=" + Plugin));
  LinkArgs = std::move(Kept);
}
