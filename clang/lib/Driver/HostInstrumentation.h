//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Keeping instrumentation out of a GPU's code if only the host has its
/// runtime.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_HOSTINSTRUMENTATION_H
#define LLVM_CLANG_LIB_DRIVER_HOSTINSTRUMENTATION_H

#include "llvm/Option/ArgList.h"

namespace clang::driver {
class ToolChain;

/// Returns whether \p A is inherited from the host, and would have the code for
/// \p TC call functions that a GPU does not have.
bool isHostInstrumentation(const ToolChain &TC, const llvm::opt::ArgList &Args,
                           const llvm::opt::Arg &A, bool IsHIP);

} // namespace clang::driver

#endif // LLVM_CLANG_LIB_DRIVER_HOSTINSTRUMENTATION_H
