//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "OffloadUnitID.h"
#include "clang/Basic/ToolProcess.h"
#include "clang/Driver/Compilation.h"
#include "clang/Driver/Driver.h"
#include "clang/Driver/Tool.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace clang;
using namespace clang::driver;
using namespace llvm::opt;
namespace fs = llvm::sys::fs;

static constexpr unsigned UnhashedOptions[] = {
    options::OPT_INPUT,
    options::OPT__HASH_HASH_HASH,
    options::OPT_v,
    options::OPT_offload_jobs_EQ,
    options::OPT_fcolor_diagnostics,
    options::OPT_fno_color_diagnostics,
    options::OPT_fdiagnostics_color_EQ,
    options::OPT_ffile_prefix_map_EQ,
    options::OPT_fdebug_prefix_map_EQ,
    options::OPT_fmacro_prefix_map_EQ,
    options::OPT_fcoverage_prefix_map_EQ,
};

/// Applies the prefix maps to a path anywhere in an argument, as in
/// -Wl,-rpath=DIR. As in debug information, the last map that matches wins.
static std::string remap(StringRef Word, ArrayRef<StringRef> Maps) {
  for (StringRef Map : llvm::reverse(Maps)) {
    auto [From, To] = Map.split('=');
    if (!From.empty() && Word.contains(From))
      return llvm::join(llvm::split(Word, From), To);
  }
  return Word.str();
}

static SmallVector<StringRef> getPrefixMaps(const ArgList &Args) {
  SmallVector<StringRef> Maps;
  for (const Arg *A : Args.filtered(options::OPT_ffile_prefix_map_EQ,
                                    options::OPT_fdebug_prefix_map_EQ,
                                    options::OPT_fmacro_prefix_map_EQ))
    Maps.push_back(A->getValue());
  return Maps;
}

/// A pipe is left alone, since it can be read only once.
static void hashFile(llvm::MD5 &Hasher, StringRef Path) {
  if (fs::is_regular_file(Path))
    if (auto Contents = llvm::MemoryBuffer::getFile(Path))
      Hasher.update((*Contents)->getBuffer());
}

void driver::hashUnit(llvm::MD5 &Hasher, StringRef InputFile,
                      const ArgList &Args) {
  // The terminator is hashed too, so that "a", "b" differs from "ab".
  auto Add = [&](StringRef Word) {
    Hasher.update(Word);
    Hasher.update(StringRef("", 1));
  };
  SmallVector<StringRef> Maps = getPrefixMaps(Args);
  Add(remap(InputFile, Maps));
  for (const Arg *A : Args) {
    if (llvm::is_contained(UnhashedOptions, A->getOption().getID()))
      continue;
    Add(A->getSpelling());
    for (StringRef Value : A->getValues())
      Add(remap(Value, Maps));
  }

  hashFile(Hasher, InputFile);
}

/// These options choose a compile's outputs, so the scan has to drop them.
static constexpr unsigned OutputOptions[] = {
    options::OPT_Action_Group,
    options::OPT_dependency_file,
    options::OPT_diagnostic_log_file,
    options::OPT_diagnostic_serialized_file,
    options::OPT_ftime_trace_EQ,
    options::OPT_header_include_file,
    options::OPT_o,
    options::OPT_stats_file};

