//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Keeping from a device linker the -mllvm options that it would reject.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_DEVICELINKLLVMOPTIONS_H
#define LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_DEVICELINKLLVMOPTIONS_H

#include "clang/Basic/LLVM.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Option/ArgList.h"

namespace clang::driver::tools {

/// Returns the values of -mllvm in \p Args that only the compiler knows:
/// clang's own options, and those of plugins that the linker does not load.
///
/// \param OnlyLinks Whether the command compiles nothing. No compile has then
///        checked the options, so any that the link does not know is returned.
/// \param LoadsPassPlugins Whether the linker loads those of -fpass-plugin.
llvm::StringSet<> findCompilerOnlyOptions(const llvm::opt::ArgList &Args,
                                          bool OnlyLinks,
                                          bool LoadsPassPlugins);

/// Removes those options from \p WrapperArgs, a command line for
/// clang-linker-wrapper.
void dropCompilerOnlyOptions(const llvm::opt::ArgList &Args, bool OnlyLinks,
                             llvm::opt::ArgStringList &WrapperArgs);

} // namespace clang::driver::tools

#endif // LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_DEVICELINKLLVMOPTIONS_H
