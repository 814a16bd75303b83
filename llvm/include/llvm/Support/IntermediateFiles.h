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

#ifndef LLVM_SUPPORT_INTERMEDIATEFILES_H
#define LLVM_SUPPORT_INTERMEDIATEFILES_H

#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Compiler.h"
#include "llvm/Support/Error.h"
#include <mutex>
#include <string>

namespace llvm {

/// Names intermediate files, and removes them however the process ends.
///
/// Only their directory is random. NVIDIA's tools record the names of their
/// files in what they write, so those have to be the same on every run.
///
/// A process may have one of these. It is safe to use from several threads.
class IntermediateFiles {
public:
  ~IntermediateFiles() { removeAll(); }

  /// Keeps the files, in \p Dir, which is empty for the working directory.
  LLVM_ABI void keepIn(StringRef Dir);

  /// Returns a new path, made of \p Stem, a count of that stem's uses, and
  /// \p Extension. The first kept file of a name has no count.
  LLVM_ABI Expected<StringRef> add(const Twine &Stem, StringRef Extension);

  /// Fills a file that add() named. With FileOutputBuffer, the time to write
  /// many files grows with the square of their number.
  LLVM_ABI static Error write(StringRef Path, StringRef Contents);

private:
  LLVM_ABI void removeAll();

  std::mutex Mutex;
  bool Keep = false;
  std::string Directory;
  StringMap<unsigned> UsesOfName;
  StringSet<> Taken;
  StringSet<> Paths;
};

} // namespace llvm

#endif // LLVM_SUPPORT_INTERMEDIATEFILES_H
