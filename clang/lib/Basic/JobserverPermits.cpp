//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "clang/Basic/JobserverPermits.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/Process.h"
#include <string>
#include <vector>

#ifdef LLVM_ON_UNIX
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>
#else
#include "llvm/Support/Windows/WindowsSupport.h"
#endif

using namespace clang;
using namespace llvm;

/// Returns the value of the last jobserver option in MAKEFLAGS, or "".
static std::string findJobserver() {
  std::string Flags = sys::Process::GetEnv("MAKEFLAGS").value_or("");
  std::vector<std::string> Words(1);
  for (size_t I = 0; I != Flags.size(); ++I) {
    // Make escapes a space inside a word with a backslash.
    if (Flags[I] == '\\' && I + 1 != Flags.size())
      Words.back() += Flags[++I];
    else if (isSpace(Flags[I]))
      Words.emplace_back();
    else
      Words.back() += Flags[I];
  }

  std::string Jobserver;
  for (StringRef Word : Words) {
    // After "--" come variable assignments from make's command line, not
    // options.
    if (Word == "--")
      break;
    if (Word.consume_front("--jobserver-auth=") ||
        Word.consume_front("--jobserver-fds="))
      Jobserver = Word;
  }
  return Jobserver;
}

#ifdef LLVM_ON_UNIX
namespace {
/// A client for "POSIX Jobserver Interaction" in the GNU make manual. LLVM's
/// own client assumes that any open descriptors with the advertised numbers are
/// make's, and changes their flags.
class PipePermits : public JobPermits {
public:
  PipePermits(int ReadEnd, int WriteEnd)
      : ReadEnd(ReadEnd), WriteEnd(WriteEnd) {}

  /// The pipe may be blocking. If another process then takes the token first,
  /// this waits until some job of the build ends.
  bool tryAcquire() override {
    pollfd Request = {ReadEnd, POLLIN, 0};
    char Token = 0;
    if (::poll(&Request, 1, 0) != 1 || ::read(ReadEnd, &Token, 1) != 1)
      return false;
    Tokens += Token;
    return true;
  }

  void release() override {
    sys::RetryAfterSignal(-1, ::write, WriteEnd, &Tokens.back(), 1);
    Tokens.pop_back();
  }

private:
  int ReadEnd, WriteEnd;
  std::string Tokens;
};
} // namespace

/// Before version 4.4, make advertises its descriptors even to a recipe for
/// which it has closed them. The numbers may then refer to unrelated files.
static bool areEndsOfOnePipe(int ReadEnd, int WriteEnd) {
  struct stat Read, Write;
  if (::fstat(ReadEnd, &Read) || ::fstat(WriteEnd, &Write) ||
      !S_ISFIFO(Read.st_mode) || !S_ISFIFO(Write.st_mode))
    return false;
#ifdef __linux__
  // Other systems give each end an inode of its own.
  if (Read.st_dev != Write.st_dev || Read.st_ino != Write.st_ino)
    return false;
#endif
  return (::fcntl(ReadEnd, F_GETFL) & O_ACCMODE) != O_WRONLY &&
         (::fcntl(WriteEnd, F_GETFL) & O_ACCMODE) != O_RDONLY;
}

static std::unique_ptr<JobPermits> connectTo(StringRef Jobserver) {
  int ReadEnd = -1, WriteEnd = -1;
  if (Jobserver.consume_front("fifo:")) {
    ReadEnd = WriteEnd =
        ::open(Jobserver.str().c_str(), O_RDWR | O_NONBLOCK | O_CLOEXEC);
  } else {
    auto [Read, Write] = Jobserver.split(',');
    if (!to_integer(Read, ReadEnd, 10) || !to_integer(Write, WriteEnd, 10))
      return nullptr;
  }
  if (!areEndsOfOnePipe(ReadEnd, WriteEnd))
    return nullptr;
  return std::make_unique<PipePermits>(ReadEnd, WriteEnd);
}
#else
namespace {
/// On Windows the jobserver is a named semaphore.
class SemaphorePermits : public JobPermits {
public:
  explicit SemaphorePermits(HANDLE Semaphore) : Semaphore(Semaphore) {}
  ~SemaphorePermits() override { ::CloseHandle(Semaphore); }

  bool tryAcquire() override {
    return ::WaitForSingleObject(Semaphore, 0) == WAIT_OBJECT_0;
  }
  void release() override { ::ReleaseSemaphore(Semaphore, 1, nullptr); }

private:
  HANDLE Semaphore;
};
} // namespace

static std::unique_ptr<JobPermits> connectTo(StringRef Jobserver) {
  HANDLE Semaphore = ::OpenSemaphoreA(SEMAPHORE_MODIFY_STATE | SYNCHRONIZE,
                                      FALSE, Jobserver.str().c_str());
  return Semaphore ? std::make_unique<SemaphorePermits>(Semaphore) : nullptr;
}
#endif

std::unique_ptr<JobPermits> clang::createJobserverPermits() {
  if (std::unique_ptr<JobPermits> Permits = connectTo(findJobserver()))
    return Permits;
  return std::make_unique<FixedJobPermits>(1);
}