/// Adds the text of each file that \p Job would read, without their paths.
static void hashTextOf(llvm::MD5 &Hasher, Compilation &C, const Command &Job) {
  const Driver &D = C.getDriver();
  // Declared first, so that the files are removed before a signal takes effect.
  InterruptDeferral Deferral;
  std::string Text = D.GetTemporaryPath("unit", "txt");
  std::string Response = D.GetTemporaryPath("unit", "rsp");
  llvm::FileRemover TextRemover(Text), ResponseRemover(Response);

  unsigned MissingIndex = 0, MissingCount = 0;
  InputArgList Parsed = D.getOpts().ParseArgs(
      ArrayRef(Job.getArguments()).drop_front(), MissingIndex, MissingCount,
      llvm::opt::Visibility(options::CC1Option));
  ArgStringList Args = {"-cc1", "-E", "-frewrite-includes", "-P",
                        "-w",   "-o", Text.c_str()};
  for (const Arg *A : Parsed)
    if (llvm::none_of(OutputOptions,
                      [&](unsigned ID) { return A->getOption().matches(ID); }))
      A->render(Parsed, Args);

  Command Listing(Job);
  Listing.replaceArguments(Args);
  if (!llvm::sys::commandLineFitsWithinSystemLimits(Job.getExecutable(), Args))
    Listing.setResponseFile(Response.c_str());
  // If this fails, so will the job, which gives the reason.
  Listing.Execute({std::nullopt, StringRef(), StringRef()}, /*ErrMsg=*/nullptr,
                  /*ExecutionFailed=*/nullptr);
  hashFile(Hasher, Text);
}

static bool readsSource(const Command &Job) {
  return llvm::any_of(Job.getInputInfos(), [](const InputInfo &Input) {
    return types::getPreprocessedType(Input.getType()) != types::TY_INVALID;
  });
}

static bool generatesCode(const Command *Job) {
  return !isa<PreprocessJobAction>(Job->getSource()) &&
         Job->getSource().getType() != types::TY_Nothing;
}

/// To link HIP, the old offload driver has already written an assembly file
/// that defines symbols for each unit of the command.
static void renameUnitInFatBinary(Compilation &C, StringRef Old,
                                  StringRef New) {
  auto Suffix = [](StringRef Option) {
    return "_" + llvm::utohexstr(llvm::MD5Hash(Option.split('=').second),
                                 /*LowerCase=*/true);
  };
  for (const Command &Job : C.getJobs()) {
    for (StringRef File : Job.getArguments()) {
      if (!isa<LinkJobAction>(Job.getSource()) || !File.ends_with(".mcin"))
        continue;
      auto Text = llvm::MemoryBuffer::getFile(File);
      std::error_code EC = Text.getError();
      if (!EC)
        EC = llvm::sys::writeFileWithEncoding(
            File, llvm::join(llvm::split((*Text)->getBuffer(), Suffix(Old)),
                             Suffix(New)));
      if (EC)
        C.getDriver().Diag(diag::err_cannot_open_file) << File << EC.message();
    }
  }
}

void driver::addHeadersToUnitIDs(Compilation &C) {
  const ArgList &Args = C.getArgs();
  if (!C.getActiveOffloadKinds() || getPrefixMaps(Args).empty() ||
      !Args.hasFlagNoClaim(options::OPT_fgpu_rdc, options::OPT_fno_gpu_rdc,
                           false) ||
      Args.hasArgNoClaim(options::OPT_cuid_EQ) ||
      Args.getLastArgValue(options::OPT_fuse_cuid_EQ, "hash") != "hash")
    return;

  llvm::MapVector<StringRef, SmallVector<Command *, 4>> JobsOfUnit;
  for (Command &Job : C.getJobs())
    for (StringRef Word : Job.getArguments())
      if (Word.starts_with("-cuid="))
        JobsOfUnit[Word].push_back(&Job);

  for (auto &[Option, Jobs] : JobsOfUnit) {
    if (llvm::none_of(Jobs, generatesCode))
      continue;
    llvm::MD5 Hasher;
    Hasher.update(Option);
    // Only the first GPU of each vendor is scanned, to save time.
    llvm::SmallPtrSet<const ToolChain *, 2> Listed;
    for (const Command *Job : Jobs)
      if (readsSource(*Job) &&
          Listed.insert(&Job->getCreator().getToolChain()).second)
        hashTextOf(Hasher, C, *Job);

    const char *Replacement = Args.MakeArgString(
        "-cuid=" + llvm::utohexstr(Hasher.final().low(), /*LowerCase=*/true));
    for (Command *Job : Jobs) {
      ArgStringList Words = Job->getArguments();
      *llvm::find(Words, Option) = Replacement;
      Job->replaceArguments(Words);
    }
    renameUnitInFatBinary(C, Option, Replacement);
  }
}
