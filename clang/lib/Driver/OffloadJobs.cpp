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
#include "llvm/ADT/StringSet.h"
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
    "-split-dwarf-output",   "-stats-file=",         "-fmodule-output=",
    "-fthin-link-bitcode="};

namespace {
struct PlannedJob {
  Command *Cmd = nullptr;
  /// Pairs of the file that it writes and the one that it was meant to.
  SmallVector<std::pair<const char *, const char *>, 2> Copies;
  int Status = 0;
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

/// Compilation::ExecuteJobs gives up on these after a failure in any job.
static bool stopsAtAnyFailure(const Action *A) {
  return A->isOffloading(Action::OFK_Cuda) ||
         A->isOffloading(Action::OFK_HIP) || A->isOffloading(Action::OFK_SYCL);
}

/// As in a serial run, a job needs those whose actions lead to its own. Jobs
/// that only use the same file take turns.
static std::vector<llvm::ScheduledJob> plan(Compilation &C,
                                            MutableArrayRef<PlannedJob> Jobs) {
  llvm::DenseMap<const Action *, SmallVector<size_t, 1>> JobsOfAction;
  llvm::StringMap<SmallVector<size_t, 1>> Readers, Writers;
  llvm::StringSet<> Temporary;
  Temporary.insert_range(C.getTempFiles());
  std::vector<llvm::ScheduledJob> Plan;

  for (auto [Index, J] : llvm::enumerate(Jobs)) {
    llvm::ScheduledJob &Job = Plan.emplace_back();
    llvm::SmallSetVector<const Action *, 16> Actions;
    Actions.insert(&J.Cmd->getSource());
    for (size_t I = 0; I != Actions.size(); ++I) {
      llvm::append_range(Job.Needs, JobsOfAction.lookup(Actions[I]));
      Actions.insert_range(Actions[I]->inputs());
    }
    JobsOfAction[&J.Cmd->getSource()].push_back(Index);
    Job.StopsAtAnyFailure =
        C.getDriver().IsCLMode() || llvm::any_of(Actions, stopsAtAnyFailure);
    Job.IsExclusive = isa<LinkerWrapperJobAction>(J.Cmd->getSource());

    for (const InputInfo &Input : J.Cmd->getInputInfos()) {
      if (!Input.isFilename())
        continue;
      llvm::append_range(Job.After, Writers[Input.getFilename()]);
      Readers[Input.getFilename()].push_back(Index);
    }
    for (StringRef Output : claimOutputs(C, J)) {
      // Standard output is put in order by the scheduler.
      if (Output == "-")
        continue;
      Job.LeavesFiles |= !Temporary.contains(Output);
      llvm::append_range(Job.After, Readers[Output]);
      llvm::append_range(Job.After, Writers[Output]);
      Writers[Output].push_back(Index);
    }
    llvm::erase(Job.After, Index);
  }
  return Plan;
}

/// Does to \p File what a pass did to its \p Copy.
static std::error_code replay(const char *Copy, const char *File) {
  uint64_t Size = 0;
  // A pass that misses a header deletes its dependency file.
  if (fs::file_size(Copy, Size) == std::errc::no_such_file_or_directory)
    return fs::is_regular_file(File) ? fs::remove(File) : std::error_code();
  return Size == 0 ? std::error_code() : fs::copy_file(Copy, File);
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
  // LLVM 23 would otherwise overlap some of the jobs by rules of its own.
  C.getArgs().eraseArg(options::OPT_offload_jobs_EQ);
  if (C.getJobs().size() < 2 || mustRunInTurn(C))
    return false;
  const Driver &D = C.getDriver();
  std::vector<PlannedJob> Jobs;
  for (Command &Cmd : C.getJobs())
    Jobs.emplace_back().Cmd = &Cmd;

  auto Run = [&](size_t Index, llvm::JobRedirects Redirects) {
    PlannedJob &J = Jobs[Index];
    bool NotStarted = false;
    J.Error.clear();
    int Status = J.Cmd->Execute(Redirects, &J.Error, &NotStarted);
    J.Status = NotStarted ? 1 : Status;
    return J.Status == 0;
  };
  auto Report = [&](size_t Index, llvm::function_ref<void()> Finish) {
    PlannedJob &J = Jobs[Index];
    const Command *Unused = nullptr;
    C.ExecuteCommand(*J.Cmd, Unused, /*LogOnly=*/true);
    Finish();
    if (!J.Error.empty())
      D.Diag(diag::err_drv_command_failure) << J.Error;
    for (auto [Copy, File] : J.Copies) {
      if (std::error_code EC = replay(Copy, File)) {
        D.Diag(diag::err_cannot_open_file) << File << EC.message();
        J.Status = 1;
      }
    }
    if (J.Status != 0)
      FailingCommands.emplace_back(J.Status, J.Cmd);
  };
  llvm::runJobs(plan(C, Jobs), Permits, Run, Report);

  for (const PlannedJob &J : Jobs) {
    // These are of no interest even with -save-temps.
    for (const char *Copy : llvm::make_first_range(J.Copies))
      C.CleanupFile(Copy);
    // A signal can stop several jobs, each of which may leave half a file.
    if (J.Status != 0 && !D.isSaveTempsEnabled())
      C.CleanupFileMap(C.getResultFiles(),
                       cast<JobAction>(&J.Cmd->getSource()));
  }
  return true;
}
