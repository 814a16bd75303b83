//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// One entry of the cache of precompiled CUDA and HIP runtime headers.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_FRONTENDTOOL_OFFLOADPREAMBLE_ENTRY_H
#define LLVM_CLANG_LIB_FRONTENDTOOL_OFFLOADPREAMBLE_ENTRY_H

#include "clang/Basic/LLVM.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/VirtualFileSystem.h"
#include <map>
#include <string>
#include <vector>

namespace clang::preamble {

/// What was at each path that the preprocessor looked at, found or not.
using Observations = std::map<std::string, std::string>;

struct Entry {
  Observations Seen;
  /// What -MD and -MMD list for the headers, in order.
  std::vector<std::string> AllHeaders, UserHeaders;
  /// The IDs of the declarations that every compile emits, in source order.
  std::vector<uint64_t> Replayed;
  /// Where each directive that was taken from a source is in the header.
  std::vector<uint64_t> DirectivePlaces;
  /// Empty if these headers must not be precompiled.
  StringRef PCH;
  /// Owns PCH.
  std::unique_ptr<llvm::MemoryBuffer> Storage;
};

/// A view of a file system that notes each path asked about.
class ObservingFileSystem : public llvm::vfs::ProxyFileSystem {
public:
  using ProxyFileSystem::ProxyFileSystem;

  llvm::ErrorOr<llvm::vfs::Status> status(const Twine &Path) override;
  bool exists(const Twine &Path) override;
  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>>
  openFileForRead(const Twine &Path) override;

  Observations Seen;
  /// Whether a header depends on something that varies between compiles.
  bool SawVolatileHeader = false;

private:
  void observe(const Twine &Path);
};

/// Returns whether every path in \p Seen is still as it was.
bool isUnchanged(const Observations &Seen, llvm::vfs::FileSystem &FS);

/// Returns the entry at \p Path, unless it is missing, damaged or another
/// user's.
std::optional<Entry> loadEntry(StringRef Path);

/// Returns whether \p Path exists. If not, creates a marker file there, so that
/// the next call returns true.
bool wasWantedBefore(StringRef Path);

/// Says why an entry could not be stored at \p Path, where that can be known
/// before any time goes into building it.
llvm::Error checkCanStore(StringRef Path);

/// Replaces the entry at \p Path in one step. If there is no room for it, the
/// size that it needs is left there instead, for checkCanStore.
llvm::Error storeEntry(StringRef Path, const Entry &E);

} // namespace clang::preamble

#endif // LLVM_CLANG_LIB_FRONTENDTOOL_OFFLOADPREAMBLE_ENTRY_H
