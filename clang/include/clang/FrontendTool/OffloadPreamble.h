//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Keeping the runtime wrapper that every CUDA or HIP pass includes as a
/// precompiled header, in the directory named by CLANG_OFFLOAD_PREAMBLE_CACHE.
///
/// Before cc1 parses anything, useCache() takes these steps. The files that are
/// named are in lib/FrontendTool/OffloadPreamble.
///
/// 1. Key.h decides whether the options allow a precompiled header, and names
///    the entry for them. Includes.h finds the system headers at the top of the
///    source, which a second, larger entry may hold too.
/// 2. Entry.h reads that entry, and checks every file that went into it.
/// 3. If there is none, or a file has changed, Builder.h makes it. It refuses
///    headers that leave state which a precompiled header forgets: see
///    Pragmas.h and Numbering.h. It also compares the IR of the text with that
///    of the result, which Emission.h records.
/// 4. Loader.h has the compile read the entry in place of the text, and hands
///    its definitions to code generation in source order. DeferredDiags.h
///    brings back the errors that Sema was holding back.
///
/// If any step fails, the compile parses the text as it would without a cache.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_FRONTENDTOOL_OFFLOADPREAMBLE_H
#define LLVM_CLANG_FRONTENDTOOL_OFFLOADPREAMBLE_H

#include "clang/Basic/LLVM.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/IntrusiveRefCntPtr.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace llvm::vfs {
class FileSystem;
} // namespace llvm::vfs

namespace clang {
class CompilerInstance;
} // namespace clang

namespace clang::preamble {

/// Makes a compiler instance read its files through a file system.
using FileSystemSetter = llvm::function_ref<void(
    CompilerInstance &, IntrusiveRefCntPtr<llvm::vfs::FileSystem>)>;

/// Has \p Clang, which was made from \p Argv and has not run yet, load the
/// wrapper from the cache, after filling the cache if need be. If that is off,
/// or cannot give the same output, \p Clang is left as it is.
void useCache(CompilerInstance &Clang, ArrayRef<const char *> Argv,
              const char *Argv0, void *MainAddr,
              FileSystemSetter SetFileSystem);

} // namespace clang::preamble

#endif // LLVM_CLANG_FRONTENDTOOL_OFFLOADPREAMBLE_H
