//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "LinkerScript.h"
#include "clang/Basic/LongCommands.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Object/Archive.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using clang::LinkerInput;
namespace fs = sys::fs;

using FileSet = DenseSet<fs::UniqueID>;

static bool isAddressOption(StringRef Option) {
  return Option == "-Tbss" || Option == "-Tdata" || Option == "-Ttext" ||
         Option.ends_with("-segment");
}

static bool isScriptOption(StringRef Word) {
  if (Word.starts_with("-T") || Word == "-dT" || Word == "-c")
    return true;
  // GNU ld takes one dash or two, and any abbreviation that is unique.
  StringRef Name = Word.ltrim('-').split('=').first;
  return Word.starts_with("-") && Name.size() > 1 &&
         any_of(ArrayRef<StringRef>{"script", "default-script", "mri-script"},
                [&](StringRef Option) { return Option.starts_with(Name); });
}

/// A linker treats any input that is not an object or an archive as a script.
static bool isScriptFile(const LinkerInput &Input) {
  // Every link has some of these, which name only the system's own libraries.
  static constexpr StringLiteral Runtimes[] = {
      "libatomic", "libc",       "libc++",   "libgcc_s",
      "libm",      "libpthread", "libstdc++"};
  if (Input.IsGuess && is_contained(Runtimes, sys::path::stem(Input.Path)))
    return false;
  file_magic Magic;
  return fs::is_regular_file(Input.Path) &&
         !identify_magic(Input.Path, Magic) && Magic == file_magic::unknown;
}

/// A pipe can be read only once, so the trial link must not consume it.
static bool namesPipe(StringRef Word) {
  if (!Word.consume_front("-T") && Word.starts_with("-"))
    Word = Word.split('=').second;
  return Word == "/dev/stdin" ||
         fs::get_file_type(Word) == fs::file_type::fifo_file;
}

/// Returns the file that a line of the linker's output says it has opened.
static std::optional<StringRef>
parseTraceLine(StringRef Line, function_ref<bool(StringRef)> IsFile) {
  // GNU ld prints a path alone. lld puts its own name first, and mold "trace".
  StringRef Message = Line.split(": ").second;
  // gold lists an archive of which it needs nothing only in this way.
  if (Message.starts_with("Attempt to open ") &&
      Message.consume_back(" succeeded"))
    Message.consume_front("Attempt to open ");
  for (StringRef Path : {Line, Message}) {
    if (IsFile(Path))
      return Path;
    // mold lists only ARCHIVE(MEMBER), and either name may have parentheses.
    for (size_t End = Path.find('(');
         End != StringRef::npos && Path.ends_with(")");
         End = Path.find('(', End + 1))
      if (IsFile(Path.take_front(End)))
        return Path.take_front(End);
  }
  return std::nullopt;
}

static std::vector<std::string>
parseTrace(StringRef Trace, function_ref<bool(StringRef)> IsFile) {
  std::vector<std::string> Files;
  bool InScript = false;
  for (StringRef Line : split(Trace, '\n')) {
    Line.consume_back("\r");
    // GNU ld prints its script between two lines of equals signs.
    if (Line.starts_with("====================="))
      InScript = !InScript;
    else if (std::optional<StringRef> File = parseTraceLine(Line, IsFile);
             File && !InScript)
      Files.push_back(File->str());
  }
  return Files;
}

/// Returns \p Command, with a default script that applies given by -T instead.
/// lld would read it last, and reads no script after an error.
static SmallVector<StringRef>
withoutDefaultScript(ArrayRef<StringRef> Command) {
  SmallVector<StringRef> Args;
  StringRef Script;
  for (size_t I = 0; I != Command.size(); ++I) {
    auto [Option, Value] = Command[I].split('=');
    if (Option == "-script" || Option == "--script" ||
        (Option.starts_with("-T") && !isAddressOption(Option)))
      return SmallVector<StringRef>(Command);
    if (!is_contained({"-dT", "-default-script", "--default-script"}, Option))
      Args.push_back(Command[I]);
    else
      Script = Value.empty() && I + 1 != Command.size() ? Command[++I] : Value;
  }
  if (!Script.empty())
    Args.append({"-T", Script});
  return Args;
}

