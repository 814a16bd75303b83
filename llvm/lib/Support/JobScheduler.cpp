//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/Support/JobScheduler.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/ToolProcess.h"
#include "llvm/Support/raw_ostream.h"
#include "llvm/Support/thread.h"
#include <condition_variable>
#include <mutex>
#include <set>
#include <vector>

using namespace llvm;

namespace {
/// Holds back what a job writes to one stream. If no file can be made for
/// that, the job writes to the stream itself.
class HeldOutput {
public:
  HeldOutput() {
    if (sys::fs::createTemporaryFile("job", "log", Path))
      Path.clear();
  }
  ~HeldOutput() {
    if (!Path.empty())
      consumeError(errorCodeToError(sys::fs::remove(Path)));
  }

  std::optional<StringRef> redirect() const {
    return Path.empty() ? std::nullopt : std::optional(Path.str());
  }

  void printTo(raw_ostream &OS) const {
    if (auto File = MemoryBuffer::getFile(Path))
      OS << (*File)->getBuffer();
    OS.flush();
  }

private:
  SmallString<128> Path;
};

struct JobState {
  SmallVector<size_t, 4> Dependents;
  size_t Awaited = 0;
  std::optional<HeldOutput> Out, Err;
  std::optional<llvm::thread> Thread;
  std::optional<bool> Succeeded;
};

class Scheduler {
public:
  Scheduler(ArrayRef<ScheduledJob> Jobs, JobPermits &Permits,
            function_ref<bool(size_t, JobRedirects)> Run,
            function_ref<void(size_t, function_ref<void()>)> Report)
      : Jobs(Jobs), Permits(Permits), Run(Run), Report(Report),
        States(Jobs.size()) {
    for (size_t Job = 0; Job != Jobs.size(); ++Job) {
      States[Job].Awaited = Jobs[Job].After.size();
      for (size_t Earlier : Jobs[Job].After)
        States[Earlier].Dependents.push_back(Job);
      if (Jobs[Job].After.empty())
        Ready.insert(Job);
    }
  }

  void runAll() {
    startReady();
    while (Running != 0) {
      for (auto [Job, Succeeded] : awaitEndings())
        finish(Job, Succeeded);
      startReady();
      reportFinished();
    }
  }

private:
  void startReady() {
    while (!Ready.empty() && !Failed && !sys::InterruptDeferral::isPending()) {
      size_t Job = *Ready.begin();
      if (Running != 0 &&
          (RunsExclusively || Jobs[Job].IsExclusive ||
           Running == sys::MaxRunningTools || !Permits.tryAcquire()))
        return;
      Ready.erase(Job);
      ++Running;
      RunsExclusively = Jobs[Job].IsExclusive;

      JobState &State = States[Job];
      std::array<std::optional<StringRef>, 3> Redirects = {
          std::nullopt, State.Out.emplace().redirect(),
          State.Err.emplace().redirect()};
      State.Thread.emplace([this, Job, Redirects] {
        bool Succeeded = Run(Job, Redirects);
        std::scoped_lock<std::mutex> Lock(Mutex);
        Endings.emplace_back(Job, Succeeded);
        Ended.notify_one();
      });
    }
  }

  /// Gives up after a while, because permits may come from other processes.
  std::vector<std::pair<size_t, bool>> awaitEndings() {
    std::unique_lock<std::mutex> Lock(Mutex);
    Ended.wait_for(Lock, std::chrono::milliseconds(20),
                   [&] { return !Endings.empty(); });
    return std::exchange(Endings, {});
  }

  void finish(size_t Job, bool Succeeded) {
    JobState &State = States[Job];
    if (State.Thread)
      State.Thread->join();
    State.Succeeded = Succeeded;
    Failed |= !Succeeded;
    if (--Running != 0)
      Permits.release();
    for (size_t Dependent : State.Dependents)
      if (--States[Dependent].Awaited == 0)
        Ready.insert(Dependent);
  }

  void reportFinished() {
    for (; Reported != Jobs.size(); ++Reported) {
      JobState &State = States[Reported];
      if (!State.Succeeded) {
        // A job that never ran must not hold back the failure of a later one.
        if (Running != 0)
          return;
        continue;
      }
      Report(Reported, [&] {
        if (State.Out && State.Err) {
          State.Out->printTo(outs());
          State.Err->printTo(errs());
        }
      });
      State.Out.reset();
      State.Err.reset();
      if (!State.Succeeded.value_or(false)) {
        Reported = Jobs.size();
        return;
      }
    }
  }

  // First, so that a signal ends the process after the files are gone.
  sys::InterruptDeferral Deferral;
  ArrayRef<ScheduledJob> Jobs;
  JobPermits &Permits;
  function_ref<bool(size_t, JobRedirects)> Run;
  function_ref<void(size_t, function_ref<void()>)> Report;

  std::vector<JobState> States;
  std::set<size_t> Ready;
  size_t Running = 0;
  size_t Reported = 0;
  bool RunsExclusively = false;
  bool Failed = false;

  // Only these are shared with the jobs' threads.
  std::mutex Mutex;
  std::condition_variable Ended;
  std::vector<std::pair<size_t, bool>> Endings;
};
} // namespace

void llvm::runJobs(ArrayRef<ScheduledJob> Jobs, JobPermits &Permits,
                   function_ref<bool(size_t, JobRedirects)> Run,
                   function_ref<void(size_t, function_ref<void()>)> Report) {
  Scheduler(Jobs, Permits, Run, Report).runAll();
}
