//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Numbering.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclFriend.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/GlobalDecl.h"
#include "clang/AST/Mangle.h"
#include "llvm/ADT/SetVector.h"

using namespace clang;

using DeclSet = llvm::SmallSetVector<const Decl *, 0>;

/// Adds what \p D holds, declares as a friend, or was instantiated to.
static void addParts(const Decl &D, DeclSet &Decls) {
  if (const auto *Scope = dyn_cast<DeclContext>(&D))
    Decls.insert_range(Scope->decls());
  if (const auto *Friend = dyn_cast<FriendDecl>(&D))
    if (const Decl *Declared = Friend->getFriendDecl())
      Decls.insert(Declared);
  if (const auto *Template = dyn_cast<FunctionTemplateDecl>(&D))
    Decls.insert_range(Template->specializations());
  if (const auto *Template = dyn_cast<ClassTemplateDecl>(&D))
    Decls.insert_range(Template->specializations());
  if (const auto *Template = dyn_cast<VarTemplateDecl>(&D))
    Decls.insert_range(Template->specializations());
}

/// Lambdas are numbered within their context. A function or an initializer is
/// parsed all at once, so its numbers are final. The source can still add
/// lambdas to a namespace or a class.
static bool isCountedInOpenScope(const Type *T) {
  const auto *Record = dyn_cast<RecordType>(T);
  const CXXRecordDecl *Lambda = Record ? T->getAsCXXRecordDecl() : nullptr;
  return Lambda && Lambda->isLambda() && !Lambda->getLambdaContextDecl() &&
         !Lambda->getDeclContext()->isFunctionOrMethod();
}

bool preamble::isDefinedOnDemand(const Decl &D) {
  const auto *Member = dyn_cast<CXXMethodDecl>(&D);
  return Member && Member->isDefaulted() && !Member->isUserProvided();
}

/// Returns \p D if it is a definition, whose name code generation mangles at
/// once.
static std::optional<GlobalDecl> asDefinition(const Decl &D) {
  if (const auto *Variable = dyn_cast<VarDecl>(&D))
    if (Variable->isFileVarDecl() && !D.isTemplated())
      return GlobalDecl(Variable);
  const auto *Function = dyn_cast<FunctionDecl>(&D);
  if (!Function || !Function->doesThisDeclarationHaveABody() ||
      D.isTemplated() || preamble::isDefinedOnDemand(D))
    return std::nullopt;
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(Function))
    return GlobalDecl(Constructor, Ctor_Complete);
  if (const auto *Destructor = dyn_cast<CXXDestructorDecl>(Function))
    return GlobalDecl(Destructor, Dtor_Base);
  return GlobalDecl(Function);
}

/// An unnamed type gets its number, as in $_0, when a name that mentions it is
/// first mangled. For a header's definitions, that is when they are parsed, but
/// with a precompiled header it is whenever they happen to be loaded.
static bool mentionsUnnamedType(ASTContext &Context) {
  std::unique_ptr<MangleContext> Mangler(Context.createMangleContext());
  DeclSet Decls;
  Decls.insert(Context.getTranslationUnitDecl());
  for (size_t I = 0; I != Decls.size(); ++I) {
    addParts(*Decls[I], Decls);
    std::optional<GlobalDecl> Definition = asDefinition(*Decls[I]);
    if (Definition && Mangler->shouldMangleDeclName(cast<NamedDecl>(Decls[I])))
      Mangler->mangleName(*Definition, llvm::nulls());
  }
  // This gives out the next number, which is 0 if none has been taken.
  return Mangler->getAnonymousStructId(nullptr) != 0;
}

bool preamble::sharesNumbersWithSource(ASTContext &Context) {
  return llvm::any_of(Context.getTypes(), isCountedInOpenScope) ||
         mentionsUnnamedType(Context);
}
