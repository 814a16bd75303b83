//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Permits for a JobScheduler that are the tokens of GNU make's jobserver.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_SUPPORT_JOBSERVERPERMITS_H
#define LLVM_SUPPORT_JOBSERVERPERMITS_H

#include "llvm/Support/JobScheduler.h"
#include "llvm/Support/Jobserver.h"
#include "llvm/Support/Process.h"
#include <vector>

namespace llvm {

/// Without a jobserver there are none, so jobs run one at a time.
class JobserverPermits : public JobPermits {
public:
  JobserverPermits() {
    // Under 'make -j1' there is no jobserver, which deserves no warning.
    if (StringRef(sys::Process::GetEnv("MAKEFLAGS").value_or(""))
            .contains("--jobserver-"))
      Client = JobserverClient::getInstance();
    // The slot that make started this process in, which is the first job's.
    tryAcquireSlot();
  }

  ~JobserverPermits() override {
    while (!Held.empty())
      releaseSlot();
  }

  bool tryAcquire() override { return tryAcquireSlot(); }
  void release() override { releaseSlot(); }

private:
  bool tryAcquireSlot() {
    JobSlot Slot = Client ? Client->tryAcquire() : JobSlot();
    if (!Slot.isValid())
      return false;
    Held.push_back(std::move(Slot));
    return true;
  }

  void releaseSlot() {
    Client->release(std::move(Held.back()));
    Held.pop_back();
  }

  JobserverClient *Client = nullptr;
  std::vector<JobSlot> Held;
};

} // namespace llvm

#endif // LLVM_SUPPORT_JOBSERVERPERMITS_H
