// -mllvm reaches the code generator when that runs in the link.
// UNSUPPORTED: system-windows
// REQUIRES: x86-registered-target, nvptx-registered-target

// RUN: rm -rf %t && split-file %S/Inputs/cuda-toolkit.txt %t && cd %t
// RUN: sh %S/Inputs/stand-in-tool.sh --install %t/bin ptxas nvlink fatbinary ld
// RUN: echo 'grep -h "div\." "$3" >&2' > %t/bin/ptxas.sh
// DEFINE: %{lto} = %clang --target=x86_64-linux-gnu --ld-path=%t/bin/ld -nostdlib \
// DEFINE:   --cuda-path=%t --offload-arch=sm_80 -nogpuinc -nogpulib -fgpu-rdc -foffload-lto %s

// RUN: %{lto} 2>&1 | FileCheck %s -DKIND=rn
// RUN: %{lto} -mllvm -nvptx-prec-divf32=0 2>&1 | FileCheck %s -DKIND=approx
// CHECK: div.[[KIND]].f32

__attribute__((device, used)) float divide(float A, float B) { return A / B; }
