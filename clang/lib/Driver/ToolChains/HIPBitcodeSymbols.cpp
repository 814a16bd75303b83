//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "HIPBitcodeSymbols.h"
#include "clang/Driver/OffloadBundler.h"
#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Object/IRObjectFile.h"
#include "llvm/Object/OffloadBundle.h"

using namespace llvm;
// LLVM 23 has moved CompressedOffloadBundle here from clang's namespace.
using namespace llvm::object;

static StringRef getHostEntry(MemoryBufferRef Bundle) {
  if (auto Parsed = expectedToOptional(
          OffloadBundleFatBin::create(Bundle, 0, Bundle.getBufferIdentifier())))
    for (const OffloadBundleEntry &Entry : (*Parsed)->getEntries())
      if (StringRef(Entry.ID).starts_with("host-"))
        return Bundle.getBuffer().substr(Entry.Offset, Entry.Size);
  return "";
}

std::vector<std::string>
clang::driver::getUndefinedHostSymbols(MemoryBufferRef File) {
  std::vector<std::string> Names;
  file_magic Magic = identify_magic(File.getBuffer());
  if (Magic != file_magic::offload_bundle &&
      Magic != file_magic::offload_bundle_compressed)
    return Names;
  // This returns a copy of a bundle that is not compressed.
  auto Bundle = expectedToOptional(CompressedOffloadBundle::decompress(
      *MemoryBuffer::getMemBuffer(File, /*RequiresNullTerminator=*/false)));
  if (!Bundle)
    return Names;
  MemoryBufferRef Host(getHostEntry(**Bundle), File.getBufferIdentifier());
  if (auto Table = expectedToOptional(readIRSymtab(Host)))
    for (const irsymtab::Symbol &Symbol : Table->TheReader.symbols())
      if (Symbol.isUndefined())
        Names.push_back(Symbol.getName().str());
  return Names;
}
