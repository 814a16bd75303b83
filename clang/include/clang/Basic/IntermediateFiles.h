//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The files that a tool hands from one of its steps to the next.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_BASIC_INTERMEDIATEFILES_H
#define LLVM_CLANG_BASIC_INTERMEDIATEFILES_H

#include "clang/Basic/LLVM.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Error.h"
#include <mutex>
#include <string>

namespace clang {

/// Names intermediate files, and removes them however the process ends.
///
/// Only their directory is random. NVIDIA's tools record the names of their
/// files in what they write, so those have to be the same on every run.
///
/// A process may have one of these. It is safe to use from several threads.
class IntermediateFiles {
public:
  ~IntermediateFiles() { removeAll(); }

  /// Keeps the files after the process ends, in \p Dir. An empty \p Dir means
  /// the working directory.
  void keepIn(StringRef Dir);

  /// Returns a new path, made of \p Stem, a count of that stem's uses, and
  /// \p Extension. The first kept file of a name has no count.
  Expected<StringRef> add(const Twine &Stem, StringRef Extension);

  /// Writes a file that add() named. FileOutputBuffer is not used because its
  /// time grows with the square of the number of files.
  static llvm::Error write(StringRef Path, StringRef Contents);

private:
  void removeAll();

  std::mutex Mutex;
  bool Keep = false;
  std::string Directory;
  llvm::StringMap<unsigned> UsesOfName;
  llvm::StringSet<> Taken;
  llvm::StringSet<> Paths;
};

} // namespace clang

#endif // LLVM_CLANG_BASIC_INTERMEDIATEFILES_H
