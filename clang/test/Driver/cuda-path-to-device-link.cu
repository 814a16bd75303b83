// Each step of the device link is told the toolkit that the driver found.
// REQUIRES: x86-registered-target, nvptx-registered-target

// RUN: rm -rf %t && split-file %s %t/usr/local/cuda && touch %t/a.o
// DEFINE: %{detect} = %clang -### --sysroot=%/t --cuda-path-ignore-env
// DEFINE: %{host} = --target=x86_64-linux-gnu

// RUN: %{detect} %{host} --offload-arch=sm_80 -fgpu-rdc %s 2>&1 | FileCheck %s
// RUN: %{detect} %{host} -fopenmp=libomp --offload-arch=sm_80 -nogpulib \
// RUN:   -x c %s 2>&1 | FileCheck %s
// RUN: %{detect} %{host} --offload-link %t/a.o 2>&1 | FileCheck %s
// CHECK: clang-linker-wrapper{{(\.exe)?}}" {{.*}}"--cuda-path={{[^"]*}}.tmp/usr/local/cuda"

// RUN: %clang -c %{host} --offload-arch=sm_80 -fgpu-rdc -foffload-lto -nogpuinc \
// RUN:   -nogpulib --cuda-path=%/t/usr/local/cuda %s -o %t/a.o
// RUN: clang-linker-wrapper --dry-run --host-triple=x86_64-linux-gnu \
// RUN:   --cuda-path=%/t/usr/local/cuda --linker-path=ld %t/a.o -o %t/a.out 2>&1 \
// RUN:   | FileCheck %s --check-prefix=INNER
// INNER: --target=nvptx64-nvidia-cuda {{.*}} --cuda-path={{.*}}/usr/local/cuda

// RUN: %{detect} --target=nvptx64-nvidia-cuda -march=sm_80 %t/a.o 2>&1 \
// RUN:   | FileCheck %s --check-prefix=NVLINK
// NVLINK: clang-nvlink-wrapper{{(\.exe)?}}" {{.*}}"--cuda-path={{[^"]*}}.tmp/usr/local/cuda"

//--- bin/ptxas
//--- nvvm/libdevice/libdevice.10.bc
//--- include/cuda.h
#define CUDA_VERSION 12040
