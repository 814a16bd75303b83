//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Builder.h"
#include "DeferredDiags.h"
#include "Emission.h"
#include "Loader.h"
#include "Numbering.h"
#include "Pragmas.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/AST/ASTContext.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendActions.h"
#include "clang/Frontend/MultiplexConsumer.h"
#include "clang/Frontend/Utils.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Sema/Sema.h"
#include "clang/Serialization/PCHContainerOperations.h"

using namespace clang;
using namespace clang::preamble;
namespace vfs = llvm::vfs;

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

/// Counts no diagnostics, because clang would then print "1 error generated".
struct NoticingConsumer : DiagnosticConsumer {
  bool SawAny = false;
  void HandleDiagnostic(DiagnosticsEngine::Level, const Diagnostic &) override {
    SawAny = true;
  }
};

struct AllHeadersCollector : DependencyCollector {
  bool needSystemDependencies() override { return true; }
};

/// Templates are instantiated after the header is written, to compare their
/// code. The writer must not hear of that. It listens only for changes to the
/// declarations of another precompiled header, and there is none.
struct IgnoreLaterChanges : MultiplexConsumer {
  using MultiplexConsumer::MultiplexConsumer;
  ASTMutationListener *GetASTMutationListener() override { return nullptr; }
};

/// Also deals with the state of Sema that a precompiled header does not store.
class PrecompileAction : public GeneratePCHAction {
public:
  explicit PrecompileAction(StringRef Directives) : Directives(Directives) {}

  bool StoresEverything = false;
  std::string Code;
  FPOptions FloatingPoint;
  std::vector<uint64_t> DirectivePlaces;

private:
  StringRef Directives;
  const PragmaWatcher *Pragmas = nullptr;

  /// Appends the source's #include lines after the one for the wrapper. If they
  /// were in the main file, diagnostics would show the wrong include stack.
  bool BeginSourceFileAction(CompilerInstance &Clang) override {
    Preprocessor &PP = Clang.getPreprocessor();
    PP.setPredefines(PP.getPredefines() + Directives.str());
    auto Watcher = std::make_unique<PragmaWatcher>(PP);
    Pragmas = Watcher.get();
    PP.addPPCallbacks(std::move(Watcher));
    return GeneratePCHAction::BeginSourceFileAction(Clang);
  }

  void noteDirectivePlaces(const Preprocessor &PP) {
    SourceLocation End =
        PP.getSourceManager().getLocForEndOfFile(PP.getPredefinesFileID());
    for (StringRef Rest = Directives; !Rest.empty();
         Rest = Rest.split('\n').second)
      DirectivePlaces.push_back(End.getRawEncoding() - Rest.size());
  }

  struct Consumer : ASTConsumer {
    PrecompileAction &Result;

    explicit Consumer(PrecompileAction &Result) : Result(Result) {}

    void HandleTranslationUnit(ASTContext &Context) override {
      Sema &S = Result.getCompilerInstance().getSema();
      Result.FloatingPoint = S.getCurFPFeatures();
      Result.noteDirectivePlaces(S.getPreprocessor());
      Result.StoresEverything =
          !Result.Pragmas->leftLastingEffect() &&
          Context.CUDADeviceVarODRUsedByHost.empty() &&
          Context.CUDAExternalDeviceDeclODRUsedByHost.empty() &&
          Context.CUDAImplicitHostDeviceFunUsedByDevice.empty() &&
          !sharesNumbersWithSource(Context) && saveDeferredDiags(S);
    }
  };

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Clang,
                                                 StringRef File) override {
    std::vector<std::unique_ptr<ASTConsumer>> Consumers;
    Consumers.push_back(std::make_unique<Consumer>(*this));
    auto Writer = GeneratePCHAction::CreateASTConsumer(Clang, File);
    if (!Writer)
      return nullptr;
    Consumers.push_back(
        std::make_unique<IgnoreLaterChanges>(std::move(Writer)));
    Consumers.push_back(createCodeRecorder(Clang, Code));
    return std::make_unique<MultiplexConsumer>(std::move(Consumers));
  }
};

/// Loads a precompiled header, to list the declarations that code generation
/// needs from it, or to generate their IR.
class TrialLoadAction : public ASTFrontendAction {
public:
  explicit TrialLoadAction(bool GeneratesCode) : GeneratesCode(GeneratesCode) {}

  std::vector<uint64_t> Replayed;
  std::string Code;
  FPOptions FloatingPoint;

private:
  TranslationUnitKind getTranslationUnitKind() override {
    return GeneratesCode ? TU_Complete : TU_Prefix;
  }
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Clang,
                                                 StringRef) override {
    return GeneratesCode ? createCodeRecorder(Clang, Code)
                         : createReplayFinder(Clang, Replayed);
  }
  void EndSourceFileAction() override {
    if (getCompilerInstance().hasSema())
      FloatingPoint = getCompilerInstance().getSema().getCurFPFeatures();
  }

  bool GeneratesCode;
};
} // namespace

