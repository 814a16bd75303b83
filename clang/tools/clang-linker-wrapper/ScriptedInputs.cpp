//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ScriptedInputs.h"
#include "LinkerScript.h"
#include "clang/Basic/ToolLookup.h"
#include "llvm/TargetParser/Host.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;
using namespace llvm::opt;
using clang::LinkerInput;

namespace {
enum ID {
  OPT_INVALID = 0,
#define OPTION(...) LLVM_MAKE_OPT_ID(__VA_ARGS__),
#include "LinkerWrapperOpts.inc"
#undef OPTION
};
} // namespace

static std::vector<LinkerInput>
findNamedInputs(const ArgList &Args, clang::LibrarySearch SearchLibrary) {
  SmallVector<StringRef> LibraryPaths;
  for (const Arg *A : Args.filtered(OPT_library_path))
    LibraryPaths.push_back(A->getValue());

  std::vector<LinkerInput> Named;
  bool Whole = false;
  for (const Arg *A : Args.filtered(OPT_INPUT, OPT_library, OPT_whole_archive,
                                    OPT_no_whole_archive)) {
    if (A->getOption().matches(OPT_INPUT))
      Named.push_back({A->getValue(), Whole});
    else if (!A->getOption().matches(OPT_library))
      Whole = A->getOption().matches(OPT_whole_archive);
    else if (std::optional<std::string> File = SearchLibrary(
                 A->getValue(), Args.getLastArgValue(OPT_sysroot_EQ),
                 LibraryPaths))
      Named.push_back({*File, Whole, /*IsGuess=*/true});
  }
  return Named;
}

/// Returns nothing unless there is a linker that takes GNU ld's options.
static std::optional<std::string> findLinker(const ArgList &Args) {
  Triple Host(
      Args.getLastArgValue(OPT_host_triple_EQ, sys::getDefaultTargetTriple()));
  if (Args.hasArg(OPT_dry_run) || !Args.hasArg(OPT_linker_path_EQ) ||
      !(Host.isOSBinFormatELF() || Host.isOSCygMing()))
    return std::nullopt;
  return expectedToOptional(
      clang::resolveTool(Args.getLastArgValue(OPT_linker_path_EQ)));
}

DerivedArgList clang::expandLinkerScripts(const InputArgList &Args,
                                          const OptTable &Table,
                                          unsigned WrapperOnlyFlag,
                                          LibrarySearch SearchLibrary) {
  std::optional<std::vector<LinkerInput>> Loaded;
  if (std::optional<std::string> Linker = findLinker(Args)) {
    ArgStringList Words;
    for (const Arg *A : Args)
      if (!A->getOption().hasFlag(WrapperOnlyFlag))
        A->render(Args, Words);
    SmallVector<StringRef> Command = {*Linker};
    append_range(Command, Words);
    Loaded =
        findInputsOfScriptedLink(Command, findNamedInputs(Args, SearchLibrary));
  }

  DerivedArgList Expanded(Args);
  for (Arg *A : Args)
    if (!Loaded || !(A->getOption().matches(OPT_INPUT) ||
                     A->getOption().matches(OPT_library)))
      Expanded.append(A);
  for (const LinkerInput &Input : Loaded.value_or(std::vector<LinkerInput>())) {
    ID Mode = Input.IsWholeArchive ? OPT_whole_archive : OPT_no_whole_archive;
    Expanded.AddFlagArg(nullptr, Table.getOption(Mode));
    Expanded.AddPositionalArg(nullptr, Table.getOption(OPT_INPUT), Input.Path);
  }
  return Expanded;
}
