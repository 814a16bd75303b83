//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "MergedDependencies.h"
#include "clang/Basic/DiagnosticFrontend.h"
#include "clang/Driver/Compilation.h"
#include "clang/Driver/Driver.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace clang;
using namespace clang::driver;

/// Adds the words of the first rule in \p Text, escaped as they are there, and
/// returns where that rule ends. DependencyFileGenerator wrote it.
static size_t splitRule(StringRef Text, SmallVectorImpl<StringRef> &Words) {
  size_t Start = 0;
  for (size_t I = 0; I < Text.size(); ++I) {
    // NMake's form quotes a name with spaces, and make's escapes each space.
    if (I == Start && Text[I] == '"' &&
        Text.find('"', I + 1) != StringRef::npos)
      I = Text.find('"', I + 1);
    StringRef Word = Text.slice(Start, I);
    bool IsEscaped = (Word.size() - Word.rtrim('\\').size()) % 2;
    bool EndsLine = Text[I] == '\n' || Text[I] == '\r';
    if (!EndsLine && (Text[I] != ' ' || IsEscaped))
      continue;
    if (!Word.empty() && Word != "\\")
      Words.push_back(Word);
    if (EndsLine && Word != "\\")
      return I;
    I += Text.substr(I).starts_with("\r\n");
    Start = I + 1;
  }
  return Text.size();
}

std::string driver::mergeMakeRules(StringRef Rule, ArrayRef<StringRef> Others,
                                   bool AddPhony) {
  SmallVector<StringRef> Words;
  size_t End = splitRule(Rule, Words);
  llvm::DenseSet<StringRef> Known(Words.begin(), Words.end());
  std::string Added, Phony;
  for (StringRef Other : Others) {
    Words.clear();
    splitRule(Other, Words);
    const auto *Colon =
        llvm::find_if(Words, [](StringRef W) { return W.ends_with(":"); });
    for (StringRef Word :
         ArrayRef(std::min(Colon + 1, std::as_const(Words).end()), Words.end()))
      if (Known.insert(Word).second) {
        Added += (" \\\n  " + Word).str();
        Phony += (Word + ":\n").str();
      }
  }
  return (Rule.take_front(End) + Added + Rule.substr(End) +
          (AddPhony ? Phony : ""))
      .str();
}

/// Returns the position of the value of -dependency-file, or 0.
static size_t findDependencyFile(const Command &Job) {
  const llvm::opt::ArgStringList &Args = Job.getArguments();
  for (size_t I = Args.size(); I-- > 1;)
    if (StringRef(Args[I - 1]) == "-dependency-file")
      return I;
  return 0;
}

static bool preprocesses(const Command &Job) {
  const llvm::opt::ArgStringList &Args = Job.getArguments();
  return !Args.empty() && StringRef(Args[0]) == "-cc1" &&
         !Job.getInputInfos().empty() &&
         types::getPreprocessedType(Job.getInputInfos()[0].getType()) !=
             types::TY_INVALID;
}

/// For -M, HIP's old offload driver has the bundler write the real file.
static StringRef getDestination(const Compilation &C, StringRef File) {
  std::string Input = ("-input=" + File).str();
  for (const Command &Job : C.getJobs())
    if (isa<OffloadBundlingJobAction>(Job.getSource()) &&
        llvm::is_contained(Job.getArguments(), StringRef(Input)))
      return Job.getOutputFilenames().front();
  return File;
}

MergedDependencies::MergedDependencies(Compilation &C) : C(C) {
  if (!C.getActiveOffloadKinds())
    return;
  llvm::MapVector<const char *, SmallVector<Command *>> Passes;
  for (Command &Job : C.getJobs())
    if (preprocesses(Job))
      Passes[Job.getInputInfos()[0].getBaseInput()].push_back(&Job);
  if (llvm::all_of(Passes,
                   [](auto &Entry) { return Entry.second.size() == 1; }))
    return;

  // A source with one pass goes this way too, to keep the order of the writes.
  for (auto &[Name, Jobs] : Passes) {
    auto *Host = llvm::find_if(Jobs, [](const Command *Job) {
      return Job->getSource().getOffloadingDeviceKind() == Action::OFK_None;
    });
    if (Host != Jobs.end())
      std::rotate(Host, Host + 1, Jobs.end());
    const Command &Last = *Jobs.back();
    size_t Position = findDependencyFile(Last);
    if (!Position)
      continue;

    Source &S = Sources.emplace_back();
    S.Destination = getDestination(C, Last.getArguments()[Position]);
    S.HasPhonyRules = llvm::is_contained(Last.getArguments(), StringRef("-MP"));
    for (Command *Job : Jobs) {
      const char *File = C.addTempFile(C.getArgs().MakeArgString(
          C.getDriver().GetTemporaryPath("pass", "d")));
      S.Files.push_back(File);
      // The passes for HIP's GPUs have every option for this but the file.
      llvm::opt::ArgStringList Args = Job->getArguments();
      if (size_t Own = findDependencyFile(*Job))
        Args[Own] = File;
      else
        Args.append({"-dependency-file", File});
      if (!llvm::is_contained(Args, StringRef("-MT")))
        Args.append({"-MT", "device"});
      Job->replaceArguments(Args);
    }
  }
}

// The files are of no interest even with -save-temps.
MergedDependencies::~MergedDependencies() {
  for (const Source &S : Sources)
    for (StringRef File : S.Files)
      std::ignore = llvm::sys::fs::remove(File);
}

static std::error_code writeFile(StringRef Path, StringRef Text) {
  std::error_code EC;
  llvm::raw_fd_ostream OS(Path, EC);
  if (EC)
    return EC;
  OS << Text;
  OS.flush();
  EC = OS.error();
  OS.clear_error();
  return EC;
}

bool MergedDependencies::write() const {
  for (const Source &S : Sources) {
    // A pass that has not run has left its file empty. One that missed a header
    // has removed it, so that no stale list is left.
    SmallVector<std::unique_ptr<llvm::MemoryBuffer>> Buffers;
    SmallVector<StringRef> Rules;
    for (StringRef File : S.Files)
      if (auto Buffer = llvm::MemoryBuffer::getFile(File))
        if (StringRef Rule =
                Buffers.emplace_back(std::move(*Buffer))->getBuffer();
            !Rule.empty())
          Rules.push_back(Rule);
    if (Buffers.size() < S.Files.size()) {
      if (S.Destination != "-" && llvm::sys::fs::is_regular_file(S.Destination))
        std::ignore = llvm::sys::fs::remove(S.Destination);
      continue;
    }
    if (Rules.empty())
      continue;

    std::string Text = mergeMakeRules(Rules.back(), ArrayRef(Rules).drop_back(),
                                      S.HasPhonyRules);
    if (std::error_code EC = writeFile(S.Destination, Text)) {
      C.getDriver().Diag(diag::err_fe_error_opening)
          << S.Destination << EC.message();
      // An object without its list would pass for up to date.
      C.CleanupFileMap(C.getResultFiles(), nullptr);
      return false;
    }
  }
  return true;
}
