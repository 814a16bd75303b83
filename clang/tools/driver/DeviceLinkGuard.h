//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Making a link fail if it would lose an object's kernels.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_TOOLS_DRIVER_DEVICELINKGUARD_H
#define LLVM_CLANG_TOOLS_DRIVER_DEVICELINKGUARD_H

namespace clang {
class CompilerInvocation;

/// If the object of \p Invocation embeds device code that still has to be
/// linked, has it refer to a symbol that only clang-linker-wrapper defines.
void guardDeviceLink(CompilerInvocation &Invocation);

} // namespace clang

#endif // LLVM_CLANG_TOOLS_DRIVER_DEVICELINKGUARD_H
