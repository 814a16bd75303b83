// A link for NVPTX runs the ptxas that was named.
// REQUIRES: nvptx-registered-target

// RUN: rm -rf %t && mkdir -p %t/own && cd %t
// DEFINE: %{nvptx} = %clang --target=nvptx64-nvidia-cuda -march=sm_52 -flto --cuda-path=%t
// RUN: %{nvptx} -### --ptxas-path=own/my-ptxas %s 2>&1 | FileCheck %s
// CHECK: clang-nvlink-wrapper{{(-[0-9]+)?}}{{(\.exe)?}}" {{.*}}"--ptxas-path=own/my-ptxas"

// RUN: %{nvptx} -c %s -o k.o
// DEFINE: %{wrapper} = clang-nvlink-wrapper --dry-run -arch sm_52 --cuda-path=%t k.o
// RUN: %{wrapper} --ptxas-path=own/my-ptxas 2>&1 | FileCheck %s --check-prefix=PROGRAM
// PROGRAM: "own/my-ptxas{{(\.exe)?}}" -m64
// RUN: %{wrapper} --ptxas-path=own 2>&1 | FileCheck %s --check-prefix=DIRECTORY
// DIRECTORY: "own{{[/\\]}}ptxas{{(\.exe)?}}" -m64

void function(void) {}
