//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The shape shared by the searches for GPU SDKs: collect candidates, probe
/// each, select the first that holds, and keep why the others did not.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_SDKSEARCH_H
#define LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_SDKSEARCH_H

#include "SDKSearchScope.h"
#include "clang/Basic/LLVM.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/VirtualFileSystem.h"
#include "llvm/TargetParser/Triple.h"
#include <optional>
#include <string>
#include <vector>

namespace clang::driver::sdk {

enum class Origin { Option, Variable, Path, Compiler, System };

/// A directory that may hold an SDK, and the reason for trying it.
struct Candidate {
  std::string Path;
  Origin From = Origin::System;
  /// The option, variable or program on PATH that led here, if any.
  StringRef Source = "";
  /// The directory that this one was derived from, if any.
  std::string Root = "";
  /// Whether it was found by listing a directory. It may then be what is left
  /// of an uninstalled SDK.
  bool IsListed = false;

  /// Returns the directory as the option, variable or PATH spelled it.
  StringRef getRoot() const { return Root.empty() ? Path : Root; }

  bool isNamedByUser() const {
    return From == Origin::Option || From == Origin::Variable;
  }

  /// Returns another directory with the same origin.
  Candidate withPath(const Twine &Other) const {
    return {Other.str(), From, Source, getRoot().str()};
  }

  /// Returns the path and its origin, as in "'/sdk' (from CUDA_HOME)".
  std::string describe() const;
};

struct Rejection {
  Candidate Where;
  std::string Reason;
};

template <typename Layout> struct SearchResult {
  std::optional<Layout> Found;
  /// The candidate that gave Found.
  Candidate Selected;
  std::vector<Rejection> Rejected;
};

/// Selects the first candidate for which \p Probe returns a layout.
template <typename Layout>
SearchResult<Layout>
findFirst(ArrayRef<Candidate> Candidates,
          llvm::function_ref<Expected<Layout>(const Candidate &)> Probe) {
  SearchResult<Layout> Result;
  llvm::StringSet<> Reported;
  for (const Candidate &Place : Candidates) {
    Expected<Layout> Probed = Probe(Place);
    if (Probed) {
      Result.Found = std::move(*Probed);
      Result.Selected = Place;
      break;
    }
    std::string Reason = llvm::toString(Probed.takeError());
    if (Reported.insert(Place.Path).second)
      Result.Rejected.push_back({Place, std::move(Reason)});
  }
  return Result;
}

/// Returns the directory in variable \p Name, unless it is unset or empty.
std::optional<Candidate> fromVariable(StringRef Name);

/// Returns the directory given to \p Option, or else the one in \p Variable.
std::optional<Candidate> fromOptionOrVariable(StringRef Value, StringRef Option,
                                              StringRef Variable);

/// Returns the entries of \p Parent whose names are \p Prefix followed by a
/// version, newest first. If \p Prefix is not empty, entries with any other
/// suffix are listed last.
std::vector<std::string> listNewestFirst(llvm::vfs::FileSystem &FS,
                                         const Twine &Parent, StringRef Prefix);

/// Returns the names that distros give to a prefix's directory of libraries.
SmallVector<std::string, 3> getLibraryDirNames(const llvm::Triple &Host);

/// Returns the one of those directories under \p Root that has \p Library.
std::optional<std::string> findLibraryDir(llvm::vfs::FileSystem &FS,
                                          StringRef Root, StringRef Library,
                                          const llvm::Triple &Host);

/// Returns \p Dir followed by \p Relative, which is written with slashes.
std::string join(StringRef Dir, const Twine &Relative);

/// Returns \p Path with links resolved, or as it is if that fails.
std::string resolve(llvm::vfs::FileSystem &FS, StringRef Path);

/// Fails, with a reason fit for a Rejection, unless \p Dir is a directory.
llvm::Error requireDirectory(llvm::vfs::FileSystem &FS, StringRef Dir);

/// Returns the first word of the first definition of \p Macro in \p Header.
std::optional<StringRef> findMacro(StringRef Header, StringRef Macro);

/// Returns the host whose libraries an SDK has to supply. When \p Target is
/// itself a GPU, that is the machine that the compiler runs on.
llvm::Triple getHostTriple(StringRef Target);

} // namespace clang::driver::sdk

#endif // LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_SDKSEARCH_H
