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

/// Every pass of a source writes these files, and the last one's is kept. Their
/// names appear in no output, so each pass can write to a private copy.
static constexpr llvm::StringLiteral ReplaceableOutputs[] = {
    "-dependency-file", "-serialize-diagnostic-file", "-stack-usage-file"};

/// Passes that write the same one of these files must not run at the same time.
static constexpr llvm::StringLiteral OtherOutputs[] = {
    "-coverage-notes-file=", "-dependency-dot",      "-diagnostic-log-file",
    "-ftime-trace=",         "-header-include-file", "-opt-record-file",
    "-split-dwarf-output",   "-stats-file=",         "-fmodule-output=",
    "-fthin-link-bitcode="};

namespace {
struct PlannedJob {
  Command *Cmd = nullptr;
  /// Pairs of a private copy and the real file that it stands for.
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

/// Redirects \p J to private copies where possible, and returns the files that
/// it then writes.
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

/// Compilation::ExecuteJobs skips CUDA and HIP jobs after a failure in any job.
static bool stopsAtAnyFailure(const Action *A) {
  return A->isOffloading(Action::OFK_Cuda) ||
         A->isOffloading(Action::OFK_HIP) || A->isOffloading(Action::OFK_SYCL);
}

/// As in a serial run, a job depends on the jobs that produce its inputs. Jobs
/// that merely share a file are ordered, but survive each other's failure.
static std::vector<ScheduledJob> plan(Compilation &C,
                                      MutableArrayRef<PlannedJob> Jobs) {
  llvm::DenseMap<const Action *, SmallVector<size_t, 1>> JobsOfAction;
  llvm::StringMap<SmallVector<size_t, 1>> Readers, Writers;
  llvm::StringSet<> Temporary;
  Temporary.insert_range(C.getTempFiles());
  std::vector<ScheduledJob> Plan;

  for (auto [Index, J] : llvm::enumerate(Jobs)) {
    ScheduledJob &Job = Plan.emplace_back();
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

/// Applies to \p File the write or the removal that a pass did to its \p Copy.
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

void driver::checkOffloadJobs(const Compilation &C) {
  const Driver &D = C.getDriver();
  if (!C.getActiveOffloadKinds() || D.getDiags().hasErrorOccurred())
    return;
  const llvm::opt::Arg *A =
      C.getArgs().getLastArg(options::OPT_offload_jobs_EQ);
  StringRef Value = A ? A->getValue() : "1";
  int Jobs = 0;
  if (!Value.equals_insensitive("jobserver") &&
      (Value.getAsInteger(10, Jobs) || Jobs <= 0))
    D.Diag(diag::err_drv_invalid_int_value)
        << A->getAsString(C.getArgs()) << Value;
}

bool driver::executeJobsAtOnce(
    Compilation &C, JobPermits &Permits,
    SmallVectorImpl<std::pair<int, const Command *>> &FailingCommands) {
  // LLVM 23 would otherwise overlap some of the jobs by rules of its own.
  C.getArgs().eraseArg(options::OPT_offload_jobs_EQ);
  if (C.getJobs().size() < 2 || mustRunInTurn(C))
    return false;
  const Driver &D = C.getDriver();
  std::vector<PlannedJob> Jobs;
  for (Command &Cmd : C.getJobs())
    Jobs.emplace_back().Cmd = &Cmd;

  auto Run = [&](size_t Index, JobRedirects Redirects) {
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
  runJobs(plan(C, Jobs), Permits, Run, Report);

  for (const PlannedJob &J : Jobs) {
    // The private copies are removed even with -save-temps.
    for (const char *Copy : llvm::make_first_range(J.Copies))
      C.CleanupFile(Copy);
    // A signal can stop several jobs, each of which may leave half a file.
    if (J.Status != 0 && !D.isSaveTempsEnabled())
      C.CleanupFileMap(C.getResultFiles(),
                       cast<JobAction>(&J.Cmd->getSource()));
  }
  return true;
}
