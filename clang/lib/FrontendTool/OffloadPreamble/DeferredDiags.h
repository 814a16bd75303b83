//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Carrying deferred diagnostics through a precompiled header.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_FRONTENDTOOL_OFFLOADPREAMBLE_DEFERREDDIAGS_H
#define LLVM_CLANG_LIB_FRONTENDTOOL_OFFLOADPREAMBLE_DEFERREDDIAGS_H

#include "clang/Basic/LLVM.h"

namespace clang {
class FunctionDecl;
class Sema;
} // namespace clang

// A host-device function may call a host function, as long as it is never
// emitted for the device. Sema holds such an error back with the function, and
// a precompiled header does not store it.
namespace clang::preamble {

/// Moves the diagnostics that \p S holds back into attributes of their
/// functions, where they are stored. Returns false if one could not be rebuilt.
bool saveDeferredDiags(Sema &S);

/// Gives \p S the diagnostics saved with \p Function, which it has just read.
void restoreDeferredDiags(Sema &S, const FunctionDecl &Function);

} // namespace clang::preamble

#endif // LLVM_CLANG_LIB_FRONTENDTOOL_OFFLOADPREAMBLE_DEFERREDDIAGS_H
