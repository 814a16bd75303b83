// Without a toolkit, the PTX version is one that has the GPU.
// REQUIRES: nvptx-registered-target

// DEFINE: %{ptx} = %clang --target=x86_64-linux-gnu -S --cuda-device-only \
// DEFINE:   -nocudainc -nocudalib --sysroot=%t.none --cuda-path-ignore-env %s -o -

// RUN: %{ptx} --offload-arch=sm_52 | FileCheck %s -DPTX=4.2 -DGPU=sm_52
// RUN: %{ptx} --offload-arch=sm_60 | FileCheck %s -DPTX=6.0 -DGPU=sm_60
// RUN: %{ptx} --offload-arch=sm_80 | FileCheck %s -DPTX=7.0 -DGPU=sm_80
// CHECK:      .version [[PTX]]
// CHECK-NEXT: .target [[GPU]]

__attribute__((global)) void kernel() {}
