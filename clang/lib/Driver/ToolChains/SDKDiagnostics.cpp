//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SDKDiagnostics.h"
#include "clang/Driver/Driver.h"

using namespace clang;
using namespace clang::driver;

// A new entry in the tables would renumber the others, and so change the ABI.
static void report(const Driver &D, DiagnosticsEngine::Level Level,
                   const Twine &Message) {
  D.Diag(D.getDiags().getCustomDiagID(Level, "%0")) << Message.str();
}

void sdk::error(const Driver &D, const Twine &Message) {
  report(D, DiagnosticsEngine::Error, Message);
}

void sdk::note(const Driver &D, const Twine &Message) {
  report(D, DiagnosticsEngine::Note, Message);
}

void sdk::noteRejections(const Driver &D, ArrayRef<Rejection> Rejected) {
  constexpr size_t MaxNotes = 32;
  for (const Rejection &R : Rejected.take_front(MaxNotes))
    note(D, "tried " + R.Where.describe() + ": " + R.Reason);
  if (Rejected.size() > MaxNotes)
    note(D, "tried " + Twine(Rejected.size() - MaxNotes) +
                " more places, which '-v' lists");
}

std::string sdk::quoteOption(const Driver &D, StringRef Option) {
  return (Twine(D.IsCLMode() ? "'/clang:" : "'") + Option + "'").str();
}
