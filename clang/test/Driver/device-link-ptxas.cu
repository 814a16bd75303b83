// Device LTO runs the ptxas that was named, with its options.
// UNSUPPORTED: system-windows
// REQUIRES: x86-registered-target, nvptx-registered-target

// RUN: rm -rf %t && split-file %S/Inputs/cuda-toolkit.txt %t/cuda && cd %t
// DEFINE: %{install} = sh %S/Inputs/stand-in-tool.sh --install
// RUN: %{install} %t/cuda/bin ptxas nvlink fatbinary && %{install} %t/own my-ptxas ld
// RUN: echo 'grep -h version "$3" >&2' > %t/own/my-ptxas.sh
// DEFINE: %{tools} = --cuda-path=%t/cuda --ptxas-path=%t/own/my-ptxas \
// DEFINE:   -Xcuda-ptxas --maxrregcount=7 --cuda-feature=+ptx78
// DEFINE: %{host} = %clang --target=x86_64-linux-gnu --ld-path=%t/own/ld -nostdlib
// DEFINE: %{lto} = --offload-arch=sm_80 -nogpuinc -nogpulib -fgpu-rdc -foffload-lto
// DEFINE: %{check} = FileCheck %s --implicit-check-not=bin/ptxas

// RUN: %{host} %{tools} %{lto} -Werror=unused-command-line-argument %s 2>&1 | %{check}
// RUN: %{host} %{tools} %{lto} -c %s -o k.o
// RUN: %{host} %{tools} --offload-link k.o 2>&1 | %{check}
// RUN: %clang %{tools} --target=nvptx64-nvidia-cuda -march=sm_80 -flto -x c %s 2>&1 \
// RUN:   | %{check}
// CHECK:      ran {{.*}}/own/my-ptxas {{.*}} --maxrregcount=7
// CHECK-NEXT: .version 7.8
// CHECK-NEXT: ran {{.*}}/cuda/bin/nvlink
// CHECK-NOT:  maxrregcount

#ifdef __CUDA__
__attribute__((device))
#endif
__attribute__((used)) void function() {}
