//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// An entry is a hash of the rest, the size of the header, the header, and then
/// five lists of null-terminated strings, each closed by an empty one.
///
//===----------------------------------------------------------------------===//

#include "Entry.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/EndianStream.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/xxhash.h"

#ifdef LLVM_ON_UNIX
#include <sys/resource.h>
#include <unistd.h>
#endif

using namespace clang;
using namespace clang::preamble;
namespace fs = llvm::sys::fs;

static constexpr size_t FieldSize = sizeof(uint64_t);

/// Returns a fingerprint of what is at \p Path. It covers the contents, which
/// can change while the size and time that clang checks stay the same.
static std::string describe(llvm::vfs::FileSystem &FS, StringRef Path,
                            llvm::function_ref<void(StringRef)> OnText = {}) {
  llvm::ErrorOr<llvm::vfs::Status> Status = FS.status(Path);
  if (!Status)
    return "missing";
  if (Status->isDirectory())
    return "directory";
  auto File = FS.getBufferForFile(Path, /*FileSize=*/-1,
                                  /*RequiresNullTerminator=*/false);
  if (!File)
    return "unreadable";
  if (OnText)
    OnText((*File)->getBuffer());
  return std::to_string(
             Status->getLastModificationTime().time_since_epoch().count()) +
         " " + std::to_string(llvm::xxh3_64bits((*File)->getBuffer()));
}

void ObservingFileSystem::observe(const Twine &Path) {
  auto [Place, IsNew] = Seen.try_emplace(Path.str());
  if (!IsNew)
    return;
  StringRef Name = Place->first;
  Place->second = describe(getUnderlyingFS(), Name, [&](StringRef Text) {
    // A precompiled header would report a relative path as an absolute one.
    SawVolatileHeader |= llvm::sys::path::is_relative(Name);
    for (StringRef Macro :
         {"__BASE_FILE__", "__DATE__", "__TIME__", "__TIMESTAMP__"})
      SawVolatileHeader |= Text.contains(Macro);
  });
}

llvm::ErrorOr<llvm::vfs::Status>
ObservingFileSystem::status(const Twine &Path) {
  observe(Path);
  return ProxyFileSystem::status(Path);
}

bool ObservingFileSystem::exists(const Twine &Path) {
  observe(Path);
  return ProxyFileSystem::exists(Path);
}

llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>>
ObservingFileSystem::openFileForRead(const Twine &Path) {
  observe(Path);
  return ProxyFileSystem::openFileForRead(Path);
}

bool preamble::isUnchanged(const Observations &Seen,
                           llvm::vfs::FileSystem &FS) {
  return llvm::all_of(Seen, [&](const auto &Observation) {
    return describe(FS, Observation.first) == Observation.second;
  });
}

/// Another user's entry is not trusted, since it decides what code is compiled.
static bool isOwnFile([[maybe_unused]] const fs::file_status &Status) {
#ifdef LLVM_ON_UNIX
  return Status.getUser() == ::geteuid() &&
         !(Status.permissions() & (fs::group_write | fs::others_write));
#else
  return true;
#endif
}

static std::unique_ptr<llvm::MemoryBuffer> readOwnFile(StringRef Path) {
  std::optional<fs::file_t> File = llvm::expectedToOptional(
      fs::openNativeFileForRead(Path, fs::OF_UpdateAtime));
  if (!File)
    return nullptr;
  std::unique_ptr<llvm::MemoryBuffer> Contents;
  fs::file_status Status;
  if (!fs::status(*File, Status) && isOwnFile(Status))
    if (auto Buffer = llvm::MemoryBuffer::getOpenFile(
            *File, Path, Status.getSize(), /*RequiresNullTerminator=*/false))
      Contents = std::move(*Buffer);
  return fs::closeFile(*File) ? nullptr : std::move(Contents);
}

std::optional<Entry> preamble::loadEntry(StringRef Path) {
  Entry E;
  E.Storage = readOwnFile(Path);
  StringRef Rest = E.Storage ? E.Storage->getBuffer() : "";
  if (Rest.size() < 2 * FieldSize ||
      llvm::support::endian::read64le(Rest.data()) !=
          llvm::xxh3_64bits(Rest.drop_front(FieldSize)))
    return std::nullopt;
  E.PCH = Rest.substr(2 * FieldSize,
                      llvm::support::endian::read64le(Rest.data() + FieldSize));
  Rest = Rest.drop_front(2 * FieldSize + E.PCH.size());

  auto Take = [&] {
    StringRef Word;
    std::tie(Word, Rest) = Rest.split('\0');
    return Word.str();
  };
  for (std::string Name = Take(); !Name.empty(); Name = Take())
    E.Seen[Name] = Take();
  for (std::vector<std::string> *List : {&E.AllHeaders, &E.UserHeaders})
    for (std::string Name = Take(); !Name.empty(); Name = Take())
      List->push_back(Name);
  for (std::vector<uint64_t> *List : {&E.Replayed, &E.DirectivePlaces})
    for (uint64_t Number = 0; llvm::to_integer(Take(), Number);)
      List->push_back(Number);
  return E;
}

