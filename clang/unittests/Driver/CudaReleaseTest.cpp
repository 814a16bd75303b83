//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "../../lib/Driver/ToolChains/CudaRelease.h"
#include "gtest/gtest.h"
#include <random>

using namespace clang;
using namespace clang::driver;

/// Returns the release of a toolkit that has one more file.
static std::string readWith(StringRef Name, StringRef Text) {
  llvm::vfs::InMemoryFileSystem FS;
  FS.addFile("/c/" + Name, 0, llvm::MemoryBuffer::getMemBufferCopy(Text));
  return cuda::readRelease(FS, "/c", "/c/include").getAsString();
}

namespace {

TEST(CudaReleaseTest, EachFileGivesTheSameRelease) {
  std::mt19937 Random(1); // NOLINT(bugprone-random-generator-seed)
  for (int Round = 0; Round < 200; ++Round) {
    unsigned Major = 1 + Random() % 30, Minor = Random() % 20;
    std::string Dotted = VersionTuple(Major, Minor).getAsString();
    std::string Number = std::to_string(Major * 1000 + Minor * 10);
    StringRef Mark = Random() % 2 ? "\xEF\xBB\xBF" : "";
    StringRef End = Random() % 2 ? "\r\n" : "";
    auto Read = [&](StringRef Name, const Twine &Text) {
      return readWith(Name, (Mark + Text + End).str());
    };
    EXPECT_EQ(Read("include/cuda.h", "#define CUDA_VERSION " + Number), Dotted);
    EXPECT_EQ(
        Read("include/cuda_runtime_api.h", "#define CUDART_VERSION " + Number),
        Dotted);
    for (StringRef Part : {"cuda", "cuda_nvcc", "nvcc", "nvvm"})
      EXPECT_EQ(Read("version.json", R"({")" + Part + R"(": {"version": ")" +
                                         Dotted + R"(.1"}})"),
                Dotted);
    EXPECT_EQ(Read("version.txt", "CUDA Version " + Dotted + ".89"), Dotted);
  }
}

TEST(CudaReleaseTest, AFileThatDoesNotTellGivesNoRelease) {
  for (StringRef Name : {"include/cuda.h", "version.json", "version.txt"})
    for (StringRef Text : {"", "[]", R"({"cuda": 12})", "CUDA Version x",
                           "#define CUDA_VERSION", "#define CUDA_VERSION 12",
                           "#define CUDA_VERSION 99999999999999999999"})
      EXPECT_EQ(readWith(Name, Text), "0") << Name.str() << ": " << Text.str();
}

} // namespace
