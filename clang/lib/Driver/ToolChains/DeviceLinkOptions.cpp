//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "DeviceLinkOptions.h"
#include "clang/Driver/Compilation.h"
#include "clang/Driver/Driver.h"
#include "clang/Driver/ToolChain.h"
#include "llvm/ADT/STLExtras.h"

using namespace clang;
using namespace clang::driver;
using namespace llvm::opt;
using tools::DeviceLinkOption;

static bool appliesTo(const DeviceLinkOption &Row, const llvm::Triple &Device) {
  switch (Row.For) {
  case DeviceLinkOption::AnyDevice:
    return true;
  case DeviceLinkOption::GPUs:
    return Device.isNVPTX() || Device.isAMDGPU();
  case DeviceLinkOption::AMDGPU:
    return Device.isAMDGPU();
  case DeviceLinkOption::NVPTX:
    return Device.isNVPTX();
  }
  llvm_unreachable("unknown devices");
}

const DeviceLinkOption *tools::findRow(ArrayRef<DeviceLinkOption> Table,
                                       const Arg &A,
                                       const llvm::Triple &Device) {
  const auto *Row = llvm::find_if(Table, [&](const DeviceLinkOption &Row) {
    return A.getOption().matches(Row.ID) && appliesTo(Row, Device);
  });
  return Row == Table.end() ? nullptr : Row;
}

void tools::renderForDevice(const ArgList &Args, const Arg &A,
                            const DeviceLinkOption &Row, const Twine &Device,
                            ArgStringList &WrapperArgs) {
  ArgStringList Words;
  if (Row.As)
    Words.push_back(Row.As);
  else
    A.render(Args, Words);
  StringRef Step = Row.To == DeviceLinkOption::Compiler ? "--device-compiler="
                                                        : "--device-linker=";
  for (StringRef Word : Words)
    WrapperArgs.push_back(Args.MakeArgString(Step + Device + "=" + Word));
}

static void forward(const ArgList &Args, ArrayRef<DeviceLinkOption> Table,
                    const llvm::Triple &Device, bool OnlyLinks,
                    ArgStringList &WrapperArgs) {
  for (const Arg *A : Args) {
    const DeviceLinkOption *Row = tools::findRow(Table, *A, Device);
    if (!Row)
      continue;
    A->claim();
    if (OnlyLinks || Row->When == DeviceLinkOption::Always)
      tools::renderForDevice(Args, *A, *Row, Device.str(), WrapperArgs);
  }
}

void tools::forwardToDeviceLink(Compilation &C, const ArgList &Args,
                                ArrayRef<DeviceLinkOption> Table,
                                ArgStringList &WrapperArgs) {
  bool OnlyLinks = true;
  for (Action::OffloadKind Kind : {Action::OFK_Cuda, Action::OFK_OpenMP,
                                   Action::OFK_HIP, Action::OFK_SYCL}) {
    for (const auto &[_, TC] : llvm::make_range(C.getOffloadToolChains(Kind))) {
      OnlyLinks = false;
      forward(C.getArgsForToolChain(TC, {}, Kind), Table, TC->getTriple(),
              /*OnlyLinks=*/false, WrapperArgs);
    }
  }

  // Only the wrapper will know which devices the objects are for.
  if (OnlyLinks)
    for (StringRef Device : {"nvptx64-nvidia-cuda", "amdgcn-amd-amdhsa"})
      forward(Args, Table, llvm::Triple(Device), OnlyLinks, WrapperArgs);
}
