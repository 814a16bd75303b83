//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "PreambleBuilder.h"
#include "PreambleDeferredDiags.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendActions.h"
#include "clang/Frontend/MultiplexConsumer.h"
#include "clang/Frontend/Utils.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/Sema/Sema.h"
#include "clang/Serialization/ASTDeserializationListener.h"
#include "clang/Serialization/ASTReader.h"
#include "clang/Serialization/PCHContainerOperations.h"
#include "llvm/Support/Path.h"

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

/// Also deals with the state of Sema that a precompiled header does not store.
class PrecompileAction : public GeneratePCHAction {
public:
  bool StoresEverything = false;
  FPOptions FloatingPoint;

private:
  struct Consumer : ASTConsumer {
    PrecompileAction &Result;

    explicit Consumer(PrecompileAction &Result) : Result(Result) {}

    void HandleTranslationUnit(ASTContext &Context) override {
      Sema &S = Result.getCompilerInstance().getSema();
      Result.FloatingPoint = S.getCurFPFeatures();
      Result.StoresEverything =
          Context.CUDADeviceVarODRUsedByHost.empty() &&
          Context.CUDAExternalDeviceDeclODRUsedByHost.empty() &&
          Context.CUDAImplicitHostDeviceFunUsedByDevice.empty() &&
          saveDeferredDiags(S);
    }
  };

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Clang,
                                                 StringRef File) override {
    std::vector<std::unique_ptr<ASTConsumer>> Consumers;
    Consumers.push_back(std::make_unique<Consumer>(*this));
    Consumers.push_back(GeneratePCHAction::CreateASTConsumer(Clang, File));
    if (!Consumers.back())
      return nullptr;
    return std::make_unique<MultiplexConsumer>(std::move(Consumers));
  }
};

/// Notes the definitions that a precompiled header hands to code generation
/// whether or not they are used.
class TrialLoadAction : public ASTFrontendAction {
public:
  std::vector<std::string> InSourceOrder;
  bool CameInSourceOrder = false;
  FPOptions FloatingPoint;

private:
  struct Consumer : ASTConsumer {
    TrialLoadAction &Result;
    SmallVector<const Decl *> Definitions;

    explicit Consumer(TrialLoadAction &Result) : Result(Result) {}

    static bool isAlwaysEmitted(const Decl &D) {
      bool ForDevice = D.hasAttr<CUDADeviceAttr>(),
           ForHost = D.hasAttr<CUDAHostAttr>();
      bool IsForThisSide = D.getLangOpts().CUDAIsDevice
                               ? ForDevice || D.hasAttr<CUDAConstantAttr>()
                               : ForHost || !ForDevice || isa<VarDecl>(D);
      return (IsForThisSide || D.hasAttr<CUDAGlobalAttr>()) &&
             D.getASTContext().DeclMustBeEmitted(&D);
    }

    void HandleInterestingDecl(DeclGroupRef Group) override {
      for (const Decl *D : Group)
        if (isAlwaysEmitted(*D))
          Definitions.push_back(D);
    }

    void HandleTranslationUnit(ASTContext &Context) override {
      Result.FloatingPoint =
          Result.getCompilerInstance().getSema().getCurFPFeatures();
      auto IsEarlier = [&](const Decl *A, const Decl *B) {
        return Context.getSourceManager().isBeforeInTranslationUnit(
            A->getLocation(), B->getLocation());
      };
      Result.CameInSourceOrder = llvm::is_sorted(Definitions, IsEarlier);
      llvm::sort(Definitions, IsEarlier);
      for (const Decl *D : Definitions)
        Result.InSourceOrder.push_back(
            std::to_string(D->getGlobalID().getRawValue()));
    }
  };

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &,
                                                 StringRef) override {
    return std::make_unique<Consumer>(*this);
  }
};

/// Makes reading the header as much like parsing it as it can be. It is a
/// collector only because those are told of the reader.
class HeaderRestorer : public DependencyCollector, ASTDeserializationListener {
public:
  explicit HeaderRestorer(std::vector<std::string> Definitions)
      : Definitions(std::move(Definitions)) {}

