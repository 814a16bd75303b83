// Commas and quotes in paths do not split the arguments that hold them.
// UNSUPPORTED: system-windows
// REQUIRES: x86-registered-target, nvptx-registered-target

// RUN: rm -rf %t && split-file %S/Inputs/cuda-toolkit.txt %t && cd %t && mkdir t,mp
// RUN: sh %S/Inputs/stand-in-tool.sh --install %t/bin ptxas nvlink fatbinary ld
// RUN: cp %s 'a,b=",c.src'
// DEFINE: %{build} = env TMPDIR=%t/t,mp %clang --target=x86_64-linux-gnu -nogpuinc -nogpulib \
// DEFINE:   --offload-new-driver --cuda-path=%t -Qunused-arguments

// RUN: %{build} -c --offload-arch=sm_80 -x cuda 'a,b=",c.src' -o cuda.o 2>&1 | FileCheck %s
// RUN: %clang -c --target=x86_64-linux-gnu -nogpuinc -nogpulib --cuda-path=%t \
// RUN:   --offload-arch=sm_80 -fgpu-rdc -foffload-lto -x cuda %s -o rdc.o
// RUN: %{build} --offload-arch=sm_80 -fopenmp=libomp rdc.o \
// RUN:   --ld-path=%t/bin/ld -nostdlib -o o,ut 2>&1 | FileCheck %s
// CHECK: ran {{.*}}/fatbinary {{.*}},file="{{[^"]*}}/t,mp/{{[^"]*}}"{{$}}

__attribute__((device, used)) void function() {}
