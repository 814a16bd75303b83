//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "clang/Basic/JobScheduler.h"
#include "clang/Basic/ToolProcess.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/raw_ostream.h"
#include "llvm/Support/thread.h"
#include <condition_variable>
#include <functional>
#include <mutex>
#include <vector>

using namespace clang;
using namespace llvm;

namespace {
/// Buffers a job's stdout or stderr in a temporary file, to print it in order.
class HeldOutput {
public:
  ~HeldOutput() {
    if (!Path.empty())
      consumeError(errorCodeToError(sys::fs::remove(Path)));
  }

  bool create() { return !sys::fs::createTemporaryFile("job", "log", Path); }
  StringRef path() const { return Path; }

  /// Guesses whether the output was cut short. A full disk or a file size limit
  /// truncates at a block boundary, and a tool that did not start writes
  /// nothing.
  bool mayBeCutShort() const {
    uint64_t Size = 0;
    return sys::fs::file_size(Path, Size) || Size % 512 == 0;
  }

  void printTo(raw_ostream &OS) const {
    if (auto File = MemoryBuffer::getFile(Path))
      OS << (*File)->getBuffer();
    OS.flush();
  }

private:
  SmallString<128> Path;
};

/// A thread that reports a failure to start. llvm::thread would abort instead.
class JobThread {
public:
#if defined(LLVM_ON_UNIX) && LLVM_ENABLE_THREADS
  bool start(std::function<void()> Function) {
    Body = std::move(Function);
    auto Enter = [](void *Self) -> void * {
      static_cast<JobThread *>(Self)->Body();
      return nullptr;
    };
    return ::pthread_create(&Thread, nullptr, Enter, this) == 0;
  }
  void join() const { ::pthread_join(Thread, nullptr); }

private:
  std::function<void()> Body;
  pthread_t Thread;
#else
  bool start(std::function<void()> Function) {
    Thread.emplace(std::move(Function));
    return true;
  }
  void join() { Thread->join(); }

private:
  std::optional<llvm::thread> Thread;
#endif
};

/// The state of a job, from its start until its output has been printed.
struct Attempt {
  HeldOutput Out, Err;
  JobThread Thread;
};

enum class Stage { Waiting, Running, Succeeded, Failed, LeftOut };

struct JobState {
  Stage Now = Stage::Waiting;
  /// Whether it has to run on the calling thread, after all earlier jobs.
  bool RunsInTurn = false;
  std::optional<Attempt> Started;
};

class Scheduler {
public:
  Scheduler(ArrayRef<ScheduledJob> Jobs, JobPermits &Permits,
            function_ref<bool(size_t, JobRedirects)> Run,
            function_ref<void(size_t, function_ref<void()>)> Report)
      : Jobs(Jobs), Permits(Permits), Run(Run), Report(Report),
        States(Jobs.size()), FirstFailure(Jobs.size()) {
    for (auto [Job, State] : zip(Jobs, States))
      State.RunsInTurn = Job.IsExclusive;
  }

  void runAll() {
    while (true) {
      while (Turn != Jobs.size() && takeTurn())
        ++Turn;
      startReady();
      if (Running == 0 && (Turn == Jobs.size() || isInterrupted()))
        return;
      if (Running != 0)
        for (auto [Job, Succeeded] : awaitEndings())
          finish(Job, Succeeded);
    }
  }

private:
  static bool isInterrupted() { return InterruptDeferral::isPending(); }

  bool isLeftOut(size_t Job) const {
    return (Jobs[Job].StopsAtAnyFailure && FirstFailure < Job) ||
           any_of(Jobs[Job].Needs, [&](size_t Earlier) {
             return States[Earlier].Now == Stage::Failed ||
                    States[Earlier].Now == Stage::LeftOut;
           });
  }

  bool isReady(size_t Job) const {
    auto IsOver = [&](size_t Earlier) {
      return States[Earlier].Now != Stage::Waiting &&
             States[Earlier].Now != Stage::Running;
    };
    const ScheduledJob &Plan = Jobs[Job];
    return States[Job].Now == Stage::Waiting && !States[Job].RunsInTurn &&
           all_of(Plan.Needs, IsOver) && all_of(Plan.After, IsOver) &&
           !isLeftOut(Job) &&
           !(Plan.StopsAtAnyFailure && Plan.LeavesFiles && Job != Turn);
  }

