// The toolkit of Debian's nvidia-cuda-toolkit is found, after any in /usr/local.

// RUN: rm -rf %t && split-file %s %t/usr/lib/cuda && mkdir %t/usr/lib/cuda/bin
// DEFINE: %{cuda} = %clang -v -### -c --target=x86_64-linux-gnu --sysroot=%t \
// DEFINE:   --cuda-path-ignore-env --offload-arch=sm_80 %s

// RUN: %{cuda} 2>&1 | FileCheck %s -DDIR=lib
// RUN: split-file %s %t/usr/local/cuda && mkdir %t/usr/local/cuda/bin
// RUN: %{cuda} 2>&1 | FileCheck %s -DDIR=local

// CHECK: Found CUDA installation: {{.*}}.tmp/usr/[[DIR]]/cuda, version 12.4
// CHECK: "-mlink-builtin-bitcode" "{{[^"]*}}/usr/[[DIR]]/cuda/nvvm/libdevice/libdevice.10.bc"

//--- nvvm/libdevice/libdevice.10.bc
//--- include/cuda.h
#define CUDA_VERSION 12040
