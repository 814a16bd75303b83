//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "RocmLayouts.h"
#include "RocmRoots.h"
#include "clang/Config/config.h"

using namespace clang;
using namespace clang::driver;

/// Returns the parents of amdgcn/bitcode that are in use besides \p Root.
static std::vector<std::string> getOtherParents(llvm::vfs::FileSystem &FS,
                                                StringRef Root,
                                                const llvm::Triple &Host) {
  std::vector<std::string> Parents;
  for (const std::string &Name : rocm::getLibraryDirNames(Host))
    Parents.push_back(sdk::join(Root, Name));

  // AMD's builds keep them with ROCm's own clang.
  std::string LLVM = sdk::join(Root, "lib/llvm");
  Parents.push_back(LLVM);
  for (const std::string &ResourceDir :
       sdk::listNewestFirst(FS, sdk::join(LLVM, "lib/clang"), "")) {
    Parents.push_back(sdk::join(ResourceDir, "lib"));
    Parents.push_back(ResourceDir);
  }
  return Parents;
}

std::vector<sdk::Candidate>
rocm::findBitcodeDirs(llvm::vfs::FileSystem &FS, ArrayRef<sdk::Candidate> Roots,
                      const sdk::Candidate &HIPRoot, StringRef ResourceDir,
                      const llvm::Triple &Host, bool OnlyLikely) {
  std::vector<sdk::Candidate> Dirs;
  llvm::StringSet<> Seen;
  auto Add = [&](const sdk::Candidate &Root, StringRef Parent, bool IsUsual) {
    std::string Dir = sdk::join(Parent, "amdgcn/bitcode");
    if ((IsUsual || !OnlyLikely || FS.exists(Dir)) && Seen.insert(Dir).second)
      Dirs.push_back(Root.withPath(Dir));
  };
  auto AddOtherLayouts = [&](const sdk::Candidate &Root) {
    for (const std::string &Parent : getOtherParents(FS, Root.Path, Host))
      Add(Root, Parent, /*IsUsual=*/false);
  };

  sdk::Candidate Resources{ResourceDir.str(), sdk::Origin::Compiler};
  Add(Resources, sdk::join(ResourceDir, CLANG_INSTALL_LIBDIR_BASENAME),
      /*IsUsual=*/true);
  for (const sdk::Candidate &Root : Roots) {
    Add(Root, Root.Path, /*IsUsual=*/true);
    // Going on to the next root first would mix two installations.
    if (Root.isNamedByUser() || Root.Path == HIPRoot.Path)
      AddOtherLayouts(Root);
  }
  Add(Resources, ResourceDir, /*IsUsual=*/true);

  // A root that the user named for HIP alone may still have its own.
  if (HIPRoot.isNamedByUser() && !Roots.front().isNamedByUser()) {
    Add(HIPRoot, HIPRoot.Path, /*IsUsual=*/true);
    AddOtherLayouts(HIPRoot);
  }
  for (const sdk::Candidate &Root : Roots)
    AddOtherLayouts(Root);
  return Dirs;
}
