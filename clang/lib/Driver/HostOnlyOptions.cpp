//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "HostOnlyOptions.h"
#include "clang/Driver/ToolChain.h"
#include "llvm/Option/Arg.h"

using namespace clang;
using namespace clang::driver;
using llvm::opt::Arg;

// These tables hold names, so that they can list options that a release lacks.

static constexpr llvm::StringLiteral NotForAnyGPU[] = {
    // Hardening against attacks on a CPU's stack and branches.
    "fcf-protection=",
    "fzero-call-used-regs=",
    "mfunction-return=",
    "mstack-protector-guard=",
    "mstack-protector-guard-offset=",
    "mstack-protector-guard-reg=",
    "mstack-protector-guard-symbol=",
    // The host's ABI, instructions and libraries.
    "fextend-arguments=",
    "fveclib=",
    "mcmodel=",
    "mfpmath=",
    "mlong-double-64",
    "mlong-double-80",
    "mlong-double-128",
    "mno-outline-atomics",
    "moutline",
    "moutline-atomics",
    "mtls-dialect=",
    "mtls-size=",
    // Room for patching a running program.
    "fpatchable-function-entry=",
    "fxray-instrument",
    // Sections for the host's linker to lay out.
    "fbasic-block-address-map",
    "fno-basic-block-address-map",
    "fbasic-block-sections=",
    "fpartition-static-data-sections",
    "fsplit-machine-functions",
    // This goes with -flto, which is for the host too.
    "fvirtual-function-elimination",
};

/// These add ELF sections or directives, for which PTX has no syntax.
static constexpr llvm::StringLiteral NotForNVPTX[] = {
    "faddrsig",
    "fexperimental-call-graph-section",
    "fpseudo-probe-for-profiling",
    "fstack-size-section",
    "fsymbol-partition=",
    "gdwarf64",
};

bool driver::isInheritedFromHost(const ToolChain &TC, const Arg &A) {
  StringRef Origin = A.getBaseArg().getOption().getName();
  return TC.getTriple().isGPU() && TC.getAuxTriple() &&
         !Origin.starts_with("Xarch_") && !Origin.starts_with("Xopenmp-target");
}

bool driver::isHostOnlyOption(const ToolChain &TC, const Arg &A) {
  StringRef Name = A.getOption().getName();
  return isInheritedFromHost(TC, A) &&
         (llvm::is_contained(NotForAnyGPU, Name) ||
          (TC.getTriple().isNVPTX() && llvm::is_contained(NotForNVPTX, Name)));
}
