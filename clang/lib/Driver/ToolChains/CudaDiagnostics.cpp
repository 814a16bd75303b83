//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "CudaDiagnostics.h"
#include "clang/Driver/Driver.h"

using namespace clang;
using namespace clang::driver;
using namespace llvm::opt;

void cuda::reportMissing(const Driver &D, const ArgList &Args,
                         bool NeedsHeaders, StringRef GpuArch) {
  if (!sdk::isFirstReport("no CUDA"))
    return;
  std::string What = "libdevice for " + GpuArch.str();
  std::string Options = sdk::quoteOption(D, "-nocudalib");
  if (NeedsHeaders) {
    What = "CUDA installation";
    Options = sdk::quoteOption(D, "-nocudainc") + " and " + Options;
  }
  std::string Without = "pass " + Options + " to build without it";

  if (const Arg *A = Args.getLastArg(options::OPT_cuda_path_EQ))
    sdk::error(D, "cannot find " + What + " in '" + A->getValue() +
                      "'; correct that path, or " + Without);
  else
    sdk::error(D, "cannot find " + What +
                      "; provide its path via '--cuda-path', or " + Without);
  llvm::Triple Host = sdk::getHostTriple(D.getTargetTriple());
  sdk::noteRejections(D, findToolkit(D, Host, Args).Rejected);
}
