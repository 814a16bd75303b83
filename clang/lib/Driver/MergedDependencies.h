//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Listing the headers of every pass in the dependency file of an offloading
/// source.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_MERGEDDEPENDENCIES_H
#define LLVM_CLANG_LIB_DRIVER_MERGEDDEPENDENCIES_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include <vector>

namespace clang::driver {
class Compilation;

/// Returns the make rule \p Rule with the prerequisites that only \p Others
/// have. With \p AddPhony, each of those also gets an empty rule, as by -MP.
std::string mergeMakeRules(llvm::StringRef Rule,
                           llvm::ArrayRef<llvm::StringRef> Others,
                           bool AddPhony);

class MergedDependencies {
public:
  /// If some source of \p C has several passes, has each job write its
  /// dependencies to a temporary file.
  explicit MergedDependencies(Compilation &C);
  ~MergedDependencies();

  /// Writes the real files, after the jobs have run. Returns false after
  /// reporting an error.
  bool write() const;

private:
  struct Source {
    llvm::StringRef Destination;
    bool HasPhonyRules = false;
    /// The file of each pass. The host's, which names the target, is last.
    llvm::SmallVector<llvm::StringRef> Files;
  };
  Compilation &C;
  std::vector<Source> Sources;
};

} // namespace clang::driver

#endif // LLVM_CLANG_LIB_DRIVER_MERGEDDEPENDENCIES_H
