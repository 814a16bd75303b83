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

#ifndef LLVM_CLANG_BASIC_JOBSERVERPERMITS_H
#define LLVM_CLANG_BASIC_JOBSERVERPERMITS_H

#include "clang/Basic/JobScheduler.h"
#include "clang/Basic/LLVM.h"
#include <memory>

namespace clang {

/// Returns permits that are the tokens of the jobserver that MAKEFLAGS names.
/// If that cannot be used there are none, so jobs run one at a time.
std::unique_ptr<JobPermits> createJobserverPermits();

} // namespace clang

#endif // LLVM_CLANG_BASIC_JOBSERVERPERMITS_H
