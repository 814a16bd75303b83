//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Builder.h"
#include "Key.h"
#include "Loader.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/Utils.h"
#include "clang/FrontendTool/OffloadPreamble.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "llvm/Support/CachePruning.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"

using namespace clang;
using namespace clang::preamble;
namespace fs = llvm::sys::fs;
namespace vfs = llvm::vfs;

static constexpr uint64_t MaxCacheBytes = uint64_t(2) << 30;

namespace {
/// Writes the dependency file that reading the headers would have given.
class ReplayingDependencyFile : public DependencyFileGenerator {
public:
  ReplayingDependencyFile(const DependencyOutputOptions &Opts,
                          StringRef MainFile, const Entry &E)
      : DependencyFileGenerator(Opts) {
    if (MainFile != "-")
      addDependency(llvm::sys::path::remove_leading_dotslash(MainFile));
    for (const std::string &Header :
         Opts.IncludeSystemHeaders ? E.AllHeaders : E.UserHeaders)
      addDependency(Header);
  }

  void attachToASTReader(ASTReader &) override {}
};
} // namespace

static void prune(StringRef Dir) {
  llvm::CachePruningPolicy Policy;
  // Pruning scans the directory, so it is done only when an entry is added.
  Policy.Interval = std::chrono::seconds(0);
  Policy.MaxSizeBytes = MaxCacheBytes;
  // Errors are ignored: a cache that cannot be pruned is still usable.
  llvm::consumeError(Expected<bool>(llvm::pruneCache(Dir, Policy)).takeError());
}

/// A list of includes gets an entry only when it is seen again, since most
/// belong to one file that is compiled once. It gets none if the wrapper alone
/// has none.
static bool isWorthExtending(StringRef WrapperPath, StringRef Path) {
  if (!wasWantedBefore(Path))
    return false;
  std::optional<Entry> Wrapper = loadEntry(WrapperPath);
  return Wrapper && !Wrapper->PCH.empty();
}

/// Returns "hit" or "miss", or why \p Clang was left as it is.
static Expected<StringRef> loadOrBuild(CompilerInstance &Clang, StringRef Path,
                                       const LeadingIncludes &Includes,
                                       llvm::function_ref<bool()> IsWorthIt,
                                       FileSystemSetter SetFileSystem) {
  StringRef Dir = llvm::sys::path::parent_path(Path);
  auto CannotStore = [&](llvm::Error Cause) {
    return llvm::createStringError("cannot store an entry in '" + Dir +
                                   "': " + llvm::toString(std::move(Cause)));
  };
  IntrusiveRefCntPtr<vfs::FileSystem> RealFS = vfs::getRealFileSystem();

  std::optional<Entry> E = loadEntry(Path);
  bool IsHit = E && isUnchanged(E->Seen, *RealFS);
  if (!IsHit) {
    if (llvm::Error Cause = checkCanStore(Path))
      return CannotStore(std::move(Cause));
    if (!IsWorthIt())
      return llvm::createStringError("these includes are not worth an entry");
    E = buildEntry(Clang.getInvocation(), Includes.Directives, SetFileSystem);
    if (!isUnchanged(E->Seen, *RealFS))
      return llvm::createStringError("a header changed while it was read");
    llvm::Error Cause = storeEntry(Path, *E);
    prune(Dir);
    if (Cause)
      return CannotStore(std::move(Cause));
  }
  if (E->PCH.empty())
    return llvm::createStringError(
        "precompiling these headers would change the output");

  DependencyOutputOptions &Dependencies = Clang.getDependencyOutputOpts();
  if (!Dependencies.OutputFile.empty()) {
    Clang.addDependencyCollector(std::make_shared<ReplayingDependencyFile>(
        Dependencies, Clang.getFrontendOpts().Inputs[0].getFile(), *E));
    Dependencies.OutputFile.clear();
  }
  // The entry is in memory, so replacing its file now cannot affect the
  // compile.
  loadFromMemory(Clang, *E, Includes, SetFileSystem);
  llvm::BuryPointer(std::move(E->Storage));
  return IsHit ? "hit" : "miss";
}

/// Returns the outcome, for -v.
static std::string useLargestEntry(CompilerInstance &Clang, StringRef Dir,
                                   StringRef Name,
                                   FileSystemSetter SetFileSystem) {
  SmallString<128> WrapperPath(Dir);
  llvm::sys::path::append(WrapperPath, Name);
  LeadingIncludes Includes = getCacheableIncludes(Clang.getInvocation());
  if (!Includes.Directives.empty()) {
    std::string Path = getEntryName(WrapperPath, Includes.Directives);
    auto IsWorthIt = [&] { return isWorthExtending(WrapperPath, Path); };
    if (std::optional<StringRef> Outcome = llvm::expectedToOptional(
            loadOrBuild(Clang, Path, Includes, IsWorthIt, SetFileSystem)))
      return Outcome->str() + ", up to line " +
             std::to_string(Includes.Lines.back());
  }
  Expected<StringRef> Outcome =
      loadOrBuild(Clang, WrapperPath, {}, [] { return true; }, SetFileSystem);
  return Outcome ? Outcome->str()
                 : "not used: " + llvm::toString(Outcome.takeError());
}

void preamble::useCache(CompilerInstance &Clang, ArrayRef<const char *> Argv,
                        const char *Argv0, void *MainAddr,
                        FileSystemSetter SetFileSystem) {
  const std::vector<std::string> &Includes =
      Clang.getPreprocessorOpts().Includes;
  if (Includes.empty() || (Includes[0] != "__clang_cuda_runtime_wrapper.h" &&
                           Includes[0] != "__clang_hip_runtime_wrapper.h"))
    return;
  std::string Dir =
      llvm::sys::Process::GetEnv("CLANG_OFFLOAD_PREAMBLE_CACHE").value_or("");
  if (Dir.empty())
    return;

  Expected<std::string> Name = getEntryName(
      Clang.getInvocation(), Argv, fs::getMainExecutable(Argv0, MainAddr));
  std::string Outcome = Name ? useLargestEntry(Clang, Dir, *Name, SetFileSystem)
                             : "not used: " + llvm::toString(Name.takeError());
  if (Clang.getHeaderSearchOpts().Verbose)
    llvm::errs() << "offload preamble cache: " << Outcome << '\n';
}