static std::vector<std::string> askLinker(ArrayRef<StringRef> Command) {
  // Declared first, so that the files are removed before a signal takes effect.
  clang::InterruptDeferral Deferral;
  SmallString<128> Log;
  if (fs::createTemporaryFile("linker", "log", Log))
    return {};
  std::string Output = (Log + ".out").str(), Missing = (Log + "/none.o").str();
  FileRemover LogRemover(Log), OutputRemover(Output);

  SmallVector<StringRef> Args = withoutDefaultScript(Command);
  // The missing input makes the link fail before any of its real work.
  Args.append({"--trace", "--verbose", "-o", Output, Missing});
  std::optional<StringRef> Streams[] = {StringRef(), Log.str(), Log.str()};
  clang::ToolRedirection IntoLog(Streams);
  consumeError(
      sys::commandLineFitsWithinSystemLimits(Args.front(), Args)
          ? clang::runTool(Args.front(), Args, Output)
          : clang::runWithResponseFile(Args.front(), Args, "@", Output));
  auto Trace = MemoryBuffer::getFile(Log);
  if (!Trace)
    return {};
  return parseTrace((*Trace)->getBuffer(),
                    [](StringRef Path) { return fs::is_regular_file(Path); });
}

/// Some linkers list the members of a thin archive as if they were objects.
static void addThinMembers(StringRef Path, FileSet &Members) {
  auto Buffer = MemoryBuffer::getFile(Path);
  if (!Buffer || !(*Buffer)->getBuffer().starts_with(object::ThinArchiveMagic))
    return;
  Error Err = Error::success();
  object::Archive Archive(**Buffer, Err);
  if (!Err)
    for (const object::Archive::Child &Member : Archive.children(Err))
      if (std::optional<std::string> Name =
              expectedToOptional(Member.getFullName()))
        if (fs::UniqueID ID; !fs::getUniqueID(*Name, ID))
          Members.insert(ID);
  // The wrapper reports a damaged archive when it reads it for device code.
  consumeError(std::move(Err));
}

std::optional<std::vector<LinkerInput>>
clang::findInputsOfScriptedLink(ArrayRef<StringRef> Command,
                                ArrayRef<LinkerInput> Named) {
  if ((none_of(Command, isScriptOption) && none_of(Named, isScriptFile)) ||
      any_of(Command, namesPipe))
    return std::nullopt;
  std::vector<std::string> Loaded = askLinker(Command);
  if (Loaded.empty())
    return std::nullopt;

  // The files of a script inherit the --whole-archive state of the script
  // itself.
  FileSet Shown, Whole;
  bool HasWholeScript = false;
  for (const LinkerInput &Input : Named) {
    if (fs::UniqueID ID; !fs::getUniqueID(Input.Path, ID))
      (Input.IsWholeArchive ? Whole : Shown).insert(ID);
    HasWholeScript |= Input.IsWholeArchive && isScriptFile(Input);
  }

  std::vector<LinkerInput> Inputs;
  FileSet Seen, Members;
  auto Add = [&](const std::string &Path) {
    fs::UniqueID ID;
    if (fs::getUniqueID(Path, ID) ||
        (Members.contains(ID) && !Shown.contains(ID)) ||
        !Seen.insert(ID).second)
      return;
    Inputs.push_back(
        {Path, Whole.contains(ID) || (HasWholeScript && !Shown.contains(ID))});
    addThinMembers(Path, Members);
  };
  for_each(Loaded, Add);
  for (const LinkerInput &Input : Named)
    if (!Input.IsGuess)
      Add(Input.Path);
  return Inputs;
}
