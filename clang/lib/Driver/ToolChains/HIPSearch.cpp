//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "HIPSearch.h"

using namespace clang;
using namespace clang::driver;

std::optional<sdk::Candidate> rocm::getNamedHIP(const SearchOptions &Options) {
  return sdk::fromOptionOrVariable(Options.HIPPath, "--hip-path", "HIP_PATH");
}

sdk::SearchResult<rocm::HIPInstallation>
rocm::searchHIP(const Driver &D, const SearchOptions &Options) {
  auto Search = [&] {
    if (std::optional<sdk::Candidate> Named = getNamedHIP(Options))
      return selectHIP(D, *Named, Options);
    return selectHIP(D, getRoots(D, Options.RocmPath), Options);
  };
  return sdk::once("HIP " + Options.RocmPath + "\n" + Options.HIPPath + "\n" +
                       Options.Version,
                   Search);
}
