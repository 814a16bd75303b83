//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SharedInputs.h"
#include "clang/Driver/Compilation.h"
#include "clang/Driver/Driver.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace clang;
using namespace clang::driver;

static bool isStream(StringRef Input) {
  llvm::sys::fs::file_type Type = llvm::sys::fs::get_file_type(Input);
  return Input == "-" || Type == llvm::sys::fs::file_type::fifo_file ||
         Type == llvm::sys::fs::file_type::socket_file;
}

static Expected<const char *> copyToTemporary(Compilation &C, StringRef Input) {
  auto Contents = Input == "-" ? llvm::MemoryBuffer::getSTDIN()
                               : llvm::MemoryBuffer::getFileAsStream(Input);
  if (!Contents)
    return llvm::errorCodeToError(Contents.getError());
  const char *Copy = C.addTempFile(
      C.getArgs().MakeArgString(C.getDriver().GetTemporaryPath("input", "")));
  if (llvm::Error E = llvm::writeToOutput(Copy, [&](raw_ostream &OS) {
        OS << (*Contents)->getBuffer();
        return llvm::Error::success();
      }))
    return std::move(E);
  return Copy;
}

bool driver::copySharedInputs(Compilation &C) {
  // Only offloading compiles one input more than once.
  if (!C.getActiveOffloadKinds())
    return true;

  llvm::MapVector<StringRef, SmallVector<Command *, 4>> Readers;
  for (Command &Job : C.getJobs())
    for (const InputInfo &Input : Job.getInputInfos())
      if (Input.isFilename())
        Readers[Input.getFilename()].push_back(&Job);

  for (auto &[Input, Jobs] : Readers) {
    if (Jobs.size() < 2 || !isStream(Input))
      continue;
    Expected<const char *> Copy = copyToTemporary(C, Input);
    if (!Copy) {
      C.getDriver().Diag(diag::err_cannot_open_file)
          << Input << llvm::toString(Copy.takeError());
      return false;
    }
    for (Command *Job : Jobs) {
      // With a redirect the file keeps its name.
      if (isStandardInput(Input)) {
        Job->setRedirectFiles({*Copy, std::nullopt, std::nullopt});
        continue;
      }
      llvm::opt::ArgStringList Args = Job->getArguments();
      auto Reversed = llvm::reverse(Args);
      if (auto Last = llvm::find(Reversed, Input); Last != Reversed.end())
        *Last = *Copy;
      Job->replaceArguments(Args);
    }
  }
  return true;
}
