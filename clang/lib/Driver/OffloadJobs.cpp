//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "OffloadJobs.h"
#include "SharedInputs.h"
#include "clang/Driver/Compilation.h"
#include "clang/Driver/Driver.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FileSystem.h"

using namespace clang;
using namespace clang::driver;
namespace fs = llvm::sys::fs;

/// Every pass of a file writes these, and the last to do so wins. Their names
/// do not get into any output, so each pass can write a copy of its own.
static constexpr llvm::StringLiteral ReplaceableOutputs[] = {
    "-dependency-file", "-serialize-diagnostic-file", "-stack-usage-file"};

/// Passes that share one of these take turns.
static constexpr llvm::StringLiteral OtherOutputs[] = {
    "-coverage-notes-file=", "-dependency-dot",      "-diagnostic-log-file",
    "-ftime-trace=",         "-header-include-file", "-opt-record-file",
    "-split-dwarf-output",   "-stats-file="};

namespace {
struct PlannedJob {
  Command *Cmd = nullptr;
  /// Pairs of the file that it writes and the one that it was meant to.
  SmallVector<std::pair<const char *, const char *>, 2> Copies;
  std::optional<int> Status;
  std::string Error;
};
} // namespace

/// Returns the position and value of each use of \p Flag in \p Cmd.
static SmallVector<std::pair<size_t, StringRef>, 1>
findValues(const Command &Cmd, StringRef Flag) {
  SmallVector<std::pair<size_t, StringRef>, 1> Values;
  const llvm::opt::ArgStringList &Args = Cmd.getArguments();
  for (size_t I = 0; I != Args.size(); ++I) {
    StringRef Arg = Args[I];
    if (Flag.ends_with("=") && Arg.consume_front(Flag))
      Values.emplace_back(I, Arg);
    else if (Arg == Flag && I + 1 != Args.size())
      Values.emplace_back(I + 1, Args[I + 1]);
  }
  return Values;
}

static bool recordsItsCommandLine(const Command &Cmd) {
  return llvm::any_of(Cmd.getArguments(), [](StringRef Arg) {
    return Arg == "-gcodeview" || Arg == "-fembed-bitcode=all";
  });
}

/// Returns the files that \p J writes, having first given it copies of its own
/// where that is possible.
static SmallVector<StringRef, 4> claimOutputs(Compilation &C, PlannedJob &J) {
  SmallVector<StringRef, 4> Outputs(J.Cmd->getOutputFilenames().begin(),
                                    J.Cmd->getOutputFilenames().end());
  for (StringRef Flag : OtherOutputs)
    llvm::append_range(Outputs,
                       llvm::make_second_range(findValues(*J.Cmd, Flag)));

  llvm::opt::ArgStringList Args = J.Cmd->getArguments();
  for (StringRef Flag : ReplaceableOutputs) {
    for (auto [Position, File] : findValues(*J.Cmd, Flag)) {
      if (File == "-" || recordsItsCommandLine(*J.Cmd)) {
        Outputs.push_back(File);
        continue;
      }
      std::string Copy = C.getDriver().GetTemporaryPath("output", "");
      J.Copies.emplace_back(C.addTempFile(C.getArgs().MakeArgString(Copy)),
                            Args[Position]);
      Args[Position] = J.Copies.back().first;
    }
  }
  J.Cmd->replaceArguments(Args);
  return Outputs;
}

