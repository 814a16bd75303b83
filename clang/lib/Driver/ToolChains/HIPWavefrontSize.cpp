//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "HIPWavefrontSize.h"
#include "AMDGPU.h"
#include "clang/Driver/Driver.h"

using namespace clang;
using namespace clang::driver;
using namespace llvm::opt;

static bool isVersionStated(const Driver &D,
                            const rocm::SearchOptions &Options) {
  std::optional<rocm::HIPInstallation> HIP = rocm::searchHIP(D, Options).Found;
  return !Options.Version.empty() || (HIP && HIP->Version);
}

static bool isDefinedByUser(StringRef Macro, const ArgList &Args) {
  for (const Arg *A :
       Args.filtered(options::OPT_D, options::OPT_Wp_COMMA,
                     options::OPT_Xpreprocessor, options::OPT_Xclang))
    for (StringRef Value : A->getValues()) {
      Value.consume_front("-D");
      if (Value.split('=').first == Macro)
        return true;
    }
  return false;
}

void rocm::defineWavefrontSize(const Driver &D, const SearchOptions &Options,
                               VersionTuple Version, const ArgList &Args,
                               ArgStringList &CC1Args) {
  if (Version >= VersionTuple(7) && isVersionStated(D, Options))
    return;
  StringRef GPU = Args.getLastArgValue(options::OPT_mcpu_EQ).split(':').first;
  // SPIR-V has no size until it is loaded.
  if (GPU == "amdgcnspirv")
    return;

  bool IsWave64 = toolchains::AMDGPUToolChain::isWave64(
      Args, llvm::AMDGPU::parseArchAMDGCN(GPU));
  for (StringRef Macro :
       {"__AMDGCN_WAVEFRONT_SIZE", "__AMDGCN_WAVEFRONT_SIZE__"})
    if (!isDefinedByUser(Macro, Args))
      CC1Args.push_back(
          Args.MakeArgString("-D" + Macro + (IsWave64 ? "=64" : "=32")));
}