static std::vector<std::string>
getHeaders(const DependencyCollector &Collector) {
  std::vector<std::string> Headers = Collector.getDependencies().vec();
  llvm::erase(Headers, getEmptySourcePath());
  return Headers;
}

/// Returns \p Original, made to compile the empty source and to write nothing.
static std::shared_ptr<CompilerInvocation>
forEmptySource(const CompilerInvocation &Original) {
  auto Invocation = std::make_shared<CompilerInvocation>(Original);
  FrontendOptions &Frontend = Invocation->getFrontendOpts();
  Frontend.Inputs = {
      FrontendInputFile(getEmptySourcePath(), Frontend.Inputs[0].getKind())};
  Frontend.OutputFile = "-";
  Frontend.DisableFree = Frontend.ShowStats = false;
  Frontend.StatsFile.clear();
  Invocation->getCodeGenOpts().CudaGpuBinaryFileName.clear();
  Invocation->getDependencyOutputOpts() = DependencyOutputOptions();
  Invocation->getHeaderSearchOpts().Verbose = false;
  return Invocation;
}

/// Any diagnostic counts as a failure: a compile that loads the result would
/// not print it.
static bool runsQuietly(CompilerInstance &Clang, FrontendAction &Action,
                        NoticingConsumer &Diagnostics) {
  auto Engine = llvm::makeIntrusiveRefCnt<DiagnosticsEngine>(
      llvm::makeIntrusiveRefCnt<DiagnosticIDs>(), Clang.getDiagnosticOpts(),
      &Diagnostics, /*ShouldOwnClient=*/false);
  ProcessWarningOptions(*Engine, Clang.getDiagnosticOpts(),
                        *vfs::getRealFileSystem(), /*ReportDiags=*/false);
  Clang.setDiagnostics(Engine.get());
  return Clang.ExecuteAction(Action) && !Diagnostics.SawAny;
}

/// Records which declarations a compile has to replay. Returns whether loading
/// \p E then gives the same IR and floating-point options as \p Parsed got from
/// the text.
static bool tryLoading(const CompilerInvocation &Original,
                       FileSystemSetter SetFileSystem,
                       const PrecompileAction &Parsed, Entry &E) {
  auto Load = [&](TrialLoadAction &Action) {
    NoticingConsumer Diagnostics;
    CompilerInstance Loader(forEmptySource(Original));
    loadFromMemory(Loader, E, {}, SetFileSystem);
    return runsQuietly(Loader, Action, Diagnostics);
  };
  TrialLoadAction Finder(/*GeneratesCode=*/false);
  if (!Load(Finder))
    return false;
  E.Replayed = std::move(Finder.Replayed);
  TrialLoadAction Loaded(/*GeneratesCode=*/true);
  return Load(Loaded) && Loaded.Code == Parsed.Code &&
         Loaded.FloatingPoint == Parsed.FloatingPoint;
}

/// Returns the precompiled header, or null. Either way, records in \p E which
/// files were read.
static std::shared_ptr<PCHBuffer> precompile(const CompilerInvocation &Original,
                                             FileSystemSetter SetFileSystem,
                                             PrecompileAction &Action,
                                             Entry &E) {
  std::shared_ptr<PCHBuffer> Buffer;
  auto Containers = std::make_shared<PCHContainerOperations>();
  Containers->registerWriter(std::make_unique<CapturingWriter>(Buffer));
  auto Observer =
      llvm::makeIntrusiveRefCnt<ObservingFileSystem>(vfs::getRealFileSystem());
  auto AllHeaders = std::make_shared<AllHeadersCollector>();
  auto UserHeaders = std::make_shared<DependencyCollector>();

  NoticingConsumer Diagnostics;
  CompilerInstance Builder(forEmptySource(Original), Containers);
  Builder.getFrontendOpts().ProgramAction = frontend::GeneratePCH;
  SetFileSystem(Builder, withPreambleFiles(Observer, ""));
  Builder.addDependencyCollector(AllHeaders);
  Builder.addDependencyCollector(UserHeaders);
  bool Built =
      runsQuietly(Builder, Action, Diagnostics) && Buffer && Buffer->IsComplete;

  E.Seen = std::move(Observer->Seen);
  E.AllHeaders = getHeaders(*AllHeaders);
  E.UserHeaders = getHeaders(*UserHeaders);
  return Built && Action.StoresEverything && !Observer->SawVolatileHeader
             ? Buffer
             : nullptr;
}

Entry preamble::buildEntry(const CompilerInvocation &Original,
                           StringRef Directives,
                           FileSystemSetter SetFileSystem) {
  Entry E;
  PrecompileAction Action(Directives);
  if (std::shared_ptr<PCHBuffer> Buffer =
          precompile(Original, SetFileSystem, Action, E)) {
    E.Storage = llvm::MemoryBuffer::getMemBufferCopy(
        {Buffer->Data.data(), Buffer->Data.size()});
    E.PCH = E.Storage->getBuffer();
    E.DirectivePlaces = std::move(Action.DirectivePlaces);
    if (!tryLoading(Original, SetFileSystem, Action, E))
      E.PCH = "";
  }
  return E;
}
