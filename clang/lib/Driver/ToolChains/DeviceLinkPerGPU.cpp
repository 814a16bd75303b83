//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "DeviceLinkPerGPU.h"
#include "clang/Driver/Compilation.h"
#include "clang/Driver/Driver.h"
#include "clang/Driver/ToolChain.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace clang;
using namespace clang::driver;
using namespace llvm::opt;
using tools::DeviceLinkOption;

/// Returns the GPU that \p A was given for, if it was given for only one.
static StringRef getGPU(const Arg &A, const ToolChain &TC) {
  const Arg *Given = &A;
  while (&Given->getBaseArg() != Given)
    Given = &Given->getBaseArg();
  if (!Given->getOption().matches(options::OPT_Xarch__) ||
      Given->getValue() == TC.getArchName())
    return "";
  return Given->getValue();
}

static void forward(const ArgList &Args, const ToolChain &TC,
                    ArrayRef<DeviceLinkOption> Table,
                    ArgStringList &WrapperArgs) {
  std::string Device;
  llvm::SmallPtrSet<const DeviceLinkOption *, 4> Overridden;
  for (const Arg *A : Args) {
    StringRef GPU = getGPU(*A, TC);
    if (!GPU.empty())
      Device = TC.getTriple().str() + "-" + GPU.str();
    if (!GPU.empty() && A->getOption().matches(options::OPT_Zlinker_input))
      WrapperArgs.push_back(Args.MakeArgString("--device-linker=" + Device +
                                               "=" + A->getValue()));

    const DeviceLinkOption *Row = tools::findRow(Table, *A, TC.getTriple());
    if (Row && !GPU.empty())
      Overridden.insert(Row);
    // A later option for all GPUs is repeated, so that it still wins.
    if (Row && Overridden.contains(Row))
      tools::renderForDevice(Args, *A, *Row, Device, WrapperArgs);
  }
}

void tools::forwardToOneGPU(Compilation &C, const Action &Link,
                            ArrayRef<DeviceLinkOption> Table,
                            ArgStringList &WrapperArgs) {
  if (!C.getArgs().hasArgNoClaim(options::OPT_Xarch__))
    return;
  llvm::SmallPtrSet<const ArgList *, 8> Done;
  llvm::SmallSetVector<const Action *, 16> Actions;
  Actions.insert(&Link);
  for (size_t I = 0; I != Actions.size(); ++I) {
    // The output of another wrapper is already device-linked.
    if (I != 0 && isa<LinkerWrapperJobAction>(Actions[I]))
      continue;
    Actions.insert_range(Actions[I]->inputs());
    if (const auto *Offload = dyn_cast<OffloadAction>(Actions[I]))
      Offload->doOnEachDeviceDependence(
          [&](Action *A, const ToolChain *TC, auto GPU) {
            if (!TC->getTriple().isGPU())
              return;
            const ArgList &Args =
                C.getArgsForToolChain(TC, GPU, A->getOffloadingDeviceKind());
            if (Done.insert(&Args).second)
              forward(Args, *TC, Table, WrapperArgs);
          });
  }
}
