//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "CudaDroppedGPUs.h"
#include "Cuda.h"
#include "CudaRelease.h"
#include "clang/Driver/Driver.h"

using namespace clang;
using namespace clang::driver;
using namespace llvm::opt;

static const CudaInstallationDetector &getToolkit(const ToolChain &TC) {
  return static_cast<const toolchains::NVPTXToolChain &>(TC).CudaInstallation;
}

/// A command that does without the toolkit's headers or libdevice is usually
/// meant to give the same result whichever toolkit happens to be installed.
static bool dependsOnToolkit(const ToolChain &TC, const ArgList &Args) {
  return Args.hasArg(options::OPT_cuda_path_EQ) ||
         (TC.getAuxTriple() &&
          Args.hasFlag(options::OPT_offload_inc, options::OPT_no_offload_inc,
                       true) &&
          Args.hasFlag(options::OPT_offloadlib, options::OPT_no_offloadlib,
                       true));
}

static bool isDropped(const ToolChain &TC, const ArgList &Args,
                      OffloadArch Arch) {
  // sm_101 was renamed to sm_110.
  bool IsOld = (Arch >= OffloadArch::SM_50 && Arch < OffloadArch::SM_75) ||
               StringRef(OffloadArchToString(Arch)).starts_with("sm_101");
  return dependsOnToolkit(TC, Args) && IsOld && getToolkit(TC).isValid() &&
         cuda::getRelease(TC.getDriver(), getToolkit(TC)) >= VersionTuple(13);
}

OffloadArch cuda::getDefaultArch(const ToolChain &TC, const ArgList &Args) {
  return TC.getTriple().isNVPTX() &&
                 isDropped(TC, Args, OffloadArch::CudaDefault)
             ? OffloadArch::SM_75
             : OffloadArch::CudaDefault;
}

void cuda::checkArch(const ToolChain &TC, const ArgList &Args,
                     OffloadArch Arch) {
  const CudaInstallationDetector &Toolkit = getToolkit(TC);
  if (!isDropped(TC, Args, Arch))
    Toolkit.CheckCudaVersionSupportsArch(Arch);
  else if (sdk::isFirstReport(Twine("dropped ") + OffloadArchToString(Arch)))
    TC.getDriver().Diag(diag::err_drv_cuda_version_unsupported)
        << OffloadArchToString(Arch)
        << CudaVersionToString(MinVersionForOffloadArch(Arch)) << "12.9"
        << Toolkit.getInstallPath() << describeRelease(TC.getDriver(), Toolkit);
}
