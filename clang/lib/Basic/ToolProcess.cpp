//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "clang/Basic/ToolProcess.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Signals.h"
#include <atomic>
#include <utility>

#ifdef LLVM_ON_UNIX
#include <signal.h>
#include <time.h>
#include <unistd.h>
#endif

using namespace clang;
using namespace llvm;
using namespace llvm::sys;

static std::atomic<int> PendingSignal;
static std::atomic<unsigned> Deferrals;
static std::atomic<sys::procid_t> RunningTools[MaxRunningTools];

#ifdef LLVM_ON_UNIX
static constexpr int Interrupts[] = {SIGHUP, SIGINT, SIGPIPE, SIGTERM};
static struct sigaction PreviousActions[std::size(Interrupts)];

namespace {
struct PathToRemove {
  std::string Path;
  PathToRemove *Earlier;
};
} // namespace

static std::atomic<PathToRemove *> LastToRemove;

static void removePaths(void * = nullptr) {
  for (const PathToRemove *P = LastToRemove; P; P = P->Earlier)
    if (::unlink(P->Path.c_str()) != 0)
      ::rmdir(P->Path.c_str());
}

static void passOnSignal(sys::procid_t Tool) {
  if (int Signal = PendingSignal; Signal && Tool)
    ::kill(Tool, Signal);
}

static void endByPendingSignal() {
  int Signal = PendingSignal.exchange(0);
  if (!Signal)
    return;
  sys::RunInterruptHandlers();
  removePaths();
  for (auto [Interrupt, Previous] : zip(Interrupts, PreviousActions))
    ::sigaction(Interrupt, &Previous, nullptr);
  ::raise(Signal);
}

static void handleInterrupt(int Signal) {
  int SavedErrno = errno;
  PendingSignal = Signal;
  if (Deferrals == 0) {
    endByPendingSignal();
  } else {
    // A signal to the whole process group has reached the tools already, and a
    // second one would cut their own cleanup short.
    timespec Grace = {0, 50'000'000};
    ::nanosleep(&Grace, nullptr);
    for (sys::procid_t Tool : RunningTools)
      passOnSignal(Tool);
  }
  errno = SavedErrno;
}

/// Returns the signals that this process inherited as ignored, as under nohup.
/// LLVM has replaced their actions with its own handlers. The only way to see
/// the originals is to unregister all of those, so they are restored
/// afterwards.
static sigset_t findIgnoredInterrupts() {
  // This has the paths removed after a crash, and installs LLVM's handlers.
  sys::AddSignalHandler(removePaths, nullptr);
  struct sigaction Actions[NSIG];
  for (int Signal = 1; Signal != NSIG; ++Signal)
    ::sigaction(Signal, nullptr, &Actions[Signal]);

  sys::unregisterHandlers();
  sigset_t Ignored;
  sigemptyset(&Ignored);
  // A parent that ignores SIGPIPE still expects us to stop if nobody reads.
  for (int Signal : {SIGHUP, SIGINT, SIGTERM})
    if (struct sigaction Inherited;
        ::sigaction(Signal, nullptr, &Inherited) == 0 &&
        Inherited.sa_handler == SIG_IGN)
      sigaddset(&Ignored, Signal);

  sys::AddSignalHandler([](void *) {}, nullptr);
  for (int Signal = 1; Signal != NSIG; ++Signal)
    ::sigaction(Signal, &Actions[Signal], nullptr);
  return Ignored;
}

static void installHandlers() {
  [[maybe_unused]] static const bool Installed = [] {
    sigset_t Blocked, Ignored;
    sigfillset(&Blocked);
    ::sigprocmask(SIG_BLOCK, &Blocked, &Blocked);
    Ignored = findIgnoredInterrupts();

    for (auto [Interrupt, Previous] : zip(Interrupts, PreviousActions)) {
      struct sigaction Action = {};
      Action.sa_handler = handleInterrupt;
      Action.sa_flags = SA_RESTART;
      ::sigaction(Interrupt, nullptr, &Previous);
      if (sigismember(&Ignored, Interrupt)) {
        Action.sa_handler = SIG_IGN;
        // The tools inherit this too. Those built on LLVM would otherwise
        // catch the signal, delete their output, and go on without it.
        sigaddset(&Blocked, Interrupt);
      }
      if (Previous.sa_handler != SIG_IGN)
        ::sigaction(Interrupt, &Action, nullptr);
    }
    ::sigprocmask(SIG_SETMASK, &Blocked, nullptr);
    return true;
  }();
}

void clang::removeOnSignal(StringRef Path) {
  installHandlers();
  auto *Added = new PathToRemove{Path.str(), LastToRemove};
  while (!LastToRemove.compare_exchange_weak(Added->Earlier, Added))
    ;
}
#else
void clang::removeOnSignal(StringRef Path) { RemoveFileOnSignal(Path); }
static void passOnSignal(sys::procid_t) {}
static void endByPendingSignal() {}
static void installHandlers() {}
#endif

InterruptDeferral::InterruptDeferral() {
  ++Deferrals;
  installHandlers();
}

InterruptDeferral::~InterruptDeferral() {
  if (--Deferrals == 0)
    endByPendingSignal();
}

bool InterruptDeferral::isPending() { return PendingSignal != 0; }

int clang::executeTool(StringRef Program, ArrayRef<StringRef> Args,
                       std::optional<ArrayRef<StringRef>> Env,
                       ArrayRef<std::optional<StringRef>> Redirects,
                       std::string *ErrMsg, bool *ExecutionFailed,
                       std::optional<ProcessStatistics> *ProcStat) {
  InterruptDeferral Deferral;
  bool NotStarted = InterruptDeferral::isPending();
  ProcessInfo Tool;
  if (!NotStarted)
    Tool = ExecuteNoWait(Program, Args, Env, Redirects, /*MemoryLimit=*/0,
                         ErrMsg, &NotStarted);
  if (ExecutionFailed)
    *ExecutionFailed = NotStarted;
  if (NotStarted)
    return -1;

  auto *Entry = find_if(RunningTools, [&](std::atomic<procid_t> &Entry) {
    procid_t Free = 0;
    return Entry.compare_exchange_strong(Free, Tool.Pid);
  });
  // The signal may have arrived before the handler could know of this child.
  passOnSignal(Tool.Pid);
  int Status =
      Wait(Tool, /*SecondsToWait=*/std::nullopt, ErrMsg, ProcStat).ReturnCode;
  if (Entry != std::end(RunningTools))
    *Entry = 0;

  // The user needs no report of a tool that they stopped.
  if (ErrMsg && InterruptDeferral::isPending())
    ErrMsg->clear();
  return Status;
}

static thread_local ArrayRef<std::optional<StringRef>> StreamsOfThread;

ToolRedirection::ToolRedirection(ArrayRef<std::optional<StringRef>> Streams)
    : Previous(std::exchange(StreamsOfThread, Streams)) {}

ToolRedirection::~ToolRedirection() { StreamsOfThread = Previous; }

Error clang::runTool(StringRef Program, ArrayRef<StringRef> Args,
                     StringRef Output) {
  std::string Cause;
  int Status =
      executeTool(Program, Args, std::nullopt, StreamsOfThread, &Cause);
  if (Status == 0)
    return Error::success();
  if (Cause.empty())
    Cause = "exit status " + std::to_string(Status);
  return createStringError("'" + path::filename(Program) + "' failed (" +
                           Cause + ") while making '" + Output + "'");
}
