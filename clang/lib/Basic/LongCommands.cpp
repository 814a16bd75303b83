//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "clang/Basic/LongCommands.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/raw_ostream.h"

using namespace clang;
using namespace llvm;
using namespace llvm::sys;

Error clang::runWithResponseFile(StringRef Program, ArrayRef<StringRef> Args,
                                 StringRef ResponseFlag, StringRef Output) {
  std::string Text;
  raw_string_ostream OS(Text);
  for (StringRef Arg : Args.drop_front()) {
    OS << '"';
    for (char C : Arg)
      OS << (C == '"' || C == '\\' ? "\\" : "") << C;
    OS << "\"\n";
  }

  // Declared first, so that the file is removed before a signal takes effect.
  InterruptDeferral Deferral;
  SmallString<128> Path;
  if (std::error_code EC = fs::createTemporaryFile("response", "txt", Path))
    return createFileError(Path, EC);
  FileRemover Remover(Path);
  if (std::error_code EC = writeFileWithEncoding(Path, Text))
    return createFileError(Path, EC);

  // NVIDIA's tools take a list of files, separated by commas.
  bool Quote = ResponseFlag != "@" && Path.str().contains(',');
  StringRef Mark = Quote ? "\"" : "";
  std::string Option = (ResponseFlag + Mark + Path + Mark).str();
  return runTool(Program, {Args.front(), Option}, Output);
}