  void attachToPreprocessor(Preprocessor &) override {}
  void attachToASTReader(ASTReader &R) override {
    Reader = &R;
    R.setDeserializationListener(this);
  }

private:
  /// Definitions are emitted in the order that they are read, which on its own
  /// is not the source's.
  void ReaderInitialized(ASTReader *) override {
    uint64_t ID = 0;
    for (StringRef Text : Definitions)
      if (!Text.getAsInteger(10, ID))
        Reader->GetDecl(GlobalDeclID(ID));
  }

  /// The first functions are read before there is a Sema.
  void DeclRead(GlobalDeclID, const Decl *D) override {
    if (const auto *Function = dyn_cast<FunctionDecl>(D))
      Unrestored.push_back(Function);
    if (Sema *S = Reader->getSema())
      while (!Unrestored.empty())
        restoreDeferredDiags(*S, *Unrestored.pop_back_val());
  }

  std::vector<std::string> Definitions;
  ASTReader *Reader = nullptr;
  SmallVector<const FunctionDecl *> Unrestored;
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

void preamble::loadFromMemory(CompilerInstance &Clang, const Entry &E,
                              FileSystemSetter SetFileSystem) {
  Clang.getPreprocessorOpts().ImplicitPCHInclude = inMemoryPath("pch");
  SetFileSystem(Clang, withPreambleFiles(vfs::getRealFileSystem(), E.PCH));
  Clang.addDependencyCollector(std::make_shared<HeaderRestorer>(E.Definitions));
}

/// Returns \p Original, made to compile the empty source and to write nothing.
static std::shared_ptr<CompilerInvocation>
forEmptySource(const CompilerInvocation &Original) {
  auto Invocation = std::make_shared<CompilerInvocation>(Original);
  FrontendOptions &Frontend = Invocation->getFrontendOpts();
  Frontend.Inputs = {
      FrontendInputFile(inMemoryPath("source"), Frontend.Inputs[0].getKind())};
  Frontend.OutputFile = "-";
  Frontend.DisableFree = Frontend.ShowStats = false;
  Frontend.StatsFile.clear();
  Invocation->getDependencyOutputOpts() = DependencyOutputOptions();
  Invocation->getHeaderSearchOpts().Verbose = false;
  return Invocation;
}

/// A diagnostic is a failure, since one from the headers would never be given
/// again.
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

/// Finds the order of the definitions. Returns whether the header of \p E then
/// loads, gives them in that order, and keeps the floating-point options.
static bool tryLoading(const CompilerInvocation &Original,
                       FileSystemSetter SetFileSystem, FPOptions FloatingPoint,
                       Entry &E) {
  for (int Attempt = 0; Attempt != 2; ++Attempt) {
    NoticingConsumer Diagnostics;
    CompilerInstance Loader(forEmptySource(Original));
    loadFromMemory(Loader, E, SetFileSystem);
    TrialLoadAction Action;
    if (!runsQuietly(Loader, Action, Diagnostics) ||
        !(Action.FloatingPoint == FloatingPoint))
      return false;
    if (Action.CameInSourceOrder)
      return true;
    E.Definitions = std::move(Action.InSourceOrder);
  }
  return false;
}

/// Returns the header, or null. Either way, fills in what \p E says of its
/// inputs.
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
                           FileSystemSetter SetFileSystem) {
  Entry E;
  PrecompileAction Action;
  if (std::shared_ptr<PCHBuffer> Buffer =
          precompile(Original, SetFileSystem, Action, E)) {
    E.Storage = llvm::MemoryBuffer::getMemBufferCopy(
        {Buffer->Data.data(), Buffer->Data.size()});
    E.PCH = E.Storage->getBuffer();
    if (!tryLoading(Original, SetFileSystem, Action.FloatingPoint, E))
      E.PCH = "";
  }
  return E;
}
