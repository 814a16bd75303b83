// The ptxas of device LTO gets its options.
// UNSUPPORTED: system-windows
// REQUIRES: x86-registered-target, nvptx-registered-target

// RUN: rm -rf %t && split-file %S/Inputs/cuda-toolkit.txt %t/cuda && cd %t
// RUN: sh %S/Inputs/stand-in-tool.sh --install %t/cuda/bin ptxas nvlink fatbinary ld
// RUN: echo 'grep -h version "$3" >&2' > %t/cuda/bin/ptxas.sh
// DEFINE: %{tools} = --cuda-path=%t/cuda -Xcuda-ptxas --maxrregcount=7 --cuda-feature=+ptx78
// DEFINE: %{host} = %clang --target=x86_64-linux-gnu --ld-path=%t/cuda/bin/ld -nostdlib
// DEFINE: %{lto} = --offload-arch=sm_80 -nogpuinc -nogpulib -fgpu-rdc -foffload-lto

// RUN: %{host} %{tools} %{lto} -Werror=unused-command-line-argument %s 2>&1 | FileCheck %s
// RUN: %{host} %{tools} %{lto} -c %s -o k.o
// RUN: %{host} %{tools} --offload-link k.o -Xoffload-linker --cuda-path=%t/cuda 2>&1 \
// RUN:   | FileCheck %s
// RUN: %clang %{tools} --target=nvptx64-nvidia-cuda -march=sm_80 -flto -x c %s 2>&1 \
// RUN:   | FileCheck %s
// CHECK:      ran {{.*}}/cuda/bin/ptxas {{.*}} --maxrregcount=7
// CHECK-NEXT: .version 7.8
// CHECK-NEXT: ran {{.*}}/cuda/bin/nvlink
// CHECK-NOT:  maxrregcount

#ifdef __CUDA__
__attribute__((device))
#endif
__attribute__((used)) void function() {}
