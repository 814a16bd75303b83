//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "../../lib/Driver/ToolChains/CudaSystemSearch.h"
#include "llvm/ADT/STLExtras.h"
#include "gtest/gtest.h"

using namespace clang;
using namespace clang::driver;

/// Returns the places that follow /usr/local/cuda on a system with one file.
static std::string distroLocations(StringRef File, StringRef Text) {
  llvm::vfs::InMemoryFileSystem FS;
  FS.addFile(File, 0, llvm::MemoryBuffer::getMemBufferCopy(Text));
  std::vector<sdk::Candidate> Places =
      cuda::findInSystem(FS, "", llvm::Triple("x86_64-unknown-linux-gnu"));
  std::string Joined;
  for (const sdk::Candidate &Place : llvm::drop_begin(Places))
    Joined += Place.Path;
  return Joined;
}

static std::string onDistro(StringRef OSRelease) {
  return distroLocations("/etc/os-release", OSRelease);
}

namespace {

TEST(CudaSystemSearchTest, DebianAndItsDerivatives) {
  EXPECT_EQ(onDistro("ID=debian\n"), "/usr/lib/cuda");
  EXPECT_EQ(onDistro("ID=kali\nID_LIKE=debian\n"), "/usr/lib/cuda");
  EXPECT_EQ(onDistro("ID=elementary\nID_LIKE=ubuntu\n"), "/usr/lib/cuda");
  EXPECT_EQ(onDistro("ID=pop\r\nID_LIKE=\"ubuntu debian\"\r\n"),
            "/usr/lib/cuda");
  EXPECT_EQ(distroLocations("/etc/debian_version", "12.5"), "/usr/lib/cuda");
}

TEST(CudaSystemSearchTest, ArchAndGentoo) {
  EXPECT_EQ(onDistro("\xEF\xBB\xBFID=arch"), "/opt/cuda");
  EXPECT_EQ(onDistro("ID=manjaro\nID_LIKE=arch\n"), "/opt/cuda");
  EXPECT_EQ(distroLocations("/usr/lib/os-release", "ID='gentoo'"), "/opt/cuda");
}

TEST(CudaSystemSearchTest, OtherDistrosGetNeither) {
  EXPECT_EQ(onDistro("ID=fedora\nVARIANT_ID=arch\n# ID=debian\n"), "");
  EXPECT_EQ(onDistro("ID=rocky\nID_LIKE=\"rhel centos fedora\"\n"), "");
  EXPECT_EQ(onDistro(""), "");
}

} // namespace
