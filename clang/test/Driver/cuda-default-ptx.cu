// PTX is embedded unless it is turned off, as CMake expects.
// REQUIRES: x86-registered-target, nvptx-registered-target

// DEFINE: %{clang} = %clang -### --target=x86_64-linux-gnu -nogpuinc -nogpulib -c %s \
// DEFINE:   --cuda-gpu-arch=sm_80 --cuda-gpu-arch=sm_90 --cuda-path=%S/Inputs/CUDA_111/none

// RUN: %{clang} --no-cuda-include-ptx=sm_80 2>&1 | FileCheck %s
// CHECK:     fatbinary
// CHECK-NOT: {{compute_80|ptx,sm=80}}
// CHECK:     {{compute_90|ptx,sm=90}}

// RUN: %{clang} --offload-new-driver 2>&1 | FileCheck %s --check-prefix=NONE
// NONE:     fatbinary
// NONE-NOT: {{compute_|kind=ptx}}
