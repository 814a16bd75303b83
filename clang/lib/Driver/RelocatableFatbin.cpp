//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "RelocatableFatbin.h"
#include "clang/Driver/Compilation.h"
#include "clang/Driver/Driver.h"

using namespace clang;
using namespace clang::driver;

Action *driver::makeRelocatableFatbin(Compilation &C,
                                      const ActionList &DeviceCode) {
  // Only an object that the user gets can come before nvlink, which cannot read
  // the bitcode of -foffload-lto.
  const llvm::opt::ArgList &Args = C.getArgs();
  if (C.getActiveOffloadKinds() != Action::OFK_Cuda ||
      !Args.hasArg(options::OPT_c) ||
      Args.hasArg(options::OPT_offload_new_driver) ||
      llvm::any_of(DeviceCode,
                   [](Action *A) { return A->getType() != types::TY_Object; }))
    return nullptr;

  ActionList Images;
  for (Action *ForOneGPU : DeviceCode)
    cast<OffloadAction>(ForOneGPU)->doOnEachDeviceDependence(
        [&](Action *Cubin, const ToolChain *TC, auto Arch) {
          OffloadAction::DeviceDependences CubinAndPTX;
          for (Action *Image : {Cubin, Cubin->getInputs().front()})
            CubinAndPTX.add(*Image, *TC, Arch, Action::OFK_Cuda);
          Images.push_back(
              C.MakeAction<OffloadAction>(CubinAndPTX, types::TY_Object));
        });
  return C.MakeAction<LinkJobAction>(Images, types::TY_CUDA_FATBIN);
}
