//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "clang/Basic/ToolLookup.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"

using namespace clang;
using namespace llvm;
using namespace llvm::sys;

bool clang::isLLVMTool(StringRef Name) {
  static constexpr StringLiteral Others[] = {
      "amdgpu-arch", "clang",        "dsymutil", "ld.lld",
      "ld64.lld",    "llc",          "lld",      "lld-link",
      "nvptx-arch",  "offload-arch", "opt",      "wasm-ld"};
  return Name.starts_with("llvm-") || Name.starts_with("clang-") ||
         is_contained(Others, Name);
}

/// NAME-<major> is usually a link into a directory that has it as NAME too.
/// Callers tell tools apart by name, so that is the better path.
static std::string preferPlainName(StringRef Program, StringRef Name) {
  SmallString<128> Plain;
  if (sys::path::filename(Program) == Name ||
      sys::fs::real_path(Program, Plain))
    return Program.str();
  sys::path::remove_filename(Plain);
  sys::path::append(Plain, Name);
  return sys::fs::equivalent(Program, Plain) ? std::string(Plain)
                                             : Program.str();
}

Expected<std::string> clang::findTool(StringRef Name,
                                      ArrayRef<StringRef> Dirs) {
  SmallVector<std::string, 2> Names;
  if (isLLVMTool(Name))
    Names.push_back((Name + "-" + Twine(LLVM_VERSION_MAJOR)).str());
  Names.push_back(Name.str());

  std::string Places;
  for (StringRef Dir : Dirs) {
    if (Dir.empty())
      continue;
    for (const std::string &Spelling : Names) {
      SmallString<128> Program(Dir);
      path::append(Program, Spelling);
      if (fs::can_execute(Program))
        return preferPlainName(Program, Name);
    }
    std::string Quoted = "'" + Dir.str() + "'";
    if (!StringRef(Places).contains(Quoted))
      Places += (Places.empty() ? " in " : ", ") + Quoted;
  }

  // Given no directories, Windows would start with the working directory.
  std::string Variable = Process::GetEnv("PATH").value_or("");
  SmallVector<StringRef, 16> Path;
  StringRef(Variable).split(Path, EnvPathSeparator, /*MaxSplit=*/-1,
                            /*KeepEmpty=*/false);
  if (!Path.empty())
    for (const std::string &Spelling : Names)
      if (ErrorOr<std::string> Program = findProgramByName(Spelling, Path))
        return preferPlainName(*Program, Name);

  return createStringError(
      std::make_error_code(std::errc::no_such_file_or_directory),
      "cannot find '" + Name + "'" + Places + (Places.empty() ? "" : " or") +
          " on PATH");
}

Expected<std::string> clang::resolveTool(StringRef Program,
                                         ArrayRef<StringRef> Dirs) {
  if (path::has_parent_path(Program))
    return Program.str();
  return findTool(Program, Dirs);
}
