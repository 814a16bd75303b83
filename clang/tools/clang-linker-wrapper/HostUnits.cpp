//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "HostUnits.h"
#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Object/Archive.h"
#include "llvm/Object/IRObjectFile.h"
#include "llvm/Object/ObjectFile.h"

using namespace llvm;
using namespace llvm::object;
using clang::HostUnit;

static void visitUnit(MemoryBufferRef File, ArrayRef<StringRef> Prefixes,
                      function_ref<void(const HostUnit &)> Visit) {
  HostUnit Unit{File, {}, {}};
  auto Add = [&](StringRef Name, bool IsUndefined) {
    if (any_of(Prefixes, [&](StringRef P) { return Name.starts_with(P); }))
      (IsUndefined ? Unit.Undefined : Unit.Defined).push_back(Name);
  };
  auto Finish = [&] {
    if (!Unit.Undefined.empty() || !Unit.Defined.empty())
      Visit(Unit);
  };

  if (identify_magic(File.getBuffer()) == file_magic::bitcode) {
    if (auto Table = expectedToOptional(readIRSymtab(File))) {
      for (const irsymtab::Symbol &Symbol : Table->TheReader.symbols())
        Add(Symbol.getIRName(), Symbol.isUndefined());
      Finish();
    }
  } else if (auto Object =
                 expectedToOptional(ObjectFile::createObjectFile(File))) {
    for (const SymbolRef &Symbol : (*Object)->symbols()) {
      StringRef Name = expectedToOptional(Symbol.getName()).value_or("");
      if ((*Object)->isMachO())
        Name.consume_front("_");
      Add(Name, expectedToOptional(Symbol.getFlags()).value_or(0) &
                    SymbolRef::SF_Undefined);
    }
    Finish();
  }
}

void clang::forEachHostUnit(MemoryBufferRef File, ArrayRef<StringRef> Prefixes,
                            function_ref<void(const HostUnit &)> Visit) {
  if (identify_magic(File.getBuffer()) != file_magic::archive)
    return visitUnit(File, Prefixes, Visit);
  Error Err = Error::success();
  if (auto Library = expectedToOptional(Archive::create(File)))
    for (const Archive::Child &Member : (*Library)->children(Err))
      if (auto Contents = expectedToOptional(Member.getMemoryBufferRef()))
        visitUnit(*Contents, Prefixes, Visit);
  consumeError(std::move(Err));
}
