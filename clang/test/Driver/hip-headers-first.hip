// The installation's headers beat the system's, but not the user's.

// RUN: rm -rf %t && split-file %S/Inputs/hip-runtime.txt %t/rocm
// RUN: split-file %S/Inputs/hip-runtime.txt %t/usr && split-file %s %t
// DEFINE: %{hip} = %clang -E --target=x86_64-linux-gnu --offload-arch=gfx906 -nogpulib \
// DEFINE:   --sysroot=%/t -resource-dir=%t/resources -stdlib++-isystem %t/c++ %t/k.hip

// RUN: %{hip} --rocm-path=%t/rocm --offload-host-only | FileCheck %s -DFROM=rocm
// RUN: %{hip} --rocm-path=%t/rocm --offload-device-only | FileCheck %s -DFROM=rocm
// RUN: %{hip} --rocm-path=%t/rocm --offload-host-only -isystem %t/user \
// RUN:   | FileCheck %s -DFROM=user
// RUN: %{hip} --rocm-path=%t/usr --offload-host-only | FileCheck %s -DFROM=system

// CHECK: cxx_library
// CHECK: c_library
// CHECK: from_[[FROM]]

//--- k.hip
#include <math.h>
#include <hip/hip_runtime.h>
//--- resources/include/__clang_hip_runtime_wrapper.h
//--- c++/math.h
cxx_library
#include_next <math.h>
//--- usr/include/math.h
c_library
//--- usr/include/hip/hip_runtime.h
from_system
//--- rocm/include/hip/hip_runtime.h
from_rocm
//--- user/hip/hip_runtime.h
from_user
