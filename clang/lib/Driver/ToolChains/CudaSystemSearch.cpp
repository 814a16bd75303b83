//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "CudaSystemSearch.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;
using namespace clang::driver;

static const struct {
  StringRef Location;
  StringRef Distros[2];
} DistroLocations[] = {
    {"/usr/lib/cuda", {"debian", "ubuntu"}},
    {"/opt/cuda", {"arch", "gentoo"}},
};

/// Adds the distro under \p Root, and those that it says it derives from.
static void addDistros(llvm::vfs::FileSystem &FS, StringRef Root,
                       llvm::StringSet<> &Distros) {
  if (FS.exists(Root + "/etc/debian_version"))
    Distros.insert("debian");

  auto File = FS.getBufferForFile(Root + "/etc/os-release");
  if (!File)
    File = FS.getBufferForFile(Root + "/usr/lib/os-release");
  if (!File)
    return;
  StringRef Text = (*File)->getBuffer();
  Text.consume_front("\xEF\xBB\xBF");
  for (StringRef Line : llvm::split(Text, '\n')) {
    auto [Key, Value] = Line.split('=');
    if (Key.trim() != "ID" && Key.trim() != "ID_LIKE")
      continue;
    SmallVector<StringRef, 4> Names;
    llvm::SplitString(Value, Names, " \t\r\"'");
    Distros.insert_range(Names);
  }
}

std::vector<sdk::Candidate> cuda::findInSystem(llvm::vfs::FileSystem &FS,
                                               StringRef SysRoot,
                                               const llvm::Triple &Host) {
  std::vector<sdk::Candidate> Places;
  auto AddVersions = [&](const Twine &Parent, StringRef Prefix) {
    for (std::string &Dir :
         sdk::listNewestFirst(FS, SysRoot + Parent, Prefix)) {
      Places.push_back({std::move(Dir)});
      Places.back().IsListed = true;
    }
  };

  if (Host.isOSWindows()) {
    StringRef Parent = "/Program Files/NVIDIA GPU Computing Toolkit/CUDA";
    AddVersions(Parent, "v");
    // An error should still be able to say where we looked.
    if (Places.empty())
      Places.push_back({(SysRoot + Parent).str()});
    return Places;
  }

  Places.push_back({(SysRoot + "/usr/local/cuda").str()});
  AddVersions("/usr/local", "cuda-");

  // A sysroot may have no os-release file, so the running system's is read too.
  llvm::StringSet<> Distros;
  addDistros(FS, "", Distros);
  if (!SysRoot.empty())
    addDistros(FS, SysRoot, Distros);
  for (const auto &[Location, Users] : DistroLocations)
    if (llvm::any_of(Users, [&](StringRef D) { return Distros.contains(D); }))
      Places.push_back({(SysRoot + Location).str()});

  StringRef Arch =
      Host.getArch() == llvm::Triple::ppc64le ? "ppc64le" : Host.getArchName();
  AddVersions("/opt/nvidia/hpc_sdk/Linux_" + Arch, "");
  return Places;
}
