//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Linking the device code when a link is given the options of its compiles.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_IMPLIEDDEVICELINK_H
#define LLVM_CLANG_LIB_DRIVER_IMPLIEDDEVICELINK_H

#include "clang/Driver/Types.h"
#include "llvm/Option/ArgList.h"

namespace clang::driver {
class Compilation;

/// Returns whether a command links relocatable code for an AMD GPU and compiles
/// none, and so means what --hip-link does.
bool impliesHIPLink(
    const llvm::opt::ArgList &Args,
    llvm::ArrayRef<std::pair<types::ID, const llvm::opt::Arg *>> Inputs);

/// Returns whether \p C links relocatable device code that no offloading tool
/// chain is there to link, and so means what --offload-link does.
bool impliesOffloadLink(const Compilation &C);

} // namespace clang::driver

#endif // LLVM_CLANG_LIB_DRIVER_IMPLIEDDEVICELINK_H
