// A dependency file lists the headers of every pass.
// REQUIRES: x86-registered-target, amdgpu-registered-target, nvptx-registered-target

// RUN: rm -rf %t && mkdir %t && cd %t && cp %s k.hip && touch host.h "one gpu.h" all.h plain.c
// DEFINE: %{clang} = %clang --target=x86_64-linux-gnu -nogpuinc -nogpulib
// DEFINE: %{hip} = %{clang} --offload-arch=gfx906,gfx90a k.hip
// DEFINE: %{cuda} = %{clang} --offload-arch=sm_75,sm_80 -Wno-unknown-cuda-version -x cuda k.hip

// RUN: %{cuda} -MM | FileCheck %s
// RUN: %{cuda} -MM -o 1.d && FileCheck %s < 1.d
// RUN: %{cuda} -MMD -MF 2.d -fsyntax-only && FileCheck %s < 2.d
// RUN: %{hip} -MM --offload-new-driver | FileCheck %s
// RUN: %{hip} -MM --no-offload-new-driver | FileCheck %s
// RUN: %{hip} -MM -o 5.d --no-offload-new-driver && FileCheck %s < 5.d
// RUN: %{hip} -MM -MF 3.d --no-offload-new-driver && FileCheck %s < 3.d
// RUN: %{hip} -MMD -fgpu-rdc -c --no-offload-new-driver && FileCheck %s < k.d
// RUN: %{hip} -MMD -MF 4.d -fgpu-rdc -c --offload-new-driver -save-temps && FileCheck %s < 4.d
// CHECK:      k.o: k.hip all.h host.h \
// CHECK-NEXT:   one\ gpu.h{{$}}
// CHECK-NOT:  {{.}}

// RUN: %{cuda} -x c plain.c -MM -MP | FileCheck %s --check-prefix=PHONY
// PHONY:      {{^}}host.h:
// PHONY-NEXT: {{^}}one\ gpu.h:
// PHONY-NEXT: {{^}}plain.o: plain.c

// RUN: not %{hip} -MMD -MF none/k.d -fgpu-rdc -c -o lost.o 2>&1 | FileCheck %s --check-prefix=ERROR
// RUN: not ls lost.o
// ERROR: error: error opening 'none/k.d'

// A missing header leaves no list.
// RUN: rm "one gpu.h" && not %{hip} -MMD -fgpu-rdc -c && not ls k.d

#include "all.h"
#if __CUDA_ARCH__ == 750 || defined(__gfx906__)
#include "one gpu.h"
#elif !defined(__CUDA_ARCH__) && !defined(__HIP_DEVICE_COMPILE__)
#include "host.h"
#endif
