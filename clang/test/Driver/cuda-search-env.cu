// The variables rank below --cuda-path, and above PATH and the system.

// DEFINE: %{install} = split-file %s
// DEFINE: %{cuda} = %clang -v -### -c --target=x86_64-linux-gnu --offload-arch=sm_80 \
// DEFINE:   --sysroot=%/t %s
// DEFINE: %{env} = env PATH=%t/path/bin CUDAToolkit_ROOT=%/t/c
// CHECK: Found CUDA installation: {{.*}}.tmp/[[DIR]], version 12.4

// RUN: rm -rf %t && %{install} %t/usr/local/cuda && %{install} %t/path
// RUN: %{install} %t/a && %{install} %t/b && %{install} %t/c
// RUN: chmod +x %t/path/bin/ptxas

// RUN: %{env} CUDA_PATH=%/t/a CUDA_HOME=%/t/b %{cuda} 2>&1 | FileCheck %s -DDIR=a
// RUN: %{env} CUDA_PATH= CUDA_HOME=%/t/b %{cuda} 2>&1 | FileCheck %s -DDIR=b
// RUN: %{env} CUDA_PATH= CUDA_HOME= %{cuda} 2>&1 | FileCheck %s -DDIR=c
// RUN: %{env} %{cuda} --cuda-path=%/t/b 2>&1 | FileCheck %s -DDIR=b
// RUN: %{env} %{cuda} --cuda-path-ignore-env 2>&1 | FileCheck %s -DDIR=usr/local/cuda

// RUN: %{env} CUDA_PATH=%/t/gone CUDA_HOME=%/t/b %{cuda} 2>&1 | FileCheck %s -DDIR=b

//--- bin/ptxas
//--- nvvm/libdevice/libdevice.10.bc
//--- include/cuda.h
#define CUDA_VERSION 12040
