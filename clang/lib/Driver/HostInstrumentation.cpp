//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "HostInstrumentation.h"
#include "HostOnlyOptions.h"
#include "clang/Driver/ToolChain.h"
#include "llvm/Support/VirtualFileSystem.h"

using namespace clang;
using namespace clang::driver;

static constexpr llvm::StringLiteral NeedHostRuntime[] = {
    "coverage",
    "finstrument-function-entry-bare",
    "finstrument-functions",
    "finstrument-functions-after-inlining",
    "fmemory-profile",
    "fmemory-profile=",
    "fprofile-arcs",
    "fprofile-exclude-files=",
    "fprofile-filter-files=",
    "fsplit-stack",
    "ftest-coverage",
};

/// The options that turn on LLVM's own profiles, and those that go with them.
static constexpr llvm::StringLiteral NeedProfileRuntime[] = {
    "fcoverage-mapping",
    "fcoverage-mcdc",
    "fcs-profile-generate",
    "fcs-profile-generate=",
    "fprofile-continuous",
    "fprofile-generate",
    "fprofile-generate=",
    "fprofile-generate-cold-function-coverage",
    "fprofile-generate-cold-function-coverage=",
    "fprofile-instr-generate",
    "fprofile-instr-generate=",
    "ftemporal-profile",
};

bool driver::isHostInstrumentation(const ToolChain &TC,
                                   const llvm::opt::ArgList &Args,
                                   const llvm::opt::Arg &A, bool IsHIP) {
  if (!isInheritedFromHost(TC, A))
    return false;
  StringRef Name = A.getOption().getName();
  if (llvm::is_contained(NeedHostRuntime, Name))
    return true;
  // OpenMP's runtime collects a GPU's profile. HIP needs compiler-rt's for
  // that.
  return IsHIP && llvm::is_contained(NeedProfileRuntime, Name) &&
         !TC.getVFS().exists(TC.getCompilerRT(Args, "profile"));
}
