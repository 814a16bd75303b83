// include/cccl is searched by every pass, if the toolkit has it.

// RUN: rm -rf %t && split-file %s %t
// DEFINE: %{cuda} = %clang -### -c --target=x86_64-linux-gnu --offload-arch=sm_80 \
// DEFINE:   --cuda-path=%t %s

// RUN: %{cuda} 2>&1 | FileCheck %s --check-prefix=NONE
// RUN: mkdir %t/include/cccl
// RUN: %{cuda} 2>&1 | FileCheck %s
// RUN: %{cuda} -nocudainc 2>&1 | FileCheck %s --check-prefix=NONE

// CHECK: "-triple" "nvptx64{{.*}}.tmp/include" "-internal-isystem" "{{[^"]*}}/include/cccl"
// CHECK: "-triple" "x86_64{{.*}}.tmp/include" "-internal-isystem" "{{[^"]*}}/include/cccl"
// NONE:     "-cc1"
// NONE-NOT: include/cccl

//--- bin/ptxas
//--- nvvm/libdevice/libdevice.10.bc
//--- include/cuda.h
#define CUDA_VERSION 13000
