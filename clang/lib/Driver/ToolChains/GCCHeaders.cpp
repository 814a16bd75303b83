//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "GCCHeaders.h"
#include "clang/Config/config.h"
#include "clang/Driver/Driver.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/VirtualFileSystem.h"

using namespace clang;
using namespace clang::driver;
using namespace llvm::opt;
namespace path = llvm::sys::path;

/// CUDA and HIP include the C++ library, even if the driver is run as "clang".
static bool namesGPUSource(const Arg *A) {
  types::ID Type = A->getOption().matches(options::OPT_x)
                       ? types::lookupTypeForTypeSpecifier(A->getValue())
                       : types::lookupTypeForExtension(
                             path::extension(A->getValue()).substr(1));
  return types::isCuda(Type) || types::isHIP(Type);
}

static bool usesLibStdCXX(const Driver &D, const ArgList &Args) {
  const Arg *Library = Args.getLastArgNoClaim(options::OPT_stdlib_EQ);
  if (StringRef(Library ? Library->getValue() : CLANG_DEFAULT_CXX_STDLIB) ==
          "libc++" ||
      Args.hasArgNoClaim(options::OPT_nostdinc, options::OPT_nostdincxx,
                         options::OPT_nostdlibinc, options::OPT_nostdlibxx,
                         options::OPT_stdlibxx_isystem))
    return false;
  return D.CCCIsCXX() ||
         llvm::any_of(Args.filtered(options::OPT_x, options::OPT_INPUT),
                      namesGPUSource);
}

/// \p Dir is <prefix>/lib/gcc/<triple>/<version>. These are the places in
/// Generic_GCC::addGCCLibStdCxxIncludePaths that differ between versions.
static bool hasCXXHeaders(llvm::vfs::FileSystem &FS, StringRef Dir) {
  StringRef Version = path::filename(Dir);
  StringRef Triple = path::filename(path::parent_path(Dir));
  return FS.exists(Dir + "/../../../../include/c++/" + Version) ||
         FS.exists(Dir + "/../../../../" + Triple + "/include/c++/" +
                   Version) ||
         FS.exists(Dir + "/include/c++") ||
         FS.exists(Dir + "/include/g++-v" + Version) ||
         FS.exists(Dir + "/include/g++-v" + Version.rsplit('.').first) ||
         FS.exists(Dir + "/include/g++-v" + Version.split('.').first);
}

bool driver::lacksNeededCXXHeaders(const Driver &D, const ArgList &Args,
                                   StringRef Dir) {
  llvm::vfs::FileSystem &FS = D.getVFS();
  if (!usesLibStdCXX(D, Args) || hasCXXHeaders(FS, Dir))
    return false;
  std::error_code EC;
  for (llvm::vfs::directory_iterator
           I = FS.dir_begin(path::parent_path(Dir), EC),
           End;
       !EC && I != End; I.increment(EC))
    if (FS.exists(I->path() + "/crtbegin.o") && hasCXXHeaders(FS, I->path()))
      return true;
  return false;
}
