//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reading the files in which HIP states its version.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_HIPVERSION_H
#define LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_HIPVERSION_H

#include "clang/Basic/LLVM.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/VersionTuple.h"
#include <optional>
#include <string>

namespace clang::driver::rocm {

struct HIPVersion {
  VersionTuple MajorMinor;
  std::string Patch;
};

/// Returns the version whose parts \p Lookup gives for HIP_VERSION_MAJOR,
/// HIP_VERSION_MINOR and HIP_VERSION_PATCH. The last may be empty.
std::optional<HIPVersion>
makeVersion(llvm::function_ref<StringRef(StringRef)> Lookup);

/// Parses the KEY=VALUE lines of share/hip/version or bin/.hipVersion.
std::optional<HIPVersion> parseVersionFile(StringRef Text);

} // namespace clang::driver::rocm

#endif // LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_HIPVERSION_H
