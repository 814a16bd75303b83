//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "OffloadUnitID.h"
#include "clang/Driver/Driver.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace clang;
using namespace clang::driver;
using namespace llvm::opt;
namespace fs = llvm::sys::fs;

static constexpr unsigned UnhashedOptions[] = {
    options::OPT_INPUT,
    options::OPT__HASH_HASH_HASH,
    options::OPT_v,
    options::OPT_offload_jobs_EQ,
    options::OPT_fcolor_diagnostics,
    options::OPT_fno_color_diagnostics,
    options::OPT_fdiagnostics_color_EQ,
    options::OPT_ffile_prefix_map_EQ,
    options::OPT_fdebug_prefix_map_EQ,
    options::OPT_fmacro_prefix_map_EQ,
    options::OPT_fcoverage_prefix_map_EQ,
};

/// A path may be anywhere in a word, as in -Wl,-rpath=DIR. As in debug
/// information, the last map that matches applies.
static std::string remap(StringRef Word, ArrayRef<StringRef> Maps) {
  for (StringRef Map : llvm::reverse(Maps)) {
    auto [From, To] = Map.split('=');
    if (!From.empty() && Word.contains(From))
      return llvm::join(llvm::split(Word, From), To);
  }
  return Word.str();
}

/// Returns the name in \p Line if that is an #include, whether or not the
/// preprocessor would reach it.
static std::optional<StringRef> getIncludedName(StringRef Line) {
  Line = Line.ltrim();
  if (!Line.consume_front("#") || !Line.ltrim().starts_with("include"))
    return std::nullopt;
  Line = Line.substr(Line.find_first_of("\"<")).substr(1);
  return Line.take_front(Line.find_first_of("\">"));
}

/// Calls \p Use with the text of \p Source, and with that of each header that
/// it leads to beside it or in the user's directories.
static void visitSources(StringRef Source, const ArgList &Args,
                         bool WithHeaders,
                         llvm::function_ref<void(StringRef)> Use) {
  std::vector<std::string> Files;
  llvm::DenseSet<fs::UniqueID> Seen;
  auto TryFile = [&](const Twine &Path) {
    fs::file_status Status;
    if (fs::status(Path, Status) || !fs::is_regular_file(Status))
      return false;
    if (Seen.insert(Status.getUniqueID()).second)
      Files.push_back(Path.str());
    return true;
  };

  TryFile(Source);
  SmallVector<StringRef> Dirs = {""};
  for (const Arg *A : Args.filtered(options::OPT_I, options::OPT_iquote,
                                    options::OPT_include)) {
    if (!A->getOption().matches(options::OPT_include))
      Dirs.push_back(A->getValue());
    else if (WithHeaders)
      TryFile(A->getValue());
  }

  while (!Files.empty()) {
    std::string File = std::move(Files.back());
    Files.pop_back();
    auto Contents = llvm::MemoryBuffer::getFile(File);
    if (!Contents)
      continue;
    Use((*Contents)->getBuffer());
    if (!WithHeaders)
      return;
    Dirs.front() = llvm::sys::path::parent_path(File);
    for (StringRef Line : llvm::split((*Contents)->getBuffer(), '\n'))
      if (std::optional<StringRef> Name = getIncludedName(Line))
        for (StringRef Dir : Dirs)
          if (TryFile((Dir.empty() ? "." : Dir) + "/" + *Name))
            break;
  }
}

void driver::hashUnit(llvm::MD5 &Hasher, StringRef InputFile,
                      const ArgList &Args) {
  // With its null, so that two words never read as one.
  auto Add = [&](StringRef Word) {
    Hasher.update(Word);
    Hasher.update(StringRef("", 1));
  };
  SmallVector<StringRef> Maps;
  for (const Arg *A : Args.filtered(options::OPT_ffile_prefix_map_EQ,
                                    options::OPT_fdebug_prefix_map_EQ,
                                    options::OPT_fmacro_prefix_map_EQ))
    Maps.push_back(A->getValue());

  Add(remap(InputFile, Maps));
  for (const Arg *A : Args) {
    if (llvm::is_contained(UnhashedOptions, A->getOption().getID()))
      continue;
    Add(A->getSpelling());
    for (StringRef Value : A->getValues())
      Add(remap(Value, Maps));
  }

  // The maps can give units in two directories the same path and options.
  visitSources(InputFile, Args, /*WithHeaders=*/!Maps.empty(), Add);
}
