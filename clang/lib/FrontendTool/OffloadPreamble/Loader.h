//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Having a compile read a precompiled header as if it had parsed the text.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_FRONTENDTOOL_OFFLOADPREAMBLE_LOADER_H
#define LLVM_CLANG_LIB_FRONTENDTOOL_OFFLOADPREAMBLE_LOADER_H

#include "Entry.h"
#include "Includes.h"
#include "clang/FrontendTool/OffloadPreamble.h"

namespace clang::preamble {

/// Returns the path of the empty source that headers are built from.
std::string getEmptySourcePath();

/// Adds that source, and the header \p PCH, to \p Base.
IntrusiveRefCntPtr<llvm::vfs::FileSystem>
withPreambleFiles(IntrusiveRefCntPtr<llvm::vfs::FileSystem> Base,
                  StringRef PCH);

/// Has \p Clang load the header of \p E, whose storage must outlive it, in
/// place of the wrapper and of the \p Includes that its source starts with.
void loadFromMemory(CompilerInstance &Clang, const Entry &E,
                    const LeadingIncludes &Includes,
                    FileSystemSetter SetFileSystem);

} // namespace clang::preamble

#endif // LLVM_CLANG_LIB_FRONTENDTOOL_OFFLOADPREAMBLE_LOADER_H
