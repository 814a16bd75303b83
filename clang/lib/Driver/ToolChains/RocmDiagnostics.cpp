//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "RocmDiagnostics.h"
#include "RocmBitcode.h"
#include "RocmLayouts.h"
#include "SDKDiagnostics.h"
#include "clang/Config/config.h"
#include "clang/Driver/Driver.h"

using namespace clang;
using namespace clang::driver;
using rocm::SearchOptions;

/// Returns the directories that RocmInstallationDetector::detectDeviceLibrary
/// goes through, each once and with its origin.
static std::vector<sdk::Candidate>
listBitcodeDirs(const Driver &D, const SearchOptions &Options,
                ArrayRef<std::string> LibPaths, bool OnlyLikely) {
  if (auto Named = sdk::fromOptionOrVariable(
          LibPaths.empty() ? StringRef() : LibPaths.back(),
          "--rocm-device-lib-path", "HIP_DEVICE_LIB_PATH"))
    return {std::move(*Named)};

  std::vector<sdk::Candidate> Dirs;
  llvm::StringSet<> Seen;
  auto AddBelow = [&](const sdk::Candidate &Parent) {
    std::string Dir = sdk::join(Parent.Path, "amdgcn/bitcode");
    if (Seen.insert(Dir).second)
      Dirs.push_back(Parent.withPath(Dir));
  };
  sdk::Candidate Resources{D.ResourceDir, sdk::Origin::Compiler};
  AddBelow(Resources.withPath(
      sdk::join(D.ResourceDir, CLANG_INSTALL_LIBDIR_BASENAME)));
  llvm::for_each(rocm::findBitcodeParents(D, Options, OnlyLikely), AddBelow);
  AddBelow(Resources);
  return Dirs;
}

/// checkBitcode keeps its verdicts, so this reads no directory a second time.
static sdk::SearchResult<std::string>
retraceBitcodeSearch(const Driver &D, const SearchOptions &Options,
                     ArrayRef<std::string> LibPaths) {
  auto Probe = [&](const sdk::Candidate &Dir) -> Expected<std::string> {
    if (llvm::Error E = rocm::checkBitcode(D, Dir.Path))
      return std::move(E);
    return Dir.Path;
  };
  return sdk::findFirst<std::string>(
      listBitcodeDirs(D, Options, LibPaths, /*OnlyLikely=*/true), Probe);
}

void rocm::printSearchDirs(const Driver &D, const llvm::opt::ArgList &Args) {
  SearchOptions Options = {Args.getLastArgValue(options::OPT_rocm_path_EQ),
                           Args.getLastArgValue(options::OPT_hip_path_EQ),
                           Args.getLastArgValue(options::OPT_hip_version_EQ)};
  for (const sdk::Candidate &Root : getRoots(D, Options.RocmPath))
    llvm::errs() << "ROCm installation search path: " << Root.Path << '\n';
  if (std::optional<sdk::Candidate> Named = getNamedHIP(Options))
    llvm::errs() << "HIP installation search path: " << Named->Path << '\n';
  for (const sdk::Candidate &Dir : listBitcodeDirs(
           D, Options,
           Args.getAllArgValues(options::OPT_rocm_device_lib_path_EQ),
           /*OnlyLikely=*/false))
    llvm::errs() << "ROCm device library search path: " << Dir.Path << '\n';
}

void rocm::printSearches(const Driver &D, const SearchOptions &Options,
                         ArrayRef<std::string> LibPaths) {
  if (!llvm::Triple(D.getTargetTriple()).isAMDGPU())
    sdk::printSearch(llvm::errs(), "HIP installation", searchHIP(D, Options));
  sdk::printSearch(llvm::errs(), "ROCm device libraries",
                   retraceBitcodeSearch(D, Options, LibPaths));
}

/// \p Options can name the missing part, and \p WayOut builds without it.
static void reportMissing(const Driver &D, ArrayRef<sdk::Rejection> Rejected,
                          StringRef What, StringRef Options, StringRef WayOut) {
  if (!sdk::isFirstReport("no " + What))
    return;
  std::string Without =
      ("pass " + sdk::quoteOption(D, WayOut) + " to build without " + What)
          .str();
  const auto *Named = llvm::find_if(Rejected, [](const sdk::Rejection &R) {
    return R.Where.isNamedByUser();
  });
  if (Named != Rejected.end()) {
    const sdk::Candidate &Place = Named->Where;
    sdk::error(D, "cannot find " + What + " in '" + Place.getRoot() +
                      "'; correct " + Place.Source + ", or " + Without);
  } else {
    sdk::error(D, "cannot find " + What + "; provide its path via " + Options +
                      ", or " + Without);
  }
  sdk::noteRejections(D, Rejected);
}

void rocm::reportMissingHIP(const Driver &D, const SearchOptions &Options) {
  reportMissing(D, searchHIP(D, Options).Rejected, "HIP runtime",
                "'--rocm-path'", "-nogpuinc");
}

void rocm::reportMissingBitcode(const Driver &D, const SearchOptions &Options,
                                ArrayRef<std::string> LibPaths) {
  reportMissing(D, retraceBitcodeSearch(D, Options, LibPaths).Rejected,
                "ROCm device library",
                "'--rocm-path' or '--rocm-device-lib-path'", "-nogpulib");
}

void rocm::noteMissingLibrary(const Driver &D, StringRef Dir,
                              const Twine &Library) {
  sdk::note(D, "'" + Dir + "' has no '" + Library + ".bc'");
}
