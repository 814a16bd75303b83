//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "CudaSearch.h"
#include "clang/Driver/Driver.h"
#include "llvm/Support/Path.h"

using namespace clang;
using namespace clang::driver;

static bool hasLibDevice(llvm::vfs::FileSystem &FS, StringRef Dir) {
  std::error_code EC;
  for (llvm::vfs::directory_iterator I = FS.dir_begin(Dir, EC), End;
       !EC && I != End; I.increment(EC)) {
    StringRef Name = llvm::sys::path::filename(I->path());
    if (Name.starts_with("libdevice.") && Name.ends_with(".bc"))
      return true;
  }
  return false;
}

/// Any prefix has bin and include, so only libdevice shows that one of these is
/// a toolkit at all.
static bool mayBeNoToolkit(const sdk::Candidate &Place) {
  return Place.IsListed || Place.From == sdk::Origin::Path ||
         Place.From == sdk::Origin::Variable;
}

static Expected<cuda::Layout> probe(llvm::vfs::FileSystem &FS,
                                    const sdk::Candidate &Place,
                                    const llvm::Triple &Host,
                                    bool LinksLibDevice) {
  if (llvm::Error E = sdk::requireDirectory(FS, Place.Path))
    return std::move(E);
  Expected<cuda::Layout> L = cuda::getLayout(FS, Place, Host);
  if (!L)
    return L;

  for (const std::string &Dir : {L->Bin, L->Include})
    if (!FS.exists(Dir))
      return llvm::createStringError("missing '" + Dir + "'");
  if (LinksLibDevice ? !hasLibDevice(FS, L->LibDevice)
                     : mayBeNoToolkit(Place) && !FS.exists(L->LibDevice))
    return llvm::createStringError("missing '" + L->LibDevice +
                                   "/libdevice.10.bc'");
  return L;
}

sdk::SearchResult<cuda::Layout>
cuda::findToolkit(const Driver &D, const llvm::Triple &Triple,
                  const llvm::opt::ArgList &Args) {
  // Callers pass the host's triple or a GPU's, and must all find the same
  // toolkit.
  llvm::Triple Host =
      Triple.isGPU() ? sdk::getHostTriple(D.getTargetTriple()) : Triple;
  bool LinksLibDevice =
      Args.hasFlag(options::OPT_offloadlib, options::OPT_no_offloadlib, true);

  std::string Key = "CUDA " + Host.str() + (LinksLibDevice ? " libdevice" : "");
  const llvm::opt::Arg *Where = Args.getLastArg(options::OPT_cuda_path_EQ);
  if (!Where)
    Where = Args.getLastArg(options::OPT_cuda_path_ignore_env);
  if (Where)
    Key += " " + Where->getAsString(Args);

  return sdk::once(Key, [&] {
    return sdk::findFirst<Layout>(
        getCandidates(D, Host, Args), [&](const sdk::Candidate &Place) {
          return probe(D.getVFS(), Place, Host, LinksLibDevice);
        });
  });
}
