//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Keeping the build directory out of the bitcode that is embedded for a
/// device.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_TOOLS_DRIVER_DEVICESOURCENAME_H
#define LLVM_CLANG_TOOLS_DRIVER_DEVICESOURCENAME_H

namespace clang {
class CompilerInvocation;

/// If \p Invocation compiles for an offloading device, has the prefix maps of
/// debug information apply to the module's source file name too.
void remapDeviceSourceName(CompilerInvocation &Invocation);

} // namespace clang

#endif // LLVM_CLANG_TOOLS_DRIVER_DEVICESOURCENAME_H
