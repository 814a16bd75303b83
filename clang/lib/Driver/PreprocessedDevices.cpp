//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "PreprocessedDevices.h"
#include "clang/Basic/DiagnosticFrontend.h"
#include "clang/Driver/Compilation.h"
#include "clang/Driver/Driver.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MD5.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace clang;
using namespace clang::driver;

/// The names stay out of the hash, so that a cache can make them relative.
static void summarize(StringRef Text, raw_ostream &OS) {
  llvm::SetVector<StringRef> Files;
  llvm::MD5 Hash;
  for (StringRef Line : llvm::split(Text, '\n')) {
    size_t Open = Line.find('"');
    if (Line.starts_with("# ") && Open != StringRef::npos) {
      Files.insert(Line.slice(Open, Line.rfind('"') + 1));
      Line = Line.take_front(Open);
    }
    Hash.update(Line);
    Hash.update("\n");
  }
  for (StringRef File : Files)
    if (!File.starts_with("\"<"))
      OS << "# 1 " << File << '\n';
  OS << "# 1 \"<device code " << Hash.final().digest() << ">\"\n";
}

bool driver::appendDevicePasses(const Compilation &C) {
  const llvm::opt::ArgList &Args = C.getArgs();
  // These ask for something other than the plain text with its line markers.
  if (!C.getActiveOffloadKinds() || !Args.hasArg(options::OPT_E) ||
      Args.hasArg(options::OPT_P, options::OPT_dM))
    return true;

  for (const Command &Job : C.getJobs()) {
    types::ID Type = Job.getSource().getType();
    if (!isa<PreprocessJobAction>(Job.getSource()) ||
        Job.getInputInfos().size() < 2 ||
        (Type != types::TY_PP_CUDA && Type != types::TY_PP_HIP))
      continue;

    StringRef Output = Job.getOutputFilenames().front();
    std::error_code EC;
    llvm::raw_fd_ostream OS(Output, EC, llvm::sys::fs::OF_Append);
    for (const InputInfo &Device : llvm::drop_begin(Job.getInputInfos())) {
      auto Text = llvm::MemoryBuffer::getFile(Device.getFilename());
      EC = EC ? EC : Text.getError();
      if (EC)
        break;
      summarize((*Text)->getBuffer(), OS);
      OS.flush();
      EC = OS.error();
    }
    if (EC) {
      OS.clear_error();
      C.getDriver().Diag(diag::err_fe_unable_to_open_output)
          << Output << EC.message();
      C.CleanupFileMap(C.getResultFiles(), nullptr);
      return false;
    }
  }
  return true;
}
