//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Handing the driver's options to the steps of a device link.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_DEVICELINKOPTIONS_H
#define LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_DEVICELINKOPTIONS_H

#include "clang/Basic/LLVM.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Option/ArgList.h"
#include "llvm/TargetParser/Triple.h"

namespace clang::driver {
class Compilation;
} // namespace clang::driver

namespace clang::driver::tools {

/// One of the driver's options, and where in a device link it belongs.
struct DeviceLinkOption {
  enum Step {
    /// The clang that the linker wrapper runs for each device.
    Compiler,
    /// The linker that that clang runs.
    Linker,
  };
  enum Devices { AnyDevice, GPUs, AMDGPU, NVPTX };
  enum Commands {
    Always,
    /// Only if the command compiles nothing for a device. Otherwise the
    /// option arrives among those of the device's tool chain.
    LinkOnly,
  };

  /// An option, or a group of them.
  unsigned ID;
  Step To;
  Devices For;
  Commands When = Always;
  /// What the step is given, if not the option itself.
  const char *As = nullptr;
};

/// Returns the row of \p Table that takes \p A to \p Device, or null.
const DeviceLinkOption *findRow(ArrayRef<DeviceLinkOption> Table,
                                const llvm::opt::Arg &A,
                                const llvm::Triple &Device);

/// Appends to \p WrapperArgs what takes \p A to the step that \p Row names.
void renderForDevice(const llvm::opt::ArgList &Args, const llvm::opt::Arg &A,
                     const DeviceLinkOption &Row, const Twine &Device,
                     llvm::opt::ArgStringList &WrapperArgs);

/// Appends to \p WrapperArgs, a command line for clang-linker-wrapper, each
/// option that has a row in \p Table.
void forwardToDeviceLink(Compilation &C, const llvm::opt::ArgList &Args,
                         ArrayRef<DeviceLinkOption> Table,
                         llvm::opt::ArgStringList &WrapperArgs);

} // namespace clang::driver::tools

#endif // LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_DEVICELINKOPTIONS_H
