//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Telling the user how the search for a GPU SDK went.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_SDKDIAGNOSTICS_H
#define LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_SDKDIAGNOSTICS_H

#include "SDKSearch.h"

namespace clang::driver {
class Driver;
} // namespace clang::driver

namespace clang::driver::sdk {

/// Reports an error that has no entry in the diagnostic tables.
void error(const Driver &D, const Twine &Message);

/// Adds a note to the error just reported.
void note(const Driver &D, const Twine &Message);

/// Adds a note for each place that was tried.
void noteRejections(const Driver &D, ArrayRef<Rejection> Rejected);

/// Returns \p Option in quotes, spelled for the driver mode in use.
std::string quoteOption(const Driver &D, StringRef Option);

/// Prints, for -v, the places that were passed over and then the choice.
template <typename Layout>
void printSearch(raw_ostream &OS, StringRef What,
                 const SearchResult<Layout> &Result) {
  for (const Rejection &R : Result.Rejected)
    OS << "Skipped " << What << ": " << R.Where.describe() << ": " << R.Reason
       << '\n';
  if (Result.Found)
    OS << "Selected " << What << ": " << Result.Selected.describe() << '\n';
}

} // namespace clang::driver::sdk

#endif // LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_SDKDIAGNOSTICS_H
