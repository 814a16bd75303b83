//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SDKPathOrder.h"
#include "clang/Driver/Driver.h"
#include "clang/Driver/ToolChain.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/VirtualFileSystem.h"

using namespace clang;
using namespace clang::driver;
using namespace llvm::opt;

static bool isSameDirectory(const ToolChain &TC, StringRef A, StringRef B) {
  llvm::ErrorOr<bool> Same = TC.getVFS().equivalent(A, B);
  return Same && *Same;
}

void sdk::preferIncludeDir(const ToolChain &TC, const ArgList &Args,
                           ArgStringList &CC1Args, StringRef Dir) {
  if (!TC.getVFS().exists(Dir))
    return;
  const char **FirstOfCLibrary = nullptr;
  for (size_t I = 0; I + 1 < CC1Args.size(); ++I) {
    StringRef Flag = CC1Args[I], Value = CC1Args[I + 1];
    if (Flag != "-internal-externc-isystem" &&
        (Flag != "-internal-isystem" || !Value.ends_with("/usr/local/include")))
      continue;
    if (isSameDirectory(TC, Value, Dir))
      return;
    if (!FirstOfCLibrary)
      FirstOfCLibrary = &CC1Args[I];
  }
  if (FirstOfCLibrary)
    CC1Args.insert(FirstOfCLibrary,
                   {"-internal-isystem", Args.MakeArgString(Dir)});
}

sdk::IncludeDirPreference::~IncludeDirPreference() {
  // These are pairs of an option and a directory.
  ArgStringList Appended(ArrayRef(CC1Args).drop_front(FirstAppended));
  for (size_t I = 1; I < Appended.size(); I += 2)
    preferIncludeDir(TC, Args, CC1Args, Appended[I]);
}

void sdk::preferLibraryDir(const ToolChain &TC, const ArgList &Args,
                           ArgStringList &LinkArgs, StringRef Dir) {
  const ToolChain::path_list &SystemDirs = TC.getFilePaths();
  if (llvm::any_of(SystemDirs, [&](StringRef SystemDir) {
        return isSameDirectory(TC, SystemDir, Dir);
      }))
    return;

  // Search from the end, because the user may have named the same directory.
  auto Reversed = llvm::reverse(LinkArgs);
  auto First = llvm::find_if(Reversed, [&](StringRef Arg) {
    return !SystemDirs.empty() && Arg.consume_front("-L") &&
           Arg == SystemDirs.front();
  });
  LinkArgs.insert(First == Reversed.end() ? LinkArgs.end() : &*First,
                  Args.MakeArgString("-L" + Dir));
}
