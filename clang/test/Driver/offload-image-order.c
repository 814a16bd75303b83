// The program does not depend on which device link finishes first.
// UNSUPPORTED: system-windows
// REQUIRES: x86-registered-target, amdgpu-registered-target, nvptx-registered-target, lld

// RUN: rm -rf %t && split-file %S/Inputs/cuda-toolkit.txt %t && cd %t
// RUN: sh %S/Inputs/stand-in-tool.sh --install %t/bin ptxas nvlink fatbinary ld
// RUN: echo 'sleep 1' > %t/bin/nvlink.sh
// DEFINE: %{compile} = %clang -c --target=x86_64-linux-gnu --offload-new-driver -fgpu-rdc \
// DEFINE:   -foffload-lto -nogpuinc -nogpulib
// RUN: %{compile} --offload-arch=sm_80 --cuda-path=%t -x cuda %s -o slow.o
// RUN: %{compile} --offload-arch=gfx906 -x hip %s -o fast.o

// RUN: %clang --target=x86_64-linux-gnu --ld-path=%t/bin/ld -nostdlib --cuda-path=%t \
// RUN:   --offload-link --offload-jobs=2 slow.o fast.o 2>&1 | FileCheck %s
// CHECK: ran {{.*}}/bin/ld {{.*}}cuda.image.wrapper{{.*}}hip.image.wrapper

__attribute__((device, used)) void function() {}
