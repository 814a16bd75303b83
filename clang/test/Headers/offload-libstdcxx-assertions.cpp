// A failed assertion of libstdc++'s traps on a GPU, which has no abort().
// REQUIRES: nvptx-registered-target, amdgpu-registered-target

// RUN: rm -rf %t && split-file %s %t
// DEFINE: %{clang} = %clang --target=x86_64-linux-gnu -nogpulib -nostdlibinc -idirafter %t \
// DEFINE:   --offload-device-only -S -emit-llvm -o - -Wno-unknown-cuda-version
// DEFINE: %{check} = FileCheck %s --implicit-check-not=@abort

// RUN: %{clang} -x cuda -nogpuinc --offload-arch=sm_80 %t/kernel.cpp | %{check}
// RUN: %{clang} -x hip -nogpuinc --hip-version=6.0 --offload-arch=gfx90a %t/kernel.cpp | %{check}
// RUN: %{clang} -fopenmp=libomp --offload-arch=sm_80 %t/target.cpp | %{check}
// RUN: %{clang} -fopenmp=libomp --offload-arch=gfx90a %t/target.cpp | %{check}
// CHECK:     define {{.*}}@_ZSt21__glibcxx_assert_failPKciS0_S0_(
// CHECK-NOT: define
// CHECK:     call void @llvm.trap()

//--- bits/c++config.h
#pragma once
#define __GLIBCXX__ 1
#define _GLIBCXX_NOEXCEPT noexcept
#define _GLIBCXX_BEGIN_NAMESPACE_VERSION
#define _GLIBCXX_END_NAMESPACE_VERSION
namespace std {
__attribute__((noreturn)) void
__glibcxx_assert_fail(const char *, int, const char *, const char *) noexcept;
}

//--- cstdlib
#include <bits/c++config.h>
extern "C" void *malloc(__SIZE_TYPE__);
extern "C" void free(void *);

//--- kernel.cpp
#include <bits/c++config.h>
__attribute__((device)) void fail() { std::__glibcxx_assert_fail("", 1, "", ""); }

//--- target.cpp
#include <bits/c++config.h>
void fail() { std::__glibcxx_assert_fail("", 1, "", ""); }
#pragma omp declare target(fail)
