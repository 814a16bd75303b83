//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "DeviceLinkLLVMOptions.h"
#include "clang/Driver/Driver.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"

using namespace clang;
using namespace clang::driver;
using namespace llvm::opt;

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

/// Returns whether the linker loads every plugin that the compiler does. Only
/// then can it know an -mllvm option that is not LLVM's own.
static bool linkLoadsEveryPlugin(const ArgList &Args, bool OnlyLinks,
                                 bool LoadsPassPlugins) {
  SmallVector<StringRef> Plugins =
      findValues(Args, options::OPT_fplugin_EQ, "-fplugin=");
  SmallVector<StringRef> InLink;
  llvm::append_range(
      LoadsPassPlugins ? InLink : Plugins,
      findValues(Args, options::OPT_fpass_plugin_EQ, "-fpass-plugin="));
  bool FollowsLoad = false;
  for (const Arg *A : Args.filtered(options::OPT_Xclang))
    if (std::exchange(FollowsLoad, A->getValue() == StringRef("-load")))
      Plugins.push_back(A->getValue());
  for (const Arg *A : Args)
    for (StringRef Value : A->getValues())
      if (Value.contains("load-pass-plugin"))
        InLink.push_back(Value.rsplit('=').second);

  return (!OnlyLinks || !InLink.empty()) &&
         llvm::all_of(Plugins, [&](StringRef Plugin) {
           return llvm::is_contained(InLink, Plugin);
         });
}

llvm::StringSet<> tools::findCompilerOnlyOptions(const ArgList &Args,
                                                 bool OnlyLinks,
                                                 bool LoadsPassPlugins) {
  llvm::StringSet<> Found;
  bool IsForLinker = true;
  for (StringRef Value : findValues(Args, options::OPT_mllvm, "-mllvm=")) {
    StringRef Name = Value.ltrim('-').split('=').first;
    // Anything else is the value of the option before it.
    if (Value.starts_with("-") && !Name.empty() && llvm::isAlpha(Name.front()))
      IsForLinker = !llvm::is_contained(ClangsOwnOptions, Name) &&
                    (llvm::cl::getRegisteredOptions().count(Name) ||
                     linkLoadsEveryPlugin(Args, OnlyLinks, LoadsPassPlugins));
    if (!IsForLinker)
      Found.insert(Value);
  }
  return Found;
}

void tools::dropCompilerOnlyOptions(const ArgList &Args, bool OnlyLinks,
                                    ArgStringList &WrapperArgs) {
  bool LoadsPassPlugins = llvm::any_of(WrapperArgs, [](StringRef Arg) {
    return Arg.contains("=-fpass-plugin=");
  });
  llvm::StringSet<> Dropped =
      findCompilerOnlyOptions(Args, OnlyLinks, LoadsPassPlugins);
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
