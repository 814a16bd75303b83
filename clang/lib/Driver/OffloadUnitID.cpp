//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "OffloadUnitID.h"
#include "clang/Driver/Driver.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace clang;
using namespace clang::driver;
using namespace llvm::opt;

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

/// As in debug information, the last map that matches applies.
static SmallString<128> remap(StringRef Text, const ArgList &Args) {
  SmallString<128> Path(Text);
  for (const Arg *A : Args.filtered_reverse(
           options::OPT_ffile_prefix_map_EQ, options::OPT_fdebug_prefix_map_EQ,
           options::OPT_fmacro_prefix_map_EQ)) {
    auto [From, To] = StringRef(A->getValue()).split('=');
    if (llvm::sys::path::replace_path_prefix(Path, From, To))
      break;
  }
  return Path;
}

void driver::hashUnit(llvm::MD5 &Hasher, StringRef InputFile,
                      const ArgList &Args) {
  // With its null, so that two words never read as one.
  auto Add = [&](StringRef Word) {
    Hasher.update(Word);
    Hasher.update(StringRef("", 1));
  };

  Add(remap(InputFile, Args));
  for (const Arg *A : Args) {
    if (llvm::is_contained(UnhashedOptions, A->getOption().getID()))
      continue;
    Add(A->getSpelling());
    for (StringRef Value : A->getValues()) {
      // A path may also be the value of a macro, in quotes or not.
      size_t Start = A->getOption().matches(options::OPT_D)
                         ? Value.find_first_not_of("=\"", Value.find('='))
                         : 0;
      Add(Value.take_front(Start));
      Add(remap(Value.substr(Start), Args));
    }
  }

  // Units in different directories can have the same path and options: the
  // path may be relative, or both directories may be mapped to one.
  if (llvm::sys::fs::is_regular_file(InputFile))
    if (auto Source = llvm::MemoryBuffer::getFile(InputFile))
      Add((*Source)->getBuffer());
}
