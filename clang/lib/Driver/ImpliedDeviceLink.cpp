//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ImpliedDeviceLink.h"
#include "clang/Driver/Compilation.h"
#include "clang/Driver/Driver.h"
#include "clang/Driver/ToolChain.h"

using namespace clang;
using namespace clang::driver;
using namespace llvm::opt;

static bool isRelocatable(const ArgList &Args) {
  return Args.hasFlagNoClaim(options::OPT_fgpu_rdc, options::OPT_fno_gpu_rdc,
                             false);
}

static bool namesAMDGPU(const Arg *A) {
  return llvm::any_of(A->getValues(), [](StringRef Arch) {
    return Arch.starts_with("gfx") || Arch.starts_with("amdgcn");
  });
}

bool driver::impliesHIPLink(
    const ArgList &Args, ArrayRef<std::pair<types::ID, const Arg *>> Inputs) {
  // Each of these has asked for another kind of link, or for none.
  if (!isRelocatable(Args) ||
      Args.hasArgNoClaim(options::OPT_offload_link, options::OPT_fopenmp,
                         options::OPT_fopenmp_EQ, options::OPT_fsycl,
                         options::OPT_Action_Group, options::OPT_M,
                         options::OPT_MM))
    return false;
  return llvm::any_of(Args.filtered(options::OPT_offload_arch_EQ),
                      namesAMDGPU) &&
         llvm::none_of(Inputs,
                       [](auto Input) { return types::isCuda(Input.first); });
}

bool driver::impliesOffloadLink(const Compilation &C) {
  return isRelocatable(C.getArgs()) &&
         !C.isOffloadingHostKind(Action::OFK_HIP) &&
         !C.getDefaultToolChain().getTriple().isGPU();
}
