// --cuda-path-ignore-env reaches the link for NVPTX, and no other.

// RUN: touch %t.o
// DEFINE: %{link} = %clang -### --target=x86_64-linux-gnu --cuda-path-ignore-env
// DEFINE: %{check} = FileCheck %s --implicit-check-not=amdhsa=--cuda-path-ignore-env

// RUN: %{link} --offload-link %t.o 2>&1 | %{check}
// RUN: %{link} -fopenmp=libomp --offload-arch=sm_80,gfx906 -nogpulib %s 2>&1 | %{check}
// CHECK: clang-linker-wrapper{{(-[0-9]+)?}}{{(\.exe)?}}"
// CHECK-SAME: "--device-compiler=nvptx64-nvidia-cuda=--cuda-path-ignore-env"
