//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The linkage of the symbols that are named after the ID of a CUDA or HIP
/// unit.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_TOOLS_DRIVER_UNITIDSYMBOLS_H
#define LLVM_CLANG_TOOLS_DRIVER_UNITIDSYMBOLS_H

namespace clang {
class CompilerInvocation;

/// With a prefix map, two units of one program can have the same ID. This has
/// the link fail only if that would mix up their code:
///
/// - HIP's marker of a unit, which nothing refers to, becomes weak.
/// - A static kernel or variable that is named after the ID, so that the host
///   can find it, becomes strong. The linker would silently keep only one.
void prepareForEqualUnitIDs(CompilerInvocation &Invocation);

} // namespace clang

#endif // LLVM_CLANG_TOOLS_DRIVER_UNITIDSYMBOLS_H