bool preamble::wasWantedBefore(StringRef Path) {
  Expected<fs::file_t> Mark = fs::openNativeFileForWrite(
      Path, fs::CD_CreateNew, fs::OF_None, fs::owner_read | fs::owner_write);
  if (!Mark)
    return llvm::errorToErrorCode(Mark.takeError()) == std::errc::file_exists;
  llvm::consumeError(llvm::errorCodeToError(fs::closeFile(*Mark)));
  return false;
}

/// A write past the limit of 'ulimit -f' would kill the compile.
static llvm::Error checkRoom(StringRef Path, uint64_t Size) {
#ifdef LLVM_ON_UNIX
  if (rlimit Limit; ::getrlimit(RLIMIT_FSIZE, &Limit) == 0 &&
                    Limit.rlim_cur != RLIM_INFINITY && Limit.rlim_cur < Size)
    return llvm::errorCodeToError(make_error_code(std::errc::file_too_large));
#endif
  auto Space = fs::disk_space(llvm::sys::path::parent_path(Path));
  if (Space && Space->available < Size)
    return llvm::errorCodeToError(
        make_error_code(std::errc::no_space_on_device));
  return llvm::Error::success();
}

llvm::Error preamble::checkCanStore(StringRef Path) {
  StringRef Dir = llvm::sys::path::parent_path(Path);
  std::error_code EC =
      fs::create_directories(Dir, /*IgnoreExisting=*/true, fs::owner_all);
  if (!EC)
    EC = fs::access(Dir + "/.", fs::AccessMode::Write);
  if (!EC && fs::is_directory(Path))
    EC = make_error_code(std::errc::is_a_directory);
  if (EC)
    return llvm::errorCodeToError(EC);

  // Room for the marker that storeEntry leaves when an entry does not fit.
  uint64_t Size = 512;
  if (std::unique_ptr<llvm::MemoryBuffer> Mark = readOwnFile(Path))
    llvm::to_integer(Mark->getBuffer(), Size, 10);
  return checkRoom(Path, Size);
}

static llvm::Error replaceFile(StringRef Path, ArrayRef<StringRef> Parts) {
  // It has the prefix of an entry, so that pruning takes it if we are killed.
  // LLVM's temporary files would take a % in the path for a digit to choose.
  std::string Temp =
      (Path + "-" + Twine(llvm::sys::Process::GetRandomNumber())).str();
  int FD = -1;
  if (std::error_code EC =
          fs::openFileForWrite(Temp, FD, fs::CD_CreateNew, fs::OF_None,
                               fs::owner_read | fs::owner_write))
    return llvm::errorCodeToError(EC);
  llvm::FileRemover Remover(Temp);
  llvm::raw_fd_ostream File(FD, /*shouldClose=*/true);
  for (StringRef Part : Parts)
    File << Part;
  File.close();
  std::error_code EC = File.error();
  File.clear_error();
  return llvm::errorCodeToError(EC ? EC : fs::rename(Temp, Path));
}

llvm::Error preamble::storeEntry(StringRef Path, const Entry &E) {
  std::string Body;
  llvm::raw_string_ostream OS(Body);
  llvm::support::endian::write<uint64_t>(OS, E.PCH.size(),
                                         llvm::endianness::little);
  OS << E.PCH;
  for (const auto &[Name, Description] : E.Seen)
    OS << Name << '\0' << Description << '\0';
  auto Put = [&](const auto &List) {
    OS << '\0';
    for (const auto &Word : List)
      OS << Word << '\0';
  };
  Put(E.AllHeaders);
  Put(E.UserHeaders);
  Put(E.Replayed);
  Put(E.DirectivePlaces);

  size_t Size = FieldSize + Body.size();
  if (llvm::Error NoRoom = checkRoom(Path, Size)) {
    llvm::consumeError(replaceFile(Path, {std::to_string(Size)}));
    return NoRoom;
  }
  std::array<char, FieldSize> Hash;
  llvm::support::endian::write64le(Hash.data(), llvm::xxh3_64bits(Body));
  return replaceFile(Path, {StringRef(Hash.data(), Hash.size()), Body});
}