  /// Reports or skips the oldest outstanding job. Returns false if it has to
  /// wait.
  bool takeTurn() {
    JobState &State = States[Turn];
    if (State.Now == Stage::Running)
      return false;
    if (isLeftOut(Turn)) {
      State.Now = Stage::LeftOut;
    } else if (State.Started) {
      Report(Turn, [&] {
        State.Started->Out.printTo(outs());
        State.Started->Err.printTo(errs());
      });
    } else if (State.RunsInTurn && Running == 0 && !isInterrupted()) {
      Report(Turn, [&] { record(Turn, Run(Turn, {})); });
    } else {
      return false;
    }
    State.Started.reset();
    return true;
  }

  void startReady() {
    // A job on the calling thread runs alone, so the others have to end first.
    for (size_t Job = Turn;
         Job != Jobs.size() && !States[Turn].RunsInTurn && !isInterrupted();
         ++Job) {
      if (!isReady(Job))
        continue;
      if (Running != 0 && (Running >= MostAtOnce || !Permits.tryAcquire()))
        return;
      if (start(Job)) {
        ++Running;
      } else if (Running != 0) {
        Permits.release();
        MostAtOnce = Running;
      } else {
        States[Job].RunsInTurn = true;
      }
    }
  }

  bool start(size_t Job) {
    JobState &State = States[Job];
    Attempt &A = State.Started.emplace();
    auto Body = [this, Job, &A] {
      bool Succeeded = Run(Job, {std::nullopt, A.Out.path(), A.Err.path()});
      std::scoped_lock<std::mutex> Lock(Mutex);
      Endings.emplace_back(Job, Succeeded);
      Ended.notify_one();
    };
    if (!A.Out.create() || !A.Err.create() || !A.Thread.start(Body)) {
      State.Started.reset();
      return false;
    }
    State.Now = Stage::Running;
    return true;
  }

  /// Waits only briefly, because another process may free a permit at any time.
  std::vector<std::pair<size_t, bool>> awaitEndings() {
    std::unique_lock<std::mutex> Lock(Mutex);
    Ended.wait_for(Lock, std::chrono::milliseconds(20),
                   [&] { return !Endings.empty(); });
    return std::exchange(Endings, {});
  }

  void finish(size_t Job, bool Succeeded) {
    JobState &State = States[Job];
    if (--Running != 0)
      Permits.release();
    if (!State.Started)
      return;
    State.Started->Thread.join();
    if (Succeeded || isInterrupted() || !State.Started->Err.mayBeCutShort())
      return record(Job, Succeeded);
    State.Started.reset();
    State.Now = Stage::Waiting;
    State.RunsInTurn = true;
  }

  void record(size_t Job, bool Succeeded) {
    States[Job].Now = Succeeded ? Stage::Succeeded : Stage::Failed;
    if (!Succeeded)
      FirstFailure = std::min(FirstFailure, Job);
  }

  // Declared first, so that the files are removed before a signal takes effect.
  InterruptDeferral Deferral;
  ArrayRef<ScheduledJob> Jobs;
  JobPermits &Permits;
  function_ref<bool(size_t, JobRedirects)> Run;
  function_ref<void(size_t, function_ref<void()>)> Report;

  std::vector<JobState> States;
  size_t FirstFailure;
  /// The first job that has been neither reported nor skipped.
  size_t Turn = 0;
  size_t Running = 0;
  size_t MostAtOnce = MaxRunningTools;

  // Only these are shared with the jobs' threads.
  std::mutex Mutex;
  std::condition_variable Ended;
  std::vector<std::pair<size_t, bool>> Endings;
};
} // namespace

void clang::runJobs(ArrayRef<ScheduledJob> Jobs, JobPermits &Permits,
                    function_ref<bool(size_t, JobRedirects)> Run,
                    function_ref<void(size_t, function_ref<void()>)> Report) {
  Scheduler(Jobs, Permits, Run, Report).runAll();
}
