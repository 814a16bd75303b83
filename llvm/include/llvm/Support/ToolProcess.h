//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Running other tools so that none outlives the caller's interruption.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_SUPPORT_TOOLPROCESS_H
#define LLVM_SUPPORT_TOOLPROCESS_H

#include "llvm/Support/Compiler.h"
#include "llvm/Support/Program.h"

namespace llvm::sys {

/// The most tools that may run at once.
constexpr unsigned MaxRunningTools = 512;

/// While one of these exists, a signal that asks the process to end is passed
/// on to the tools that it is running, and no new one starts. The process ends
/// by that signal when the last is destroyed, so it can clean up first.
///
/// This does nothing on Windows, where Ctrl-C reaches every process at once.
class InterruptDeferral {
public:
  LLVM_ABI InterruptDeferral();
  LLVM_ABI ~InterruptDeferral();
  InterruptDeferral(const InterruptDeferral &) = delete;
  InterruptDeferral &operator=(const InterruptDeferral &) = delete;

  /// Returns whether such a signal has come.
  LLVM_ABI static bool isPending();
};

/// Has a file or an empty directory removed if a signal ends the process, the
/// last first. Unlike RemoveFileOnSignal, this takes constant time.
LLVM_ABI void removeOnSignal(StringRef Path);

/// ExecuteAndWait, within an InterruptDeferral.
LLVM_ABI int executeTool(StringRef Program, ArrayRef<StringRef> Args,
                         std::optional<ArrayRef<StringRef>> Env,
                         ArrayRef<std::optional<StringRef>> Redirects,
                         std::string *ErrMsg, bool *ExecutionFailed = nullptr,
                         std::optional<ProcessStatistics> *ProcStat = nullptr);

/// Runs a tool whose work is for the file \p Output. An error names the tool,
/// how it ended, and that file.
LLVM_ABI Error runTool(StringRef Program, ArrayRef<StringRef> Args,
                       StringRef Output,
                       ArrayRef<std::optional<StringRef>> Redirects = {});

} // namespace llvm::sys

#endif // LLVM_SUPPORT_TOOLPROCESS_H
