//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "HIPInstallation.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Path.h"
#include <array>

using namespace clang;
using namespace clang::driver;
using rocm::HIPVersion;

static std::optional<HIPVersion> parseVersionHeader(StringRef Text) {
  return rocm::makeVersion(
      [&](StringRef Key) { return sdk::findMacro(Text, Key).value_or(""); });
}

static std::optional<HIPVersion> readVersion(llvm::vfs::FileSystem &FS,
                                             StringRef Root, StringRef Name) {
  auto File = FS.getBufferForFile(sdk::join(Root, Name));
  if (!File)
    return std::nullopt;
  StringRef Text = (*File)->getBuffer();
  return Name.ends_with(".h") ? parseVersionHeader(Text)
                              : rocm::parseVersionFile(Text);
}

static std::optional<HIPVersion> readVersionFile(llvm::vfs::FileSystem &FS,
                                                 StringRef Root) {
  if (auto Version = readVersion(FS, Root, "share/hip/version"))
    return Version;
  return readVersion(FS, Root, "bin/.hipVersion");
}

static bool hasHeaders(llvm::vfs::FileSystem &FS, StringRef Root) {
  return FS.exists(sdk::join(Root, "include/hip/hip_runtime.h")) ||
         FS.exists(sdk::join(Root, "include/hip/hip_version.h"));
}

static Expected<rocm::HIPInstallation> probe(llvm::vfs::FileSystem &FS,
                                             const sdk::Candidate &Place,
                                             const llvm::Triple &Host) {
  StringRef Root = Place.Path;
  if (llvm::Error E = sdk::requireDirectory(FS, Root))
    return std::move(E);

  std::optional<HIPVersion> Version = readVersionFile(FS, Root);
  if (!Version)
    Version = readVersion(FS, Root, "include/hip/hip_version.h");
  bool HasHIP = Version || hasHeaders(FS, Root) ||
                sdk::findLibraryDir(FS, Root, "libamdhip64.so", Host);

  // ROCm 5 keeps a <root>/hip directory, though HIP's files are in <root>, so
  // the parent's version file counts. That of /usr does not apply to
  // /usr/local.
  StringRef Name = llvm::sys::path::filename(Root.rtrim("/\\"));
  StringRef Parent = llvm::sys::path::parent_path(Root.rtrim("/\\"));
  if (!Version && (Name == "hip" || (HasHIP && Name != "local")))
    Version = readVersion(FS, Parent, "share/hip/version");

  if (HasHIP || Version)
    return rocm::HIPInstallation{Root.str(), std::move(Version)};
  // The user may supply the headers with -isystem. For HIP 3.5, the driver does
  // not include its runtime wrapper.
  if (Place.isNamedByUser())
    return rocm::HIPInstallation{Root.str(),
                                 HIPVersion{VersionTuple(3, 5), "0"}};
  return llvm::createStringError("missing 'include/hip/hip_runtime.h'");
}

sdk::SearchResult<rocm::HIPInstallation>
rocm::findHIP(llvm::vfs::FileSystem &FS, ArrayRef<sdk::Candidate> Roots,
              const llvm::Triple &Host) {
  // Files left by an uninstall must not hide a complete installation. Among
  // complete ones, those with a version file are preferred.
  std::array<std::vector<sdk::Candidate>, 3> ByRank;
  for (const sdk::Candidate &Root : Roots) {
    if (!hasHeaders(FS, Root.Path))
      ByRank[2].push_back(Root);
    else
      ByRank[readVersionFile(FS, Root.Path) ? 0 : 1].push_back(Root);
  }
  llvm::append_range(ByRank[0], ByRank[1]);
  llvm::append_range(ByRank[0], ByRank[2]);
  return sdk::findFirst<HIPInstallation>(
      ByRank[0],
      [&](const sdk::Candidate &Root) { return probe(FS, Root, Host); });
}
