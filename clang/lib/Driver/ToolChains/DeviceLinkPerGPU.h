//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Handing the options of -Xarch_<gpu> to the link for that GPU.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_DEVICELINKPERGPU_H
#define LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_DEVICELINKPERGPU_H

#include "DeviceLinkOptions.h"

namespace clang::driver {
class Action;
} // namespace clang::driver

namespace clang::driver::tools {

/// Appends to \p WrapperArgs, the command line of \p Link, each option in
/// \p Table and each linker option that -Xarch_ gives to a GPU which \p Link
/// compiles for. The wrapper knows that GPU as <triple>-<gpu>.
void forwardToOneGPU(Compilation &C, const Action &Link,
                     ArrayRef<DeviceLinkOption> Table,
                     llvm::opt::ArgStringList &WrapperArgs);

} // namespace clang::driver::tools

#endif // LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_DEVICELINKPERGPU_H
