//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "PreambleCache.h"
#include "PreambleEntry.h"
#include "PreambleKey.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendActions.h"
#include "clang/Frontend/Utils.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/Serialization/PCHContainerOperations.h"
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
/// Keeps the header in memory, where a full disk cannot make it a fatal error.
class CapturingWriter : public PCHContainerWriter {
public:
  explicit CapturingWriter(std::shared_ptr<PCHBuffer> &Captured)
      : Captured(Captured) {}

  StringRef getFormat() const override { return "raw"; }

  std::unique_ptr<ASTConsumer> CreatePCHContainerGenerator(
      CompilerInstance &, const std::string &, const std::string &,
      std::unique_ptr<llvm::raw_pwrite_stream>,
      std::shared_ptr<PCHBuffer> Buffer) const override {
    Captured = std::move(Buffer);
    return std::make_unique<ASTConsumer>();
  }

private:
  std::shared_ptr<PCHBuffer> &Captured;
};

/// Clang prints a summary if the consumer has counted a diagnostic.
struct NoticingConsumer : DiagnosticConsumer {
  bool SawAny = false;
  void HandleDiagnostic(DiagnosticsEngine::Level, const Diagnostic &) override {
    SawAny = true;
  }
};

struct AllHeadersCollector : DependencyCollector {
  bool needSystemDependencies() override { return true; }
};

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

/// Returns the path of a file that exists only in memory.
static std::string inMemoryPath(StringRef Name) {
  SmallString<64> Path(
      llvm::sys::path::is_style_windows(llvm::sys::path::Style::native) ? "C:\\"
                                                                        : "/");
  llvm::sys::path::append(Path, "clang-offload-preamble", Name);
  return std::string(Path);
}

/// Adds the empty source that the header is built from, and the header itself.
static IntrusiveRefCntPtr<vfs::FileSystem>
withPreambleFiles(IntrusiveRefCntPtr<vfs::FileSystem> Base, StringRef PCH) {
  auto Files = llvm::makeIntrusiveRefCnt<vfs::InMemoryFileSystem>();
  Files->addFile(inMemoryPath("source"), 0,
                 llvm::MemoryBuffer::getMemBuffer(""));
  Files->addFile(inMemoryPath("pch"), 0,
                 llvm::MemoryBuffer::getMemBuffer(
                     PCH, "", /*RequiresNullTerminator=*/false));
  auto Overlay =
      llvm::makeIntrusiveRefCnt<vfs::OverlayFileSystem>(std::move(Base));
  Overlay->pushOverlay(std::move(Files));
  return Overlay;
}

static std::vector<std::string>
getHeaders(const DependencyCollector &Collector) {
  std::vector<std::string> Headers = Collector.getDependencies().vec();
  llvm::erase(Headers, inMemoryPath("source"));
  return Headers;
}

