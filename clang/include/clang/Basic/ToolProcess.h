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

#ifndef LLVM_CLANG_BASIC_TOOLPROCESS_H
#define LLVM_CLANG_BASIC_TOOLPROCESS_H

#include "clang/Basic/LLVM.h"
#include "llvm/Support/Program.h"

namespace clang {

/// The most tools that may run at once.
constexpr unsigned MaxRunningTools = 512;

/// While one of these exists, a signal that asks the process to end is passed
/// on to the tools that it is running, and no new one starts. The process ends
/// by that signal when the last is destroyed, so it can clean up first.
///
/// This does nothing on Windows, where Ctrl-C reaches every process at once.
class InterruptDeferral {
public:
  InterruptDeferral();
  ~InterruptDeferral();
  InterruptDeferral(const InterruptDeferral &) = delete;
  InterruptDeferral &operator=(const InterruptDeferral &) = delete;

  /// Returns whether such a signal has come.
  static bool isPending();
};

/// Has a file or an empty directory removed if a signal ends the process, the
/// last first. Unlike RemoveFileOnSignal, this takes constant time.
void removeOnSignal(StringRef Path);

/// ExecuteAndWait, within an InterruptDeferral.
int executeTool(
    StringRef Program, ArrayRef<StringRef> Args,
    std::optional<ArrayRef<StringRef>> Env,
    ArrayRef<std::optional<StringRef>> Redirects, std::string *ErrMsg,
    bool *ExecutionFailed = nullptr,
    std::optional<llvm::sys::ProcessStatistics> *ProcStat = nullptr);

/// While one of these exists, the tools that this thread starts with runTool
/// have the given standard streams, in the form that ExecuteAndWait takes.
class ToolRedirection {
public:
  explicit ToolRedirection(ArrayRef<std::optional<StringRef>> Streams);
  ~ToolRedirection();
  ToolRedirection(const ToolRedirection &) = delete;
  ToolRedirection &operator=(const ToolRedirection &) = delete;

private:
  ArrayRef<std::optional<StringRef>> Previous;
};

/// Runs a tool whose work is for the file \p Output. An error names the tool,
/// how it ended, and that file.
llvm::Error runTool(StringRef Program, ArrayRef<StringRef> Args,
                    StringRef Output);

} // namespace clang

#endif // LLVM_CLANG_BASIC_TOOLPROCESS_H
