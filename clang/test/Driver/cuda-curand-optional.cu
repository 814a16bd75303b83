// The runtime wrapper includes cuRAND's header only if that is installed.
// -MG lists the headers that are missing, so the others need no stand-ins.

// RUN: rm -rf %t && split-file %s %t
// DEFINE: %{headers} = %clang --target=x86_64-linux-gnu -M -MG --cuda-host-only \
// DEFINE:   --offload-arch=sm_80 -nostdlibinc --cuda-path=%t %s

// RUN: %{headers} | FileCheck %s --implicit-check-not=mtgp32
// CHECK: __clang_cuda_runtime_wrapper.h

// RUN: touch %t/include/curand_mtgp32_kernel.h
// RUN: %{headers} | FileCheck %s --check-prefix=INSTALLED
// INSTALLED: include{{[/\\]+}}curand_mtgp32_kernel.h

//--- bin/ptxas
//--- include/cmath
//--- include/algorithm
//--- include/new
//--- nvvm/libdevice/libdevice.10.bc
//--- include/cuda.h
#define CUDA_VERSION 12040
