//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SDKSearchScope.h"
#include <utility>

using namespace clang;
using namespace clang::driver;
using sdk::SearchScope;

static thread_local SearchScope *Innermost;

SearchScope::SearchScope() : Outer(std::exchange(Innermost, this)) {}

SearchScope::~SearchScope() { Innermost = Outer; }

llvm::Any *SearchScope::findSlot(const Twine &Key) {
  return Innermost ? &Innermost->Results[Key.str()] : nullptr;
}

bool sdk::isFirstReport(const Twine &Problem) {
  bool IsFirst = false;
  once("reported " + Problem, [&] { return IsFirst = true; });
  return IsFirst;
}
