// The variables rank below --cuda-path, and above PATH and the system.

// DEFINE: %{install} = split-file %S/Inputs/cuda-toolkit.txt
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

// RUN: %{env} CUDA_PATH=%/t/gone CUDA_HOME=%/t/b %{cuda} 2>&1 \
// RUN:   | FileCheck %s -DDIR=b --check-prefixes=CHECK,WHY
// WHY:      Skipped CUDA installation: '{{.*}}/gone' (from CUDA_PATH): no such directory
// WHY-NEXT: Selected CUDA installation: '{{.*}}/b' (from CUDA_HOME)
