//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "HIPVersion.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

using namespace clang;
using namespace clang::driver;
using rocm::HIPVersion;

std::optional<HIPVersion>
rocm::makeVersion(llvm::function_ref<StringRef(StringRef)> Lookup) {
  unsigned Major = 0, Minor = 0;
  if (Lookup("HIP_VERSION_MAJOR").getAsInteger(10, Major) ||
      Lookup("HIP_VERSION_MINOR").getAsInteger(10, Minor))
    return std::nullopt;
  StringRef Patch = Lookup("HIP_VERSION_PATCH");
  return HIPVersion{VersionTuple(Major, Minor),
                    Patch.empty() ? "0" : Patch.str()};
}

std::optional<HIPVersion> rocm::parseVersionFile(StringRef Text) {
  Text.consume_front("\xEF\xBB\xBF");
  SmallVector<StringRef, 16> Lines;
  llvm::SplitString(Text, Lines, "\r\n");
  llvm::StringMap<StringRef> Values;
  for (StringRef Line : Lines) {
    auto [Key, Value] = Line.split('#').first.split('=');
    Values[Key.trim()] = Value.trim(" \t\"'");
  }
  return makeVersion([&](StringRef Key) { return Values.lookup(Key); });
}