static Entry buildEntry(const CompilerInvocation &Original,
                        FileSystemSetter SetFileSystem) {
  auto Invocation = std::make_shared<CompilerInvocation>(Original);
  FrontendOptions &Frontend = Invocation->getFrontendOpts();
  Frontend.Inputs = {
      FrontendInputFile(inMemoryPath("source"), Frontend.Inputs[0].getKind())};
  Frontend.ProgramAction = frontend::GeneratePCH;
  Frontend.OutputFile = "-";
  Frontend.DisableFree = Frontend.ShowStats = false;
  Frontend.StatsFile.clear();
  Invocation->getDependencyOutputOpts() = DependencyOutputOptions();
  Invocation->getHeaderSearchOpts().Verbose = false;

  std::shared_ptr<PCHBuffer> Buffer;
  auto Containers = std::make_shared<PCHContainerOperations>();
  Containers->registerWriter(std::make_unique<CapturingWriter>(Buffer));
  auto Observer =
      llvm::makeIntrusiveRefCnt<ObservingFileSystem>(vfs::getRealFileSystem());
  auto AllHeaders = std::make_shared<AllHeadersCollector>();
  auto UserHeaders = std::make_shared<DependencyCollector>();
  NoticingConsumer Diagnostics;

  CompilerInstance Builder(Invocation, Containers);
  auto Engine = llvm::makeIntrusiveRefCnt<DiagnosticsEngine>(
      llvm::makeIntrusiveRefCnt<DiagnosticIDs>(), Builder.getDiagnosticOpts(),
      &Diagnostics, /*ShouldOwnClient=*/false);
  ProcessWarningOptions(*Engine, Builder.getDiagnosticOpts(),
                        *vfs::getRealFileSystem(), /*ReportDiags=*/false);
  Builder.setDiagnostics(Engine.get());
  SetFileSystem(Builder, withPreambleFiles(Observer, ""));
  Builder.addDependencyCollector(AllHeaders);
  Builder.addDependencyCollector(UserHeaders);
  GeneratePCHAction Action;
  bool Built = Builder.ExecuteAction(Action) && Buffer && Buffer->IsComplete;

  Entry E;
  E.Seen = std::move(Observer->Seen);
  // A diagnostic from the headers would never be given again.
  if (Built && !Diagnostics.SawAny && !Observer->SawVolatileHeader) {
    E.AllHeaders = getHeaders(*AllHeaders);
    E.UserHeaders = getHeaders(*UserHeaders);
    E.Storage = llvm::MemoryBuffer::getMemBufferCopy(
        {Buffer->Data.data(), Buffer->Data.size()});
    E.PCH = E.Storage->getBuffer();
  }
  return E;
}

static void prune(StringRef Dir) {
  llvm::CachePruningPolicy Policy;
  // An entry was just added, which is rare.
  Policy.Interval = std::chrono::seconds(0);
  Policy.MaxSizeBytes = MaxCacheBytes;
  llvm::pruneCache(Dir, Policy);
}

/// Returns the outcome, for -v.
static std::string loadOrBuild(CompilerInstance &Clang, StringRef Dir,
                               StringRef Name, FileSystemSetter SetFileSystem) {
  SmallString<128> Path(Dir);
  llvm::sys::path::append(Path, Name);
  IntrusiveRefCntPtr<vfs::FileSystem> RealFS = vfs::getRealFileSystem();

  std::optional<Entry> E = loadEntry(Path);
  bool IsHit = E && isUnchanged(E->Seen, *RealFS);
  if (!IsHit) {
    if (fs::create_directories(Dir, /*IgnoreExisting=*/true, fs::owner_all) ||
        !fs::can_write(Dir))
      return "not used: '" + Dir.str() + "' cannot be written";
    E = buildEntry(Clang.getInvocation(), SetFileSystem);
    if (!isUnchanged(E->Seen, *RealFS))
      return "not used: a header changed while it was read";
    storeEntry(Path, *E);
    prune(Dir);
  }
  if (E->PCH.empty())
    return "not used: the headers give diagnostics, or depend on the compile";

  DependencyOutputOptions &Dependencies = Clang.getDependencyOutputOpts();
  if (!Dependencies.OutputFile.empty()) {
    Clang.addDependencyCollector(std::make_shared<ReplayingDependencyFile>(
        Dependencies, Clang.getFrontendOpts().Inputs[0].getFile(), *E));
    Dependencies.OutputFile.clear();
  }
  // What was checked is what is used, whatever happens to the file.
  Clang.getPreprocessorOpts().ImplicitPCHInclude = inMemoryPath("pch");
  SetFileSystem(Clang, withPreambleFiles(RealFS, E->PCH));
  llvm::BuryPointer(std::move(E->Storage));
  return IsHit ? "hit" : "miss";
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
  std::string Outcome = Name ? loadOrBuild(Clang, Dir, *Name, SetFileSystem)
                             : "not used: " + llvm::toString(Name.takeError());
  if (Clang.getHeaderSearchOpts().Verbose)
    llvm::errs() << "offload preamble cache: " << Outcome << '\n';
}
