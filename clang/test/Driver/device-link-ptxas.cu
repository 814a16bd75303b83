// --ptxas-path reaches the link for NVPTX, which runs ptxas under LTO.

// RUN: touch %t.o
// DEFINE: %{link} = %clang -### --target=x86_64-linux-gnu --ptxas-path=own/my-ptxas
// RUN: %{link} --offload-arch=sm_80 -nogpuinc -nogpulib -fgpu-rdc -foffload-lto %s 2>&1 \
// RUN:   | FileCheck %s
// RUN: %{link} --offload-link %t.o 2>&1 | FileCheck %s
// CHECK: "--device-compiler=nvptx64-nvidia-cuda=--ptxas-path=own/my-ptxas{{(\.exe)?}}"
