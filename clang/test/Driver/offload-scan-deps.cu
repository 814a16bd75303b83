// clang-scan-deps lists the headers of every pass.
// REQUIRES: x86-registered-target, nvptx-registered-target, amdgpu-registered-target

// RUN: rm -rf %t && mkdir %t && cd %t && cp %s k.cu && touch first.h second.h host.h
// DEFINE: %{scan} = clang-scan-deps -- %clang --target=x86_64-linux-gnu -nogpuinc -nogpulib \
// DEFINE:   -Wno-unknown-cuda-version -c -o k.o
// RUN: %{scan} --offload-arch=sm_75,sm_80 k.cu | FileCheck %s
// RUN: %{scan} --offload-arch=gfx906,gfx90a -x hip k.cu | FileCheck %s
// CHECK:     {{^}}k.o:
// CHECK-DAG: first.h
// CHECK-DAG: second.h
// CHECK-DAG: host.h

#if __CUDA_ARCH__ == 750 || defined(__gfx906__)
#include "first.h"
#elif __CUDA_ARCH__ == 800 || defined(__gfx90a__)
#include "second.h"
#else
#include "host.h"
#endif
