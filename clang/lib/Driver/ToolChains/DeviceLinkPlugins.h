//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Making pass plugins and their options work in the linkers for GPUs.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_DEVICELINKPLUGINS_H
#define LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_DEVICELINKPLUGINS_H

#include "clang/Basic/LLVM.h"
#include "llvm/Option/ArgList.h"

namespace clang::driver::tools {

/// Rewrites \p LinkArgs, a command line for lld or clang-nvlink-wrapper.
///
/// Each way of naming a link-time plugin or pipeline becomes the one that both
/// understand, once. Both parse LLVM's options before they load plugins, so
/// every plugin, those of -fpass-plugin in \p Args included, is also loaded
/// ahead of those options. That registers its options and runs no pass.
///
/// \p LoadPrefix passes an option to LLVM, in the way the linker parses first.
void adaptPluginArgs(const llvm::opt::ArgList &Args, StringRef LoadPrefix,
                     llvm::opt::ArgStringList &LinkArgs);

} // namespace clang::driver::tools

#endif // LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_DEVICELINKPLUGINS_H
