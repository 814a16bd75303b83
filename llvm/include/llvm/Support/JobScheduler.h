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
  SmallVector<size_t, 4> After;
  /// Whether it runs alone, as a job that starts jobs of its own must.
  bool IsExclusive = false;
};

/// Where a job's tool is to read and write, as ExecuteAndWait takes it.
using JobRedirects = ArrayRef<std::optional<StringRef>>;

/// Runs \p Jobs, and starts no more once one has failed.
///
/// \p Run is called on a thread of its own, and returns whether the job
/// succeeded. \p Report is called on the calling thread, in the order of the
/// jobs and up to the first that failed; what the job wrote to its redirects
/// is printed when it calls its second argument.
LLVM_ABI void runJobs(
    ArrayRef<ScheduledJob> Jobs, JobPermits &Permits,
    function_ref<bool(size_t Job, JobRedirects)> Run,
    function_ref<void(size_t Job, function_ref<void()> PrintOutput)> Report);

} // namespace llvm

#endif // LLVM_SUPPORT_JOBSCHEDULER_H
