//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/Support/JobScheduler.h"
#include "llvm/ADT/STLExtras.h"
#include "gtest/gtest.h"
#include <atomic>
#include <random>
#include <thread>

using namespace llvm;

namespace {

TEST(JobSchedulerTest, AnyGraphKeepsItsOrderAndItsLimit) {
  std::mt19937 Random(1); // NOLINT(bugprone-random-generator-seed)
  for (int Round = 0; Round < 50; ++Round) {
    std::vector<ScheduledJob> Jobs(1 + Random() % 20);
    for (size_t Job = 1; Job != Jobs.size(); ++Job) {
      Jobs[Job].IsExclusive = Random() % 8 == 0;
      for (unsigned Count = Random() % 3; Count != 0; --Count)
        Jobs[Job].After.push_back(Random() % Job);
    }
    unsigned Limit = 1 + Random() % 4;
    size_t Failing = Random() % (2 * Jobs.size());

    FixedJobPermits Permits(Limit);
    std::vector<std::atomic<bool>> Succeeded(Jobs.size());
    std::atomic<unsigned> Running = 0;
    std::vector<size_t> Reported;
    runJobs(
        Jobs, Permits,
        [&](size_t Job, JobRedirects) {
          ++Running;
          for (size_t Earlier : Jobs[Job].After)
            EXPECT_TRUE(Succeeded[Earlier]);
          std::this_thread::sleep_for(std::chrono::microseconds(Job % 3 * 200));
          EXPECT_LE(Running--, Jobs[Job].IsExclusive ? 1 : Limit);
          Succeeded[Job] = Job != Failing;
          return Job != Failing;
        },
        [&](size_t Job, function_ref<void()>) { Reported.push_back(Job); });

    EXPECT_TRUE(is_sorted(Reported));
    if (Failing < Jobs.size())
      EXPECT_EQ(Reported.back(), Failing);
    else
      EXPECT_EQ(Reported.size(), Jobs.size());
    // Every permit has come back.
    for (unsigned Count = 1; Count != Limit; ++Count)
      EXPECT_TRUE(Permits.tryAcquire());
    EXPECT_FALSE(Permits.tryAcquire());
  }
}

} // namespace
