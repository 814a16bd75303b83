// The system's locations, from the least preferred to the most.

// DEFINE: %{install} = split-file %S/Inputs/cuda-toolkit.txt
// DEFINE: %{cuda} = %clang -v -### -c --offload-arch=sm_80 --sysroot=%/t \
// DEFINE:   --cuda-path-ignore-env %s
// DEFINE: %{linux} = %{cuda} --target=x86_64-linux-gnu
// CHECK: Found CUDA installation: {{.*}}.tmp[[DIR]], version 12.4
// CHECK: "-target-feature" "+ptx84"

// RUN: rm -rf %t && mkdir -p %t/etc
// RUN: %{install} %t/opt/cuda && echo 'ID_LIKE=arch' > %t/etc/os-release
// RUN: %{linux} 2>&1 | FileCheck %s -DDIR=/opt/cuda

// RUN: %{install} %t/usr/lib/cuda && echo 'ID_LIKE=debian' > %t/etc/os-release
// RUN: %{linux} 2>&1 | FileCheck %s -DDIR=/usr/lib/cuda

/// Versions compare as numbers, and a leftover is passed over.
// RUN: %{install} %t/usr/local/cuda-8.0 && %{install} %t/usr/local/cuda-12.9
// RUN: %{install} %t/usr/local/cuda-12.10
// RUN: mkdir -p %t/usr/local/cuda-13.0/bin %t/usr/local/cuda-13.0/include
// RUN: %{linux} 2>&1 | FileCheck %s -DDIR=/usr/local/cuda-12.10
// RUN: %{linux} -nocudalib 2>&1 | FileCheck %s -DDIR=/usr/local/cuda-12.10

// RUN: %{install} %t/usr/local/cuda
// RUN: %{linux} 2>&1 | FileCheck %s -DDIR=/usr/local/cuda

// RUN: %{install} "%t/Program Files/NVIDIA GPU Computing Toolkit/CUDA/v8.0"
// RUN: %{install} "%t/Program Files/NVIDIA GPU Computing Toolkit/CUDA/v12.4"
// RUN: %{cuda} --target=x86_64-pc-windows-msvc 2>&1 \
// RUN:   | FileCheck %s "-DDIR=/Program Files/NVIDIA GPU Computing Toolkit/CUDA/v12.4"
