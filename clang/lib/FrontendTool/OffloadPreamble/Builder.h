//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Precompiling the runtime wrapper of a CUDA or HIP pass, in memory.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_FRONTENDTOOL_OFFLOADPREAMBLE_BUILDER_H
#define LLVM_CLANG_LIB_FRONTENDTOOL_OFFLOADPREAMBLE_BUILDER_H

#include "Entry.h"
#include "clang/FrontendTool/OffloadPreamble.h"

namespace clang {
class CompilerInvocation;
} // namespace clang

namespace clang::preamble {

/// Precompiles the headers that \p Original includes from its command line,
/// followed by \p Directives. The entry has no header if using one would change
/// the output.
Entry buildEntry(const CompilerInvocation &Original, StringRef Directives,
                 FileSystemSetter SetFileSystem);

} // namespace clang::preamble

#endif // LLVM_CLANG_LIB_FRONTENDTOOL_OFFLOADPREAMBLE_BUILDER_H
