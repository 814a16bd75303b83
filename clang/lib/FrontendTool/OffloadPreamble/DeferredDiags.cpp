//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "DeferredDiags.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/Sema/Sema.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

/// Diagnostics are stored in swift_attr, which holds any text and has no
/// effect.
static constexpr llvm::StringLiteral Marker = "deferred-diagnostic ";

/// Locations move when a header is loaded, but all by the same amount, so they
/// are stored as distances from \p Origin.
static std::string encode(const PartialDiagnosticAt &At, SourceLocation Origin,
                          const DiagnosticsEngine &Engine) {
  std::string Text = Marker.str();
  auto Put = [&](uint64_t Number) { Text += llvm::utostr(Number) + " "; };
  auto PutLocation = [&](SourceLocation Place) {
    Put(Place.isValid());
    Put(Place.getRawEncoding() - Origin.getRawEncoding());
  };

  const DiagnosticStorage &Parts = *At.second.getStorage();
  Put(At.second.getDiagID());
  PutLocation(At.first);
  Put(Parts.DiagRanges.size());
  for (const CharSourceRange &Range : Parts.DiagRanges) {
    PutLocation(Range.getBegin());
    PutLocation(Range.getEnd());
    Put(Range.isTokenRange());
  }
  for (unsigned I = 0; I != Parts.NumDiagArgs; ++I) {
    auto Kind = DiagnosticsEngine::ArgumentKind(Parts.DiagArgumentsKind[I]);
    if (Kind == DiagnosticsEngine::ak_sint ||
        Kind == DiagnosticsEngine::ak_uint) {
      Put(Kind);
      Put(Parts.DiagArgumentsVal[I]);
      continue;
    }
    // Anything else is a pointer, and is kept as the text that it prints as.
    SmallString<64> Printed;
    if (Kind == DiagnosticsEngine::ak_std_string)
      Printed = Parts.DiagArgumentsStr[I];
    else if (Kind >= DiagnosticsEngine::ak_qual)
      Engine.ConvertArgToString(
          Kind, static_cast<intptr_t>(Parts.DiagArgumentsVal[I]), "", "", {},
          Printed, {});
    Put(DiagnosticsEngine::ak_std_string);
    Text += llvm::toHex(Printed) + " ";
  }
  return Text;
}

static PartialDiagnosticAt decode(StringRef Text, SourceLocation Origin,
                                  ASTContext &Context) {
  Text.consume_front(Marker);
  auto TakeWord = [&] {
    StringRef Word;
    std::tie(Word, Text) = Text.split(' ');
    return Word;
  };
  auto Take = [&] {
    uint64_t Number = 0;
    return TakeWord().getAsInteger(10, Number) ? 0 : Number;
  };
  auto TakeLocation = [&] {
    bool IsValid = Take();
    auto Place =
        SourceLocation::getFromRawEncoding(Origin.getRawEncoding() + Take());
    return IsValid ? Place : SourceLocation();
  };

  PartialDiagnostic Diagnostic(Take(), Context.getDiagAllocator());
  SourceLocation Place = TakeLocation();
  for (uint64_t Ranges = Take(); Ranges != 0; --Ranges) {
    SourceLocation Begin = TakeLocation(), End = TakeLocation();
    Diagnostic.AddSourceRange(CharSourceRange({Begin, End}, Take()));
  }
  while (!Text.empty()) {
    auto Kind = DiagnosticsEngine::ArgumentKind(Take());
    if (Kind == DiagnosticsEngine::ak_std_string)
      Diagnostic.AddString(llvm::fromHex(TakeWord()));
    else
      Diagnostic.AddTaggedVal(Take(), Kind);
  }
  return {Place, std::move(Diagnostic)};
}

static SmallString<128> print(const PartialDiagnosticAt &At, Sema &S) {
  SmallString<128> Message;
  At.second.EmitToString(S.getDiagnostics(), Message);
  return Message;
}

bool preamble::saveDeferredDiags(Sema &S) {
  for (const auto &[Key, Diagnostics] : S.DeviceDeferredDiags) {
    auto *Function = const_cast<FunctionDecl *>(&*Key);
    for (const PartialDiagnosticAt &At : Diagnostics) {
      std::string Text =
          encode(At, Function->getLocation(), S.getDiagnostics());
      if (!At.second.getStorage()->FixItHints.empty() ||
          print(decode(Text, Function->getLocation(), S.Context), S) !=
              print(At, S))
        return false;
      Function->addAttr(SwiftAttrAttr::CreateImplicit(S.Context, Text));
    }
  }
  return true;
}

void preamble::restoreDeferredDiags(Sema &S, const FunctionDecl &Function) {
  // Sema skips the search for deferred diagnostics if its map is empty, and
  // would then miss those of functions that are loaded later.
  if (S.DeviceDeferredDiags.empty())
    S.DeviceDeferredDiags.try_emplace(&Function);

  for (const auto *Saved : Function.specific_attrs<SwiftAttrAttr>())
    if (!Saved->isInherited() && Saved->getAttribute().starts_with(Marker))
      S.DeviceDeferredDiags[&Function].push_back(
          decode(Saved->getAttribute(), Function.getLocation(), S.Context));
}
