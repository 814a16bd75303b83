//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "clang/Basic/JobScheduler.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/raw_ostream.h"
#include "gtest/gtest.h"
#include <atomic>
#include <random>
#include <thread>

using namespace clang;
using namespace llvm;

/// Returns the jobs that a serial run reaches, if those in \p Fails fail.
static std::vector<size_t> runInTurn(ArrayRef<ScheduledJob> Jobs,
                                     const std::vector<bool> &Fails) {
  std::vector<size_t> Reached;
  std::vector<bool> Succeeded(Jobs.size());
  bool AnyFailed = false;
  for (auto [Job, Plan] : enumerate(Jobs)) {
    if ((AnyFailed && Plan.StopsAtAnyFailure) ||
        !all_of(Plan.Needs, [&](size_t Other) { return Succeeded[Other]; }))
      continue;
    Reached.push_back(Job);
    Succeeded[Job] = !Fails[Job];
    AnyFailed |= Fails[Job];
  }
  return Reached;
}

namespace {

TEST(JobSchedulerTest, AnyGraphRunsAsItWouldInTurn) {
  std::mt19937 Random(1); // NOLINT(bugprone-random-generator-seed)
  for (int Round = 0; Round < 200; ++Round) {
    std::vector<ScheduledJob> Jobs(1 + Random() % 20);
    std::vector<bool> Fails(Jobs.size());
    for (auto [Job, Plan] : enumerate(Jobs)) {
      Fails[Job] = Random() % 10 == 0;
      Plan.IsExclusive = Random() % 8 == 0;
      Plan.LeavesFiles = Random() % 2;
      Plan.StopsAtAnyFailure = Random() % 3 == 0;
      for (unsigned Count = Job ? Random() % 3 : 0; Count != 0; --Count)
        (Random() % 2 ? Plan.Needs : Plan.After).push_back(Random() % Job);
      for (size_t Earlier : Plan.Needs)
        Plan.StopsAtAnyFailure |= Jobs[Earlier].StopsAtAnyFailure;
    }
    unsigned Limit = 1 + Random() % 4;
    std::vector<size_t> Expected = runInTurn(Jobs, Fails);

    FixedJobPermits Permits(Limit);
    std::vector<std::atomic<bool>> Ended(Jobs.size());
    std::atomic<unsigned> Running = 0;
    std::vector<size_t> Reported;
    runJobs(
        Jobs, Permits,
        [&](size_t Job, JobRedirects Redirects) {
          ++Running;
          EXPECT_TRUE(!Jobs[Job].LeavesFiles || is_contained(Expected, Job));
          for (size_t Earlier : Jobs[Job].Needs)
            EXPECT_TRUE(Ended[Earlier] && !Fails[Earlier]);
          for (size_t Earlier : Jobs[Job].After)
            EXPECT_TRUE(Ended[Earlier] || !is_contained(Expected, Earlier));
          std::this_thread::sleep_for(std::chrono::microseconds(Job % 3 * 200));
          EXPECT_LE(Running--, Redirects.empty() ? 1 : Limit);
          EXPECT_TRUE(Redirects.empty() || !Jobs[Job].IsExclusive);
          // Half of the failures are silent, and so are run again.
          if (Fails[Job] && Job % 2 && !Redirects.empty()) {
            std::error_code EC;
            raw_fd_ostream(Redirects[2].value_or(""), EC) << '\n';
          }
          Ended[Job] = true;
          return !Fails[Job];
        },
        [&](size_t Job, function_ref<void()> Finish) {
          Finish();
          Reported.push_back(Job);
        });

    EXPECT_EQ(Reported, Expected);
    // Every permit has come back.
    for (unsigned Count = 1; Count != Limit; ++Count)
      EXPECT_TRUE(Permits.tryAcquire());
    EXPECT_FALSE(Permits.tryAcquire());
  }
}

} // namespace
