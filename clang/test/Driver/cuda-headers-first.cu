// The toolkit's headers beat the system's, but not the user's.

// RUN: rm -rf %t && split-file %S/Inputs/cuda-toolkit.txt %t/toolkit
// RUN: split-file %s %t
// DEFINE: %{cuda} = %clang -E --target=x86_64-linux-gnu --offload-arch=sm_80 \
// DEFINE:   --sysroot=%/t -resource-dir=%t/resources -stdlib++-isystem %t/c++ %t/k.cu

// RUN: %{cuda} --cuda-path=%t/toolkit --cuda-host-only | FileCheck %s -DV=12040
// RUN: %{cuda} --cuda-path=%t/toolkit --cuda-device-only | FileCheck %s -DV=12040
// RUN: %{cuda} --cuda-path=%t/toolkit --cuda-host-only -isystem %t/user \
// RUN:   | FileCheck %s -DV=1

/// When the toolkit is in /usr, the C++ library still finds the C library next.
// RUN: cp -r %t/toolkit/bin %t/toolkit/nvvm %t/usr
// RUN: %{cuda} --cuda-path=%t/usr --cuda-host-only | FileCheck %s -DV=11080

// CHECK: cxx_library
// CHECK: c_library
// CHECK: version [[V]] thrust [[V]]

//--- k.cu
#include <math.h>
#include <cuda.h>
#include <thrust/version.h>
version CUDA_VERSION thrust THRUST
//--- resources/include/__clang_cuda_runtime_wrapper.h
//--- c++/math.h
cxx_library
#include_next <math.h>
//--- usr/include/math.h
c_library
//--- usr/include/cuda.h
#define CUDA_VERSION 11080
//--- usr/include/thrust/version.h
#define THRUST 11080
//--- toolkit/include/thrust/version.h
#define THRUST 12040
//--- user/cuda.h
#define CUDA_VERSION 1
//--- user/thrust/version.h
#define THRUST 1
