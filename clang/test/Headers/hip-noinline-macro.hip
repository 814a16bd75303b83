// HIP 5's empty __noinline__ macro does not reach the C++ library or the source.
// REQUIRES: amdgpu-registered-target

// RUN: rm -rf %t && split-file %s %t
// RUN: cd %t && touch cmath cstdlib stdlib.h algorithm complex limits new type_traits utility
// RUN: %clang --target=x86_64-linux-gnu -nogpuinc -nogpulib -nostdlibinc --offload-arch=gfx90a \
// RUN:   --offload-device-only -isystem %t -include __clang_hip_runtime_wrapper.h \
// RUN:   -E %t/source.hip | FileCheck %s
// CHECK: __gnu__::__noinline__

//--- hip/hip_version.h
#define HIP_VERSION_MAJOR 5
#define HIP_VERSION_MINOR 2

//--- hip/amd_detail/host_defines.h
#pragma once
#define __noinline__

//--- source.hip
#include <hip/amd_detail/host_defines.h>
[[__gnu__::__noinline__]] void format();
