//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Giving a relocatable CUDA object the form that NVIDIA's tools read.
///
/// The new offload driver embeds device code in a section that only
/// clang-linker-wrapper knows. nvcc, and CMake on clang's behalf, run
/// nvlink on the host's objects, and it looks for a fat binary.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_RELOCATABLEFATBIN_H
#define LLVM_CLANG_LIB_DRIVER_RELOCATABLEFATBIN_H

#include "clang/Driver/Action.h"

namespace clang::driver {
class Compilation;

/// Returns the action that makes a fat binary of one source's \p DeviceCode, or
/// null if the object does not need one or cannot have one.
Action *makeRelocatableFatbin(Compilation &C, const ActionList &DeviceCode);

} // namespace clang::driver

#endif // LLVM_CLANG_LIB_DRIVER_RELOCATABLEFATBIN_H
