//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Searching for each part of a GPU SDK only once in a command.
///
/// The host, each device and the link all ask where the SDK is. The classes
/// that could remember the answer are part of the ABI and cannot get a new
/// member, so it is kept here while the driver builds the command's jobs.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_SDKSEARCHSCOPE_H
#define LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_SDKSEARCHSCOPE_H

#include "clang/Basic/LLVM.h"
#include "llvm/ADT/Any.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/Twine.h"

namespace clang::driver::sdk {

/// While one of these exists, it keeps this thread's results. None outlives the
/// command, because a tool such as clangd has to notice an SDK that changed.
class SearchScope {
public:
  SearchScope();
  ~SearchScope();
  SearchScope(const SearchScope &) = delete;
  SearchScope &operator=(const SearchScope &) = delete;

  /// Returns where the result for \p Key is kept, or null if there is no scope.
  static llvm::Any *findSlot(const Twine &Key);

private:
  SearchScope *Outer;
  llvm::StringMap<llvm::Any> Results;
};

/// Returns what \p Search does, without calling it again if the scope already
/// has the result. \p Key has to name the search and all that it depends on.
template <typename Function> auto once(const Twine &Key, Function Search) {
  llvm::Any *Slot = SearchScope::findSlot(Key);
  if (!Slot)
    return Search();
  if (!Slot->has_value())
    *Slot = Search();
  return llvm::any_cast<decltype(Search())>(*Slot);
}

/// Every pass of a compile runs into the same \p Problem with an SDK. This
/// returns true for the first to ask, which then has to report it.
bool isFirstReport(const Twine &Problem);

} // namespace clang::driver::sdk

#endif // LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_SDKSEARCHSCOPE_H
