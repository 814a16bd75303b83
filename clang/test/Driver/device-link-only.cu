// A command that only links still governs the device's code generation.
// UNSUPPORTED: system-windows
// REQUIRES: x86-registered-target, nvptx-registered-target

// RUN: rm -rf %t && split-file %S/Inputs/cuda-toolkit.txt %t && cd %t
// RUN: sh %S/Inputs/stand-in-tool.sh --install %t/bin ptxas nvlink fatbinary ld
// RUN: %clang -c --target=x86_64-linux-gnu --cuda-path=%t --offload-arch=sm_80 -O1 \
// RUN:   -nogpuinc -nogpulib -fgpu-rdc -foffload-lto %s -o k.o
// DEFINE: %{link} = %clang --target=x86_64-linux-gnu --ld-path=%t/bin/ld -nostdlib \
// DEFINE:   --offload-link k.o

// RUN: %{link} --cuda-path=%t -O1 2>&1 | FileCheck %s
// CHECK: ran {{.*}}.tmp/bin/ptxas {{.*}} -O1

// RUN: %{link} --cuda-path=%t -g 2>&1 | FileCheck %s --check-prefix=DEBUG
// DEBUG: ran {{.*}}.tmp/bin/ptxas {{.*}} -O3
// DEBUG: ran {{.*}}.tmp/bin/nvlink {{.*}} -g

__attribute__((device, used)) float divide(float A, float B) { return A / B; }
