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

#include "llvm/Support/Compiler.h"
#include "llvm/Support/JobScheduler.h"
#include <memory>

namespace llvm {

/// Returns permits that are the tokens of the jobserver that MAKEFLAGS names.
/// If that cannot be used there are none, so jobs run one at a time.
LLVM_ABI std::unique_ptr<JobPermits> createJobserverPermits();

} // namespace llvm

#endif // LLVM_SUPPORT_JOBSERVERPERMITS_H
