// A command that only links still governs the device's code generation.
// UNSUPPORTED: system-windows
// REQUIRES: x86-registered-target, nvptx-registered-target

// RUN: rm -rf %t && split-file %S/Inputs/cuda-toolkit.txt %t && cd %t
// RUN: sh %S/Inputs/stand-in-tool.sh --install %t/bin ptxas nvlink fatbinary ld
// RUN: echo 'grep -h "div\." "$3" >&2' > %t/bin/ptxas.sh
// RUN: %clang -c --target=x86_64-linux-gnu --cuda-path=%t --offload-arch=sm_80 -O1 \
// RUN:   -nogpuinc -nogpulib -fgpu-rdc -foffload-lto %s -o k.o
// DEFINE: %{link} = %clang --target=x86_64-linux-gnu --ld-path=%t/bin/ld -nostdlib \
// DEFINE:   --offload-link k.o

// RUN: %{link} --cuda-path=%t -O1 -mllvm -nvptx-prec-divf32=0 2>&1 | FileCheck %s
// CHECK:      ran {{.*}}.tmp/bin/ptxas {{.*}} -O1
// CHECK-NEXT: div.approx.f32

// RUN: %{link} --cuda-path=%t -g 2>&1 | FileCheck %s --check-prefix=DEBUG
// DEBUG: ran {{.*}}.tmp/bin/ptxas {{.*}} -O3
// DEBUG: ran {{.*}}.tmp/bin/nvlink {{.*}} -g

/// A build may give the link its compile flags, whose -mllvm no linker knows.
// DEFINE: %{flags} = %{link} --cuda-path=%t -O1 -mllvm -nvptx-prec-divf32=0 -mllvm
// RUN: %{flags} -my-opt=x -fplugin=p.so 2>&1 | FileCheck %s
// RUN: %{flags} -my-opt -mllvm 1 -Xclang -load -Xclang p.so 2>&1 | FileCheck %s
// RUN: %{flags} -my-opt=x -fplugin=p.so -fpass-plugin=q.so -### 2>&1 | not grep =-my-opt
// RUN: %{flags} -my-opt=x 2>&1 | FileCheck %s
// RUN: %{flags} -enable-value-profiling 2>&1 | FileCheck %s

// RUN: not env PATH=%t/bin %{link} --cuda-path=%t/nope 2>&1 \
// RUN:   | FileCheck %s --check-prefix=NOPE --implicit-check-not='ran '
// NOPE: --cuda-path names '{{.*}}/nope', which is not a directory

__attribute__((device, used)) float divide(float A, float B) { return A / B; }
