//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Giving a relocatable CUDA object the sections and the constructor of nvcc's.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_TOOLS_DRIVER_NVLINKREGISTRATION_H
#define LLVM_CLANG_TOOLS_DRIVER_NVLINKREGISTRATION_H

namespace clang {
class CompilerInvocation;

/// If one of the files that \p Invocation embeds is a CUDA fat binary, has the
/// object offer that to nvlink, and register its kernels through the stub that
/// such a link defines.
void registerForNVLink(CompilerInvocation &Invocation);

} // namespace clang

#endif // LLVM_CLANG_TOOLS_DRIVER_NVLINKREGISTRATION_H
