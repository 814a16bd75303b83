//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Running the independent jobs of an offloading compilation at once.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_OFFLOADJOBS_H
#define LLVM_CLANG_LIB_DRIVER_OFFLOADJOBS_H

#include "clang/Basic/JobScheduler.h"
#include "clang/Basic/LLVM.h"
#include "llvm/ADT/SmallVector.h"

namespace clang::driver {
class Command;
class Compilation;

/// Reports an --offload-jobs that is neither a positive number nor "jobserver".
void checkOffloadJobs(const Compilation &C);

/// Runs the jobs of \p C, as many at once as \p Permits allows. Files and
/// diagnostics are those of a serial run, also when some jobs fail.
///
/// \returns false, having run nothing, if these jobs have to run in turn.
bool executeJobsAtOnce(
    Compilation &C, JobPermits &Permits,
    SmallVectorImpl<std::pair<int, const Command *>> &FailingCommands);

} // namespace clang::driver

#endif // LLVM_CLANG_LIB_DRIVER_OFFLOADJOBS_H
