// Device LTO makes pointers to shared memory as wide as the compile did.
// UNSUPPORTED: system-windows
// REQUIRES: x86-registered-target, nvptx-registered-target

// RUN: rm -rf %t && split-file %S/Inputs/cuda-toolkit.txt %t && cd %t
// RUN: sh %S/Inputs/stand-in-tool.sh --install %t/bin ptxas nvlink fatbinary ld
// RUN: echo 'grep -h "mov.*Table" "$3" >&2' > %t/bin/ptxas.sh
// DEFINE: %{host} = %clang --target=x86_64-linux-gnu --ld-path=%t/bin/ld -nostdlib \
// DEFINE:   --cuda-path=%t -Xoffload-linker --cuda-path=%t -O1 -fcuda-short-ptr
// DEFINE: %{lto} = %{host} --offload-arch=sm_52 -nogpuinc -nogpulib -fgpu-rdc -foffload-lto %s

// RUN: %{lto} 2>&1 | FileCheck %s -DBITS=32
// RUN: %{lto} -c -o k.o && %{host} --offload-link k.o 2>&1 | FileCheck %s -DBITS=32
// RUN: %{lto} -fno-cuda-short-ptr 2>&1 | FileCheck %s -DBITS=64
// CHECK: mov.{{[bu]}}[[BITS]] {{.*}}Table

extern __attribute__((shared)) int Table[];
__attribute__((device, used)) int read(int *P) {
  return P[0] > 3 ? P[P[1]] : Table[P[2]];
}
