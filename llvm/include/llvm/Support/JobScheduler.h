//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Running jobs at once, with the output that running them in turn would give.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_SUPPORT_JOBSCHEDULER_H
#define LLVM_SUPPORT_JOBSCHEDULER_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Compiler.h"
#include <optional>

namespace llvm {

/// Permits for running jobs. The first job needs none.
class JobPermits {
public:
  virtual ~JobPermits() = default;
  virtual bool tryAcquire() = 0;
  virtual void release() = 0;
};

/// Lets a fixed number of jobs run at once.
class FixedJobPermits : public JobPermits {
public:
  explicit FixedJobPermits(unsigned Jobs) : Free(Jobs - 1) {}

  bool tryAcquire() override {
    if (Free == 0)
      return false;
    --Free;
    return true;
  }
  void release() override { ++Free; }

private:
  unsigned Free;
};

struct ScheduledJob {
  /// The earlier jobs that have to succeed first.
  SmallVector<size_t, 4> Needs;
  /// The earlier jobs that have to be over first, however they end.
  SmallVector<size_t, 4> After;
  /// Whether the job is left out once any earlier one has failed.
  bool StopsAtAnyFailure = false;
  /// Whether it writes files that the user sees. If so, it is not started while
  /// an earlier job could still fail and have it left out.
  bool LeavesFiles = false;
  /// Whether it runs alone, as a job that starts jobs of its own must.
  bool IsExclusive = false;
};

/// Where a job's tool is to read and write, as ExecuteAndWait takes it.
using JobRedirects = ArrayRef<std::optional<StringRef>>;

/// Runs those of \p Jobs that running them in turn would.
///
/// \p Run returns whether the job succeeded, and is mostly called on a thread
/// of its own. \p Report is called on the calling thread, in the order of the
/// jobs, and has to call its second argument. That prints what the job wrote to
/// its redirects, or runs the job there and then with none.
///
/// The latter is how a job runs if there is no thread or temporary file for it.
/// A job also runs again in that way if it failed and its message may have been
/// lost, as on a full disk.
LLVM_ABI void runJobs(
    ArrayRef<ScheduledJob> Jobs, JobPermits &Permits,
    function_ref<bool(size_t Job, JobRedirects)> Run,
    function_ref<void(size_t Job, function_ref<void()> PrintOutput)> Report);

} // namespace llvm

#endif // LLVM_SUPPORT_JOBSCHEDULER_H
