//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "DeviceLinkPlugins.h"
#include "clang/Driver/Driver.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/LinkedInPlugins.h"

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

/// The options that clang's libraries add to LLVM's.
static constexpr llvm::StringLiteral ClangsOwnOptions[] = {
    "array-bounds-pseudofn",
    "dataflow-log",
    "emptyline-comment-coverage",
    "enable-single-byte-coverage",
    "enable-value-profiling",
    "execute-concurrency",
    "executor",
    "filter",
    "limited-coverage-experimental",
    "pgo-cold-func-opt",
    "sanitizer-early-opt-ep",
    "system-headers-coverage",
    "ubsan-guard-checks"};

/// Returns the values given to \p Joined, as in -mllvm=X, also after -Xarch_.
static SmallVector<StringRef> findValues(const ArgList &Args, unsigned ID,
                                         StringRef Joined) {
  SmallVector<StringRef> Values;
  for (const Arg *A : Args) {
    const Option &O = A->getOption();
    if (O.matches(ID))
      Values.push_back(A->getValue());
    else if (O.matches(options::OPT_Xarch__) ||
             O.matches(options::OPT_Xarch_device))
      if (StringRef Word = A->getValues().back(); Word.consume_front(Joined))
        Values.push_back(Word);
  }
  return Values;
}

/// Returns whether an -mllvm option that LLVM lacks can be known in the link.
static bool mayBeAPassPlugins(const ArgList &Args, bool OnlyLinks) {
  SmallVector<StringRef> PassPlugins =
      findValues(Args, options::OPT_fpass_plugin_EQ, "-fpass-plugin=");
  SmallVector<StringRef> Plugins =
      findValues(Args, options::OPT_fplugin_EQ, "-fplugin=");
  bool FollowsLoad = false;
  for (const Arg *A : Args.filtered(options::OPT_Xclang))
    if (std::exchange(FollowsLoad, A->getValue() == StringRef("-load")))
      Plugins.push_back(A->getValue());
  for (const Arg *A : Args)
    for (StringRef Value : A->getValues())
      if (Value.contains("load-pass-plugin"))
        PassPlugins.push_back(Value.rsplit('=').second);

  return (!OnlyLinks || !PassPlugins.empty()) &&
         llvm::all_of(Plugins, [&](StringRef Plugin) {
           return llvm::is_contained(PassPlugins, Plugin);
         });
}

static llvm::StringSet<> findCompilerOnlyOptions(const ArgList &Args,
                                                 bool OnlyLinks) {
  llvm::StringSet<> Found;
  bool IsForLinker = true;
  for (StringRef Value : findValues(Args, options::OPT_mllvm, "-mllvm=")) {
    StringRef Name = Value.ltrim('-').split('=').first;
    // Anything else is the value of the option before it.
    if (Value.starts_with("-") && !Name.empty() && llvm::isAlpha(Name.front()))
      IsForLinker = !llvm::is_contained(ClangsOwnOptions, Name) &&
                    (llvm::cl::getRegisteredOptions().count(Name) ||
                     mayBeAPassPlugins(Args, OnlyLinks));
    if (!IsForLinker)
      Found.insert(Value);
  }
  return Found;
}

void tools::dropCompilerOnlyOptions(const ArgList &Args, bool OnlyLinks,
                                    ArgStringList &WrapperArgs) {
  llvm::StringSet<> Dropped = findCompilerOnlyOptions(Args, OnlyLinks);
  // The form is --device-linker=DEVICE=WORD.
  auto WordAt = [&](size_t I) {
    StringRef Arg = I == WrapperArgs.size() ? "" : WrapperArgs[I];
    return Arg.consume_front("--device-linker=") ? Arg.split('=').second : "";
  };
  ArgStringList Kept;
  for (size_t I = 0; I != WrapperArgs.size(); ++I) {
    if (WordAt(I) == "-mllvm" && Dropped.contains(WordAt(I + 1)))
      ++I;
    else
      Kept.push_back(WrapperArgs[I]);
  }
  WrapperArgs = std::move(Kept);
}

void tools::adaptPluginArgs(const ArgList &Args, StringRef LoadPrefix,
                            ArgStringList &LinkArgs) {
  llvm::SmallSetVector<StringRef, 4> ToLoad, ToRun;
  std::optional<size_t> FirstLLVMOption;
  bool HasMLLVM = false;
  llvm::StringSet<> Dropped =
      findCompilerOnlyOptions(Args, /*OnlyLinks=*/false);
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

  // The linker is of the same LLVM, and has what this program has.
  ToRun.remove_if(llvm::isLinkedInPlugin);
  for (StringRef Plugin : ToRun) {
    Kept.push_back(Args.MakeArgString("--load-pass-plugin=" + Plugin));
    ToLoad.insert(Plugin);
  }
  // Options of a compile-time plugin can get here only through -mllvm.
  if (Args.hasArgNoClaim(options::OPT_mllvm) || HasMLLVM)
    for (const Arg *A : Args.filtered(options::OPT_fpass_plugin_EQ))
      ToLoad.insert(A->getValue());
  Args.claimAllArgs(options::OPT_fpass_plugin_EQ);

  ToLoad.remove_if(llvm::isLinkedInPlugin);
  size_t Position = FirstLLVMOption.value_or(Kept.size());
  for (StringRef Plugin : ToLoad)
    Kept.insert(Kept.begin() + Position++,
                Args.MakeArgString(LoadPrefix + "-load=" + Plugin));
  LinkArgs = std::move(Kept);
}
