//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "PreambleLoader.h"
#include "PreambleDeferredDiags.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/Utils.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/Serialization/ASTDeserializationListener.h"
#include "clang/Serialization/ASTReader.h"
#include "llvm/Support/Path.h"

using namespace clang;
using namespace clang::preamble;
namespace vfs = llvm::vfs;

namespace {
struct CollectingConsumer : ASTConsumer {
  llvm::SmallSetVector<Decl *, 0> Decls;
  void HandleInterestingDecl(DeclGroupRef Group) override {
    Decls.insert(Group.begin(), Group.end());
  }
};

/// Runs when the source is opened: the header is loaded, and nothing is parsed.
class SourceStarter : public PPCallbacks {
public:
  SourceStarter(CompilerInstance &Clang, const Entry &E,
                const LeadingIncludes &Includes)
      : Clang(Clang), Replayed(E.Replayed), Places(E.DirectivePlaces),
        Includes(Includes) {}

  void FileChanged(SourceLocation, FileChangeReason, SrcMgr::CharacteristicKind,
                   FileID) override {
    if (std::exchange(Started, true))
      return;
    placeDirectivesInSource(*Clang.getASTReader());
    replayInSourceOrder(*Clang.getASTReader());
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
          // A note gives the number of the line after it.
          Line + 1, static_cast<int>(SM.getLineTableFilenameID(Name)),
          /*IsFileEntry=*/false, /*IsFileExit=*/false, SrcMgr::C_User);
  }

  /// Left alone, the reader hands definitions to code generation in the order
  /// that it comes across them, and using-declarations never.
  void replayInSourceOrder(ASTReader &Reader) {
    CollectingConsumer Others;
    Reader.StartTranslationUnit(&Others);
    llvm::SmallSetVector<Decl *, 0> InOrder;
    for (uint64_t ID : Replayed)
      InOrder.insert(Reader.GetDecl(GlobalDeclID(ID)));

    ASTConsumer &Consumer = Clang.getASTConsumer();
    Reader.StartTranslationUnit(&Consumer);
    for (Decl *D : Others.Decls)
      if (!InOrder.contains(D))
        Consumer.HandleInterestingDecl(DeclGroupRef(D));
    for (Decl *D : InOrder)
      Consumer.HandleInterestingDecl(DeclGroupRef(D));
  }

  CompilerInstance &Clang;
  std::vector<uint64_t> Replayed, Places;
  LeadingIncludes Includes;
  bool Started = false;
};

/// It is a collector only because those are told of the preprocessor and the
/// reader.
class HeaderRestorer : public DependencyCollector, ASTDeserializationListener {
public:
  HeaderRestorer(CompilerInstance &Clang, const Entry &E,
                 const LeadingIncludes &Includes)
      : Starter(std::make_unique<SourceStarter>(Clang, E, Includes)),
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
  /// The first functions are read before there is a Sema.
  void DeclRead(GlobalDeclID, const Decl *D) override {
    if (const auto *Function = dyn_cast<FunctionDecl>(D))
      Unrestored.push_back(Function);
    if (Sema *S = Reader->getSema())
      while (!Unrestored.empty())
        restoreDeferredDiags(*S, *Unrestored.pop_back_val());
  }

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
