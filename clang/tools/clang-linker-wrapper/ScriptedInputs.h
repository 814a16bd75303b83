//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Adding the files that a linker script names to the wrapper's arguments.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_TOOLS_CLANG_LINKER_WRAPPER_SCRIPTEDINPUTS_H
#define LLVM_CLANG_TOOLS_CLANG_LINKER_WRAPPER_SCRIPTEDINPUTS_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Option/ArgList.h"
#include "llvm/Option/OptTable.h"
#include <optional>
#include <string>

namespace clang {

/// Returns the file that -l\p Name leads to, under a sysroot and -L paths.
using LibrarySearch = llvm::function_ref<std::optional<std::string>(
    llvm::StringRef Name, llvm::StringRef Root,
    llvm::ArrayRef<llvm::StringRef> Paths)>;

/// Returns \p Args. If they have a linker script, the inputs are replaced by
/// the files that the linker would load.
///
/// \param Table The wrapper's options, which \p Args were parsed with.
/// \param WrapperOnlyFlag Marks the options that the linker is not given.
llvm::opt::DerivedArgList
expandLinkerScripts(const llvm::opt::InputArgList &Args,
                    const llvm::opt::OptTable &Table, unsigned WrapperOnlyFlag,
                    LibrarySearch SearchLibrary);

} // namespace clang

#endif // LLVM_CLANG_TOOLS_CLANG_LINKER_WRAPPER_SCRIPTEDINPUTS_H
