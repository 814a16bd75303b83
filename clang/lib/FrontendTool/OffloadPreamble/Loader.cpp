//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Loader.h"
#include "DeferredDiags.h"
#include "Numbering.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/Utils.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/Serialization/ASTDeserializationListener.h"
#include "clang/Serialization/ASTReader.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;
using namespace clang::preamble;
namespace vfs = llvm::vfs;

namespace {
/// Sits between the ASTReader and code generation, to imitate the parser. The
/// reader passes on definitions in the order in which it loads them, includes
/// implicit ones that the parser would not, and omits using-declarations.
class Replayer : public ASTConsumer {
public:
  Replayer(CompilerInstance &Clang, const Entry &E)
      : Clang(Clang), Replayed(E.Replayed) {}

  bool hasReplayed() const { return HasReplayed; }

  void replayInSourceOrder(ASTReader &Reader) {
    Reader.StartTranslationUnit(this);
    llvm::SmallSetVector<Decl *, 0> InOrder;
    for (uint64_t ID : Replayed)
      InOrder.insert(Reader.GetDecl(GlobalDeclID(ID)));

    HasReplayed = true;
    for (Decl *D : HeldBack)
      if (!InOrder.contains(D))
        passOn(D);
    for (Decl *D : InOrder)
      passOn(D);
  }

private:
  void HandleInterestingDecl(DeclGroupRef Group) override {
    for (Decl *D : Group) {
      if (isDefinedOnDemand(*D))
        continue;
      if (HasReplayed)
        passOn(D);
      else
        HeldBack.insert(D);
    }
  }

  void passOn(Decl *D) {
    Clang.getASTConsumer().HandleInterestingDecl(DeclGroupRef(D));
  }

  CompilerInstance &Clang;
  std::vector<uint64_t> Replayed;
  llvm::SmallSetVector<Decl *, 0> HeldBack;
  bool HasReplayed = false;
};

/// Runs when the source is opened: the header is loaded, and nothing is parsed.
class SourceStarter : public PPCallbacks {
public:
  SourceStarter(CompilerInstance &Clang, const Entry &E,
                const LeadingIncludes &Includes, Replayer &Definitions,
                ASTDeserializationListener &Listener)
      : Clang(Clang), Places(E.DirectivePlaces), Includes(Includes),
        Definitions(Definitions), Listener(Listener) {}

  void FileChanged(SourceLocation, FileChangeReason, SrcMgr::CharacteristicKind,
                   FileID) override {
    if (std::exchange(Started, true))
      return;
    // With C++20, clang has replaced the listener by now, for the sake of
    // modules.
    Clang.getASTReader()->setDeserializationListener(&Listener);
    placeDirectivesInSource(*Clang.getASTReader());
    Definitions.replayInSourceOrder(*Clang.getASTReader());
  }

private:
  /// Has "In file included from" name this source, and its lines.
  void placeDirectivesInSource(ASTReader &Reader) {
    SourceManager &SM = Clang.getSourceManager();
    llvm::MemoryBufferRef Source = SM.getBufferOrFake(SM.getMainFileID());
    StringRef Name =
        SM.getPresumedLoc(SM.getLocForStartOfFile(SM.getMainFileID()))
            .getFilename();
    if (!Source.getBuffer().starts_with(Includes.Text))
      Clang.getDiagnostics().Report(diag::err_file_modified) << Name;
    for (auto [Line, Place] : llvm::zip_first(Includes.Lines, Places))
      SM.AddLineNote(
          Reader.TranslateSourceLocation(
              Reader.getModuleManager().getPrimaryModule(),
              SourceLocation::getFromRawEncoding(Place)),
          // A line note, like #line, gives the number of the line that follows
          // it.
          Line + 1, static_cast<int>(SM.getLineTableFilenameID(Name)),
          /*IsFileEntry=*/false, /*IsFileExit=*/false, SrcMgr::C_User);
  }

  CompilerInstance &Clang;
  std::vector<uint64_t> Places;
  LeadingIncludes Includes;
  Replayer &Definitions;
  ASTDeserializationListener &Listener;
  bool Started = false;
};

/// This derives from DependencyCollector only because collectors are given
/// access to the preprocessor and the ASTReader as soon as those exist.
class HeaderRestorer : public DependencyCollector,
                       public ASTDeserializationListener {
public:
  HeaderRestorer(CompilerInstance &Clang, const Entry &E,
                 const LeadingIncludes &Includes)
      : Definitions(Clang, E), Starter(std::make_unique<SourceStarter>(
                                   Clang, E, Includes, Definitions, *this)),
        BytesToSkip(Includes.Text.size()) {}

  void attachToPreprocessor(Preprocessor &PP) override {
    PP.setSkipMainFilePreamble(BytesToSkip, /*StartOfLine=*/true);
    PP.addPPCallbacks(std::move(Starter));
  }
  void attachToASTReader(ASTReader &R) override {
    Reader = &R;
    R.setDeserializationListener(this);
  }

private:
  /// Called when the parser makes code generation the reader's consumer. There
  /// is no other hook at which to step in between.
  void ReaderInitialized(ASTReader *R) override {
    if (IsReplacingConsumer || !Definitions.hasReplayed())
      return;
    llvm::SaveAndRestore Replacing(IsReplacingConsumer, true);
    R->StartTranslationUnit(&Definitions);
  }

  /// The first functions are read before there is a Sema.
  void DeclRead(GlobalDeclID, const Decl *D) override {
    if (const auto *Function = dyn_cast<FunctionDecl>(D))
      Unrestored.push_back(Function);
    if (Sema *S = Reader->getSema())
      while (!Unrestored.empty())
        restoreDeferredDiags(*S, *Unrestored.pop_back_val());
  }

  Replayer Definitions;
  bool IsReplacingConsumer = false;
  std::unique_ptr<SourceStarter> Starter;
  unsigned BytesToSkip;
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

std::string preamble::getEmptySourcePath() { return inMemoryPath("source"); }

IntrusiveRefCntPtr<vfs::FileSystem>
preamble::withPreambleFiles(IntrusiveRefCntPtr<vfs::FileSystem> Base,
                            StringRef PCH) {
  auto Files = llvm::makeIntrusiveRefCnt<vfs::InMemoryFileSystem>();
  Files->addFile(getEmptySourcePath(), 0, llvm::MemoryBuffer::getMemBuffer(""));
  Files->addFile(inMemoryPath("pch"), 0,
                 llvm::MemoryBuffer::getMemBuffer(
                     PCH, "", /*RequiresNullTerminator=*/false));
  auto Overlay =
      llvm::makeIntrusiveRefCnt<vfs::OverlayFileSystem>(std::move(Base));
  Overlay->pushOverlay(std::move(Files));
  return Overlay;
}

void preamble::loadFromMemory(CompilerInstance &Clang, const Entry &E,
                              const LeadingIncludes &Includes,
                              FileSystemSetter SetFileSystem) {
  Clang.getPreprocessorOpts().ImplicitPCHInclude = inMemoryPath("pch");
  SetFileSystem(Clang, withPreambleFiles(vfs::getRealFileSystem(), E.PCH));
  Clang.addDependencyCollector(
      std::make_shared<HeaderRestorer>(Clang, E, Includes));
}
