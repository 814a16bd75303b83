//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Hashing what identifies a CUDA or HIP compilation unit.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_OFFLOADUNITID_H
#define LLVM_CLANG_LIB_DRIVER_OFFLOADUNITID_H

#include "clang/Basic/LLVM.h"
#include "llvm/Option/ArgList.h"
#include "llvm/Support/MD5.h"

namespace clang::driver {
class Compilation;

/// Adds to \p Hasher what tells the unit apart from the others in a program:
/// its path, its text and its options. Paths are hashed as the prefix maps
/// rewrite them, and options that cannot change the output are left out.
void hashUnit(llvm::MD5 &Hasher, StringRef InputFile,
              const llvm::opt::ArgList &Args);

/// Prefix maps can give the same ID to two units that differ only in their
/// headers. That matters with -fgpu-rdc, where the ID keeps apart the units'
/// static kernels and variables. For such a unit, this has clang list the text
/// that the host and the device read, and adds that to the ID in \p C's jobs.
void addHeadersToUnitIDs(Compilation &C);

} // namespace clang::driver

#endif // LLVM_CLANG_LIB_DRIVER_OFFLOADUNITID_H
