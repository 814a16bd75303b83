// CUDA 13 starts at sm_75.

// RUN: rm -rf %t && split-file %S/Inputs/cuda-toolkit.txt %t/usr/local/cuda
// DEFINE: %{cuda} = %clang -### -c --target=x86_64-linux-gnu --sysroot=%t \
// DEFINE:   --cuda-path-ignore-env %s
// CHECK: "-target-cpu" "[[GPU]]"
// CHECK: "--gpu-name" "[[GPU]]"

// RUN: echo '#define CUDA_VERSION 12090' > %t/usr/local/cuda/include/cuda.h
// RUN: %{cuda} 2>&1 | FileCheck %s -DGPU=sm_52

// RUN: echo '#define CUDA_VERSION 13000' > %t/usr/local/cuda/include/cuda.h
// RUN: %{cuda} 2>&1 | FileCheck %s -DGPU=sm_75
// RUN: %{cuda} --no-offload-new-driver 2>&1 | FileCheck %s -DGPU=sm_75
// RUN: %{cuda} -nocudainc -nocudalib --cuda-path=%t/usr/local/cuda 2>&1 \
// RUN:   | FileCheck %s -DGPU=sm_75
// RUN: %{cuda} --offload-arch=sm_70 --no-cuda-version-check 2>&1 \
// RUN:   | FileCheck %s -DGPU=sm_70

// RUN: not %{cuda} --offload-arch=sm_72 --offload-arch=sm_75 --offload-arch=sm_101 2>&1 \
// RUN:   | FileCheck %s --check-prefix=DROPPED --implicit-check-not=error:
// DROPPED: error: GPU arch sm_101 is supported by CUDA versions between 12.8 and 12.9 (inclusive), but installation at {{.*}} is 13.0;
// DROPPED: error: GPU arch sm_72 is supported by CUDA versions between 9.1 and 12.9 (inclusive), but installation at {{.*}} is 13.0;