/// Some inputs are named only inside other arguments, or in a response file, so
/// the actions are followed as well as the files.
static std::vector<llvm::ScheduledJob> plan(Compilation &C,
                                            MutableArrayRef<PlannedJob> Jobs) {
  llvm::DenseMap<const Action *, SmallVector<size_t, 1>> JobsOfAction;
  llvm::StringMap<SmallVector<size_t, 1>> Readers;
  llvm::StringMap<size_t> LastWriter;
  std::vector<llvm::ScheduledJob> Plan;

  for (auto [Index, J] : llvm::enumerate(Jobs)) {
    llvm::SmallSetVector<size_t, 4> After;
    llvm::SmallSetVector<const Action *, 16> Actions;
    Actions.insert(&J.Cmd->getSource());
    for (size_t I = 0; I != Actions.size(); ++I) {
      After.insert_range(JobsOfAction.lookup(Actions[I]));
      Actions.insert_range(Actions[I]->inputs());
    }
    JobsOfAction[&J.Cmd->getSource()].push_back(Index);

    for (const InputInfo &Input : J.Cmd->getInputInfos()) {
      if (!Input.isFilename())
        continue;
      if (auto Writer = LastWriter.find(Input.getFilename());
          Writer != LastWriter.end())
        After.insert(Writer->second);
      Readers[Input.getFilename()].push_back(Index);
    }
    for (StringRef Output : claimOutputs(C, J)) {
      // Standard output is put in order by the scheduler.
      if (Output == "-")
        continue;
      After.insert_range(std::exchange(Readers[Output], {}));
      if (auto [Writer, IsFirst] = LastWriter.try_emplace(Output, Index);
          !IsFirst)
        After.insert(std::exchange(Writer->second, Index));
    }
    After.remove(Index);
    Plan.push_back(
        {After.takeVector(), isa<LinkerWrapperJobAction>(J.Cmd->getSource())});
  }
  return Plan;
}

/// These jobs use the driver's own streams, or report through it.
static bool mustRunInTurn(const Compilation &C) {
  return C.getDriver().CCPrintProcessStats ||
         llvm::any_of(C.getJobs(), [](const Command &Cmd) {
           return Cmd.InProcess || Cmd.PrintInputFilenames ||
                  llvm::any_of(Cmd.getInputInfos(), [](const InputInfo &Input) {
                    return Input.isFilename() &&
                           isStandardInput(Input.getFilename());
                  });
         });
}

bool driver::executeJobsAtOnce(
    Compilation &C, llvm::JobPermits &Permits,
    SmallVectorImpl<std::pair<int, const Command *>> &FailingCommands) {
  if (C.getJobs().size() < 2 || mustRunInTurn(C))
    return false;
  const Driver &D = C.getDriver();
  std::vector<PlannedJob> Jobs;
  for (Command &Cmd : C.getJobs())
    Jobs.emplace_back().Cmd = &Cmd;

  auto Run = [&](size_t Index, llvm::JobRedirects Redirects) {
    PlannedJob &J = Jobs[Index];
    bool NotStarted = false;
    int Status = J.Cmd->Execute(Redirects, &J.Error, &NotStarted);
    J.Status = NotStarted ? 1 : Status;
    return J.Status == 0;
  };
  auto Report = [&](size_t Index, llvm::function_ref<void()> PrintOutput) {
    PlannedJob &J = Jobs[Index];
    const Command *Unused = nullptr;
    C.ExecuteCommand(*J.Cmd, Unused, /*LogOnly=*/true);
    PrintOutput();
    if (!J.Error.empty())
      D.Diag(diag::err_drv_command_failure) << J.Error;
    int Status = std::exchange(J.Status, std::nullopt).value_or(0);

    for (auto [Copy, File] : J.Copies) {
      // A pass that has nothing to say does not touch the file.
      uint64_t Size = 0;
      if (fs::file_size(Copy, Size) || Size == 0)
        continue;
      if (std::error_code EC = fs::copy_file(Copy, File)) {
        D.Diag(diag::err_cannot_open_file) << File << EC.message();
        Status = 1;
      }
    }
    if (Status != 0)
      FailingCommands.emplace_back(Status, J.Cmd);
  };
  llvm::runJobs(plan(C, Jobs), Permits, Run, Report);

  // A serial run would not have reached the jobs that were not reported.
  for (const PlannedJob &J : Jobs)
    if (J.Status && !D.isSaveTempsEnabled())
      C.CleanupFileMap(C.getResultFiles(),
                       cast<JobAction>(&J.Cmd->getSource()));
  return true;
}
