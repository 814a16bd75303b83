//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ParallelLinks.h"
#include "clang/Basic/ToolProcess.h"
#include <vector>

using namespace llvm;

Error clang::runLinks(JobPermits *Permits, size_t Count,
                      function_ref<Error(size_t)> Link) {
  Error All = Error::success();
  if (!Permits || Count < 2) {
    for (size_t Job = 0; Job != Count; ++Job)
      All = joinErrors(std::move(All), Link(Job));
    return All;
  }

  std::vector<std::optional<std::string>> Errors(Count);
  auto Run = [&](size_t Job, JobRedirects Streams) {
    ToolRedirection ForThisJob(Streams);
    Errors[Job].reset();
    if (Error Err = Link(Job))
      Errors[Job] = toString(std::move(Err));
    return !Errors[Job];
  };
  auto Report = [&](size_t Job, function_ref<void()> Finish) {
    Finish();
    if (const std::optional<std::string> &Message = Errors[Job])
      All = joinErrors(std::move(All), createStringError(*Message));
  };
  runJobs(std::vector<ScheduledJob>(Count), *Permits, Run, Report);
  return All;
}
