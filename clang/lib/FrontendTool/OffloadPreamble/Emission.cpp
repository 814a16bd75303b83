//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Emission.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclCXX.h"
#include "clang/CodeGen/ModuleBuilder.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/MultiplexConsumer.h"
#include "clang/Sema/Sema.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace clang;

namespace {
class ReplayFinder : public ASTConsumer {
public:
  ReplayFinder(bool HasDebugInfo, std::vector<uint64_t> &IDs)
      : HasDebugInfo(HasDebugInfo), IDs(IDs) {}

  void HandleInterestingDecl(DeclGroupRef Group) override {
    for (const Decl *D : Group)
      if (D->getASTContext().DeclMustBeEmitted(D))
        Emitted.push_back(D);
  }

  void HandleTranslationUnit(ASTContext &Context) override {
    if (HasDebugInfo)
      findUsingDeclarations(*Context.getTranslationUnitDecl());
    llvm::sort(Emitted, [&](const Decl *A, const Decl *B) {
      if (A->getLocation() == B->getLocation())
        return A->getGlobalID() < B->getGlobalID();
      return Context.getSourceManager().isBeforeInTranslationUnit(
          A->getLocation(), B->getLocation());
    });
    for (const Decl *D : Emitted)
      IDs.push_back(D->getGlobalID().getRawValue());
  }

private:
  /// Each becomes an entry in the debug information.
  void findUsingDeclarations(const TranslationUnitDecl &Unit) {
    SmallVector<const DeclContext *> Scopes = {&Unit};
    while (!Scopes.empty()) {
      const DeclContext *Scope = Scopes.pop_back_val();
      for (const Decl *D : Scope->decls()) {
        if (isa<NamespaceDecl, LinkageSpecDecl>(D))
          Scopes.push_back(cast<DeclContext>(D));
        else if (isa<UsingDecl, UsingEnumDecl, UsingDirectiveDecl,
                     NamespaceAliasDecl>(D) &&
                 !(D->isImplicit() && Scope == &Unit))
          Emitted.push_back(D);
      }
    }
  }

  bool HasDebugInfo;
  std::vector<uint64_t> &IDs;
  SmallVector<const Decl *> Emitted;
};

/// This is a base class, so that it outlives the code generator that uses it.
struct ContextOwner {
  llvm::LLVMContext IRContext;
};

class CodeRecorder : ContextOwner, public MultiplexConsumer {
public:
  CodeRecorder(CompilerInstance &Clang, std::string &Code)
      : MultiplexConsumer(std::unique_ptr<ASTConsumer>(CreateLLVMCodeGen(
            Clang.getDiagnostics(), "headers", llvm::vfs::getRealFileSystem(),
            Clang.getHeaderSearchOpts(), Clang.getPreprocessorOpts(),
            Clang.getCodeGenOpts(), IRContext))),
        Clang(Clang), Code(Code) {}

  void HandleTranslationUnit(ASTContext &Context) override {
    if (Clang.getDiagnostics().hasErrorOccurred())
      return;
    // A header leaves its templates for the source to instantiate.
    if (Clang.getSema().TUKind == TU_Prefix)
      Clang.getSema().ActOnEndOfTranslationUnitFragment(TUFragmentKind::Normal);
    MultiplexConsumer::HandleTranslationUnit(Context);

    llvm::Module *M = static_cast<CodeGenerator &>(*Consumers[0]).GetModule();
    if (!M)
      return;
    // These are offsets into this process's table of source locations.
    for (llvm::Function &F : *M)
      for (llvm::Instruction &I : llvm::instructions(F))
        I.setMetadata("srcloc", nullptr);
    llvm::raw_string_ostream(Code) << *M;
  }

private:
  CompilerInstance &Clang;
  std::string &Code;
};
} // namespace

std::unique_ptr<ASTConsumer>
preamble::createReplayFinder(CompilerInstance &Clang,
                             std::vector<uint64_t> &IDs) {
  return std::make_unique<ReplayFinder>(
      Clang.getCodeGenOpts().hasReducedDebugInfo(), IDs);
}

std::unique_ptr<ASTConsumer>
preamble::createCodeRecorder(CompilerInstance &Clang, std::string &Code) {
  return std::make_unique<CodeRecorder>(Clang, Code);
}
