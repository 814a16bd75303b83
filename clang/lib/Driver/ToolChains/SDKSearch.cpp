//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SDKSearch.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/VersionTuple.h"
#include "llvm/TargetParser/Host.h"

using namespace clang;
using namespace clang::driver;

std::string sdk::Candidate::describe() const {
  std::string Quoted = "'" + Path + "' ";
  switch (From) {
  case Origin::Option:
  case Origin::Variable:
    return Quoted + "(from " + Source.str() + ")";
  case Origin::Path:
    return Quoted + "(from " + Source.str() + " on PATH)";
  case Origin::Compiler:
    return Quoted + "(from the compiler's location)";
  case Origin::System:
    return Quoted + "(a system location)";
  }
  llvm_unreachable("unknown origin");
}

std::optional<sdk::Candidate> sdk::fromVariable(StringRef Name) {
  std::optional<std::string> Value = llvm::sys::Process::GetEnv(Name);
  if (!Value || Value->empty())
    return std::nullopt;
  return Candidate{std::move(*Value), Origin::Variable, Name};
}

std::optional<sdk::Candidate> sdk::fromOptionOrVariable(StringRef Value,
                                                        StringRef Option,
                                                        StringRef Variable) {
  if (Value.empty())
    return fromVariable(Variable);
  return Candidate{Value.str(), Origin::Option, Option};
}

std::vector<std::string> sdk::listNewestFirst(llvm::vfs::FileSystem &FS,
                                              const Twine &Parent,
                                              StringRef Prefix) {
  std::vector<std::pair<VersionTuple, std::string>> Entries;
  std::error_code EC;
  for (llvm::vfs::directory_iterator I = FS.dir_begin(Parent, EC), End;
       !EC && I != End; I.increment(EC)) {
    StringRef Name = llvm::sys::path::filename(I->path());
    if (!Name.starts_with(Prefix))
      continue;
    // A build number may follow a dash, as in rocm-3.9.0-1234.
    std::string Number = Name.drop_front(Prefix.size()).str();
    llvm::replace(Number, '-', '.');
    VersionTuple Version;
    if (!Version.tryParse(Number) || !Prefix.empty())
      Entries.emplace_back(Version, (Parent + "/" + Name).str());
  }
  llvm::sort(Entries, std::greater<>());
  auto Paths = llvm::make_second_range(Entries);
  return {Paths.begin(), Paths.end()};
}

SmallVector<std::string, 3> sdk::getLibraryDirNames(const llvm::Triple &Host) {
  StringRef Arch = llvm::Triple::getArchTypeName(Host.getArch());
  return {"lib", "lib64", ("lib/" + Arch + "-linux-gnu").str()};
}

std::optional<std::string> sdk::findLibraryDir(llvm::vfs::FileSystem &FS,
                                               StringRef Root,
                                               StringRef Library,
                                               const llvm::Triple &Host) {
  for (const std::string &Name : getLibraryDirNames(Host))
    if (FS.exists(join(Root, Name + "/" + Library)))
      return join(Root, Name);
  return std::nullopt;
}

std::string sdk::join(StringRef Dir, const Twine &Relative) {
  SmallString<128> Path(Dir), Storage;
  for (StringRef Part : llvm::split(Relative.toStringRef(Storage), '/'))
    llvm::sys::path::append(Path, Part);
  return std::string(Path);
}

std::string sdk::resolve(llvm::vfs::FileSystem &FS, StringRef Path) {
  SmallString<128> Real;
  return FS.getRealPath(Path, Real) ? Path.str() : std::string(Real);
}

llvm::Error sdk::requireDirectory(llvm::vfs::FileSystem &FS, StringRef Dir) {
  llvm::ErrorOr<llvm::vfs::Status> Status = FS.status(Dir);
  if (Dir.empty() || Status.getError() == std::errc::no_such_file_or_directory)
    return llvm::createStringError("no such directory");
  if (!Status)
    return llvm::errorCodeToError(Status.getError());
  if (!Status->isDirectory())
    return llvm::createStringError("not a directory");
  return llvm::Error::success();
}

std::optional<StringRef> sdk::findMacro(StringRef Header, StringRef Macro) {
  Header.consume_front("\xEF\xBB\xBF");
  for (StringRef Line : llvm::split(Header, '\n')) {
    Line = Line.ltrim();
    if (!Line.consume_front("#"))
      continue;
    auto [Directive, Definition] = llvm::getToken(Line);
    auto [Name, Body] = llvm::getToken(Definition);
    if (Directive == "define" && Name == Macro)
      return llvm::getToken(Body.split('/').first).first;
  }
  return std::nullopt;
}

llvm::Triple sdk::getHostTriple(StringRef Target) {
  llvm::Triple Host(llvm::Triple::normalize(Target));
  return Host.isGPU() ? llvm::Triple(llvm::sys::getProcessTriple()) : Host;
}
