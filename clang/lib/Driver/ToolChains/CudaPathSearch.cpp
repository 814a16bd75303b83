//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "CudaPathSearch.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

using namespace clang;
using namespace clang::driver;
namespace path = llvm::sys::path;

static bool isProgram(llvm::vfs::FileSystem &FS, StringRef File) {
  llvm::ErrorOr<llvm::vfs::Status> Status = FS.status(File);
  return Status && Status->isRegularFile() &&
         (Status->getPermissions() & llvm::sys::fs::all_exe);
}

static bool hasHeadersNearby(llvm::vfs::FileSystem &FS, StringRef Program) {
  StringRef Prefix = path::parent_path(path::parent_path(Program));
  return FS.exists(sdk::join(Prefix, "include/cuda.h"));
}

std::vector<sdk::Candidate> cuda::findOnPath(llvm::vfs::FileSystem &FS,
                                             StringRef SearchPath,
                                             const llvm::Triple &Host) {
  // The suffix also keeps a Linux toolkit out of a cross build for Windows.
  bool IsWindows =
      Host.isOSWindows() || path::is_style_windows(path::Style::native);
  SmallVector<StringRef, 32> Dirs;
  SearchPath.split(Dirs, llvm::sys::EnvPathSeparator, /*MaxSplit=*/-1,
                   /*KeepEmpty=*/false);

  std::vector<sdk::Candidate> Places;
  llvm::StringSet<> Seen;
  for (StringRef Tool : {"ptxas", "nvcc"}) {
    for (StringRef Dir : Dirs) {
      std::string Program = sdk::join(Dir, Tool + (IsWindows ? ".exe" : ""));
      if (!isProgram(FS, Program))
        continue;
      // A link usually leads into the toolkit. In a toolkit that is assembled
      // from links, it leads out of it, to a part without the headers.
      std::string Files[] = {sdk::resolve(FS, Program), Program};
      if (!hasHeadersNearby(FS, Files[0]) && hasHeadersNearby(FS, Files[1]))
        std::swap(Files[0], Files[1]);
      for (const std::string &File : Files) {
        StringRef Bin = path::parent_path(File);
        StringRef Prefix = path::parent_path(Bin);
        if (path::filename(Bin) == "bin" && !Prefix.empty() &&
            Seen.insert(Prefix).second)
          Places.push_back({Prefix.str(), sdk::Origin::Path, Tool});
      }
    }
  }
  return Places;
}
