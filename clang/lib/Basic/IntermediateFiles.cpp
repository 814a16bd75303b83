//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "clang/Basic/IntermediateFiles.h"
#include "clang/Basic/ToolProcess.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/raw_ostream.h"

using namespace clang;
using namespace llvm;

void IntermediateFiles::keepIn(StringRef Dir) {
  Keep = true;
  Directory = Dir;
}

Expected<StringRef> IntermediateFiles::add(const Twine &Stem,
                                           StringRef Extension) {
  std::scoped_lock<std::mutex> Lock(Mutex);
  if (!Keep && Directory.empty()) {
    SmallString<128> Created;
    if (std::error_code EC = sys::fs::createUniqueDirectory("offload", Created))
      return createFileError(Created, EC);
    Directory = Created.str();
    // The file names are predictable, so only this user may write in the
    // directory.
    if (std::error_code EC =
            sys::fs::setPermissions(Created, sys::fs::owner_all))
      return createFileError(Created, EC);
    removeOnSignal(Directory);
  }

  // A kept file whose stem names a directory is written in that directory.
  std::string Name = Stem.str();
  SmallString<128> Base(Name);
  if (!Keep || !sys::path::has_parent_path(Name)) {
    Base = Directory;
    sys::path::append(Base, sys::path::filename(Name));
  }

  // Some file systems ignore case.
  unsigned &Uses = UsesOfName[(Base + "." + Extension).str()];
  std::string Path;
  do {
    std::string Number = ++Uses == 1 && Keep ? "" : "-" + std::to_string(Uses);
    Path = (Base + Number + "." + Extension).str();
  } while (!Taken.insert(StringRef(Path).lower()).second);

  if (!Keep) {
    removeOnSignal(Path);
    if (Error E = write(Path, ""))
      return std::move(E);
  }
  // The key is followed by a null, as an argument of a tool has to be.
  return Paths.insert(Path).first->getKey();
}

Error IntermediateFiles::write(StringRef Path, StringRef Contents) {
  int FD = -1;
  if (std::error_code EC = sys::fs::openFileForWrite(Path, FD))
    return createFileError(Path, EC);
  raw_fd_ostream File(FD, /*shouldClose=*/true);
  File << Contents;
  File.close();
  std::error_code EC = File.error();
  File.clear_error();
  return EC ? createFileError(Path, EC) : Error::success();
}

void IntermediateFiles::removeAll() {
  if (Keep || Directory.empty())
    return;
  // A tool may have put files of lasting use there, such as the split debug
  // information of LLVM 21. The directory then stays.
  for (StringRef Path : Paths.keys())
    consumeError(errorCodeToError(sys::fs::remove(Path)));
  consumeError(errorCodeToError(sys::fs::remove(Directory)));
}
