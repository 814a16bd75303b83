//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "CudaRelease.h"
#include "Cuda.h"
#include "clang/Driver/Driver.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

using namespace clang;
using namespace clang::driver;

using Parsed = std::optional<VersionTuple>;

/// Parses a macro whose value is 1000 * major + 10 * minor.
static Parsed parseMacro(StringRef Header, StringRef Macro) {
  unsigned Number = 0;
  if (sdk::findMacro(Header, Macro).value_or("").getAsInteger(10, Number) ||
      Number < 1000)
    return std::nullopt;
  return VersionTuple(Number / 1000, Number % 1000 / 10);
}

static Parsed parseDotted(StringRef Text) {
  VersionTuple Version;
  if (Version.tryParse(Text))
    return std::nullopt;
  return VersionTuple(Version.getMajor(), Version.getMinor().value_or(0));
}

static Parsed parseDriverHeader(StringRef Text) {
  return parseMacro(Text, "CUDA_VERSION");
}

static Parsed parseRuntimeHeader(StringRef Text) {
  return parseMacro(Text, "CUDART_VERSION");
}

static Parsed parseJSON(StringRef Text) {
  Text.consume_front("\xEF\xBB\xBF");
  std::optional<llvm::json::Value> File =
      llvm::expectedToOptional(llvm::json::parse(Text));
  const llvm::json::Object *Parts = File ? File->getAsObject() : nullptr;
  if (!Parts)
    return std::nullopt;
  // A toolkit that is put together from parts, as by Bazel's rules_cuda, lists
  // only those. The compiler's is the one that matters.
  for (StringRef Name : {"cuda", "cuda_nvcc", "nvcc", "nvvm"})
    if (const llvm::json::Object *Part = Parts->getObject(Name))
      if (Parsed Version = parseDotted(Part->getString("version").value_or("")))
        return Version;
  return std::nullopt;
}

static Parsed parseText(StringRef Text) {
  return parseDotted(llvm::getToken(Text.split("CUDA Version").second).first);
}

VersionTuple cuda::readRelease(llvm::vfs::FileSystem &FS, StringRef Root,
                               StringRef Include) {
  const std::pair<std::string, Parsed (*)(StringRef)> Sources[] = {
      {(Include + "/cuda.h").str(), parseDriverHeader},
      {(Include + "/cuda_runtime_api.h").str(), parseRuntimeHeader},
      {(Root + "/version.json").str(), parseJSON},
      {(Root + "/version.txt").str(), parseText},
  };
  for (const auto &[Path, Parse] : Sources)
    if (auto File = FS.getBufferForFile(Path))
      if (Parsed Version = Parse((*File)->getBuffer()))
        return *Version;
  return {};
}

VersionTuple cuda::getRelease(const Driver &D,
                              const CudaInstallationDetector &Toolkit) {
  StringRef Root = Toolkit.getInstallPath(), Include = Toolkit.getIncludePath();
  return sdk::once("CUDA release " + Root + "\n" + Include,
                   [&] { return readRelease(D.getVFS(), Root, Include); });
}

std::string cuda::describeRelease(const Driver &D,
                                  const CudaInstallationDetector &Toolkit) {
  if (VersionTuple Release = getRelease(D, Toolkit); !Release.empty())
    return Release.getAsString();
  return Toolkit.version() == CudaVersion::CUDA_70 ? "7.0" : "unknown";
}
