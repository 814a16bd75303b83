// The output of -E changes when only a GPU's text does, and names that GPU's headers.
// REQUIRES: x86-registered-target, nvptx-registered-target, amdgpu-registered-target

// RUN: rm -rf %t && mkdir %t && cd %t && echo 'int One;' > gpu.h
// DEFINE: %{clang} = %clang --target=x86_64-linux-gnu -nogpuinc -nogpulib -I. \
// DEFINE:   --offload-new-driver -Wno-unknown-cuda-version
// DEFINE: %{cuda} = %{clang} --offload-arch=sm_75,sm_80 -E %s

// RUN: %{cuda} -o one.cui && FileCheck %s < one.cui
// RUN: %{cuda} > printed.cui && diff one.cui printed.cui
// RUN: %{clang} --offload-arch=gfx906,gfx90a -E -x hip %s | FileCheck %s
// CHECK: # 1 "{{.*}}gpu.h"
// CHECK: # 1 "<device code {{[0-9a-f]+}}>"

// RUN: echo 'int Two;' > gpu.h && %{cuda} -o two.cui && not diff one.cui two.cui
// RUN: %{clang} --cuda-host-only -fsyntax-only -Wall -Werror -Qunused-arguments two.cui
// RUN: %{cuda} -P | not grep gpu.h

#if __CUDA_ARCH__ >= 800 || defined(__gfx90a__)
#include "gpu.h"
#endif
