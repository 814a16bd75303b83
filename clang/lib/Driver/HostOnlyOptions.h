//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Keeping the options that mean something only on the host from a GPU's
/// passes.
///
/// An offloading command has one set of options for the host and every GPU.
/// Build systems and distros write them for the host.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_HOSTONLYOPTIONS_H
#define LLVM_CLANG_LIB_DRIVER_HOSTONLYOPTIONS_H

namespace llvm::opt {
class Arg;
} // namespace llvm::opt

namespace clang::driver {
class ToolChain;

/// Returns whether \p TC is for a GPU that the host offloads to, and the user
/// gave \p A to the whole command and not to that GPU, as with -Xarch_device.
bool isInheritedFromHost(const ToolChain &TC, const llvm::opt::Arg &A);

/// Returns whether \p A is inherited, and is an option that the GPU would
/// reject, or that its assembler would.
bool isHostOnlyOption(const ToolChain &TC, const llvm::opt::Arg &A);

} // namespace clang::driver

#endif // LLVM_CLANG_LIB_DRIVER_HOSTONLYOPTIONS_H
