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

#ifndef LLVM_CLANG_BASIC_JOBSCHEDULER_H
#define LLVM_CLANG_BASIC_JOBSCHEDULER_H

#include "clang/Basic/LLVM.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include <optional>

namespace clang {

/// Limits how many jobs run at once: each job beyond the first holds a permit.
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
  /// The earlier jobs that have to finish first, whether or not they succeed.
  SmallVector<size_t, 4> After;
  /// Whether the job is skipped once any earlier one has failed.
  bool StopsAtAnyFailure = false;
  /// Whether it writes files that the user sees. If so, it does not start until
  /// it is certain that no earlier failure will have it skipped.
  bool LeavesFiles = false;
  /// Whether it runs alone, as a job that starts jobs of its own must.
  bool IsExclusive = false;
};

/// The files for a job's stdin, stdout and stderr, as ExecuteAndWait takes
/// them.
using JobRedirects = ArrayRef<std::optional<StringRef>>;

/// Runs \p Jobs in parallel, skipping those that a serial run would skip.
///
/// \p Run returns whether the job succeeded, and is mostly called on a thread
/// of its own. \p Report is called on the calling thread, in the order of the
/// jobs, and has to call its second argument. That prints what the job wrote to
/// its redirects, or runs the job there and then with none.
///
/// The latter is how a job runs if there is no thread or temporary file for it.
/// A job also runs again in that way if it failed and its message may have been
/// lost, as on a full disk.
void runJobs(
    ArrayRef<ScheduledJob> Jobs, JobPermits &Permits,
    llvm::function_ref<bool(size_t Job, JobRedirects)> Run,
    llvm::function_ref<void(size_t Job, llvm::function_ref<void()> PrintOutput)>
        Report);

} // namespace clang

#endif // LLVM_CLANG_BASIC_JOBSCHEDULER_H
