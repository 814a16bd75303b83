// A version file with spaces, quotes and comments reads like a clean one.

// RUN: rm -rf %t && split-file %s %t
// RUN: %clang -v -### -c --target=x86_64-linux-gnu --offload-arch=gfx906 -nogpulib \
// RUN:   --rocm-path=%t %s 2>&1 | FileCheck %s
// CHECK: Found HIP installation: {{.*}}, version 8.10.3{{$}}
// CHECK: "-include" "__clang_hip_runtime_wrapper.h"

//--- bin/.hipVersion
# HIP_VERSION_MAJOR=1
HIP_VERSION_MAJOR = 08
  HIP_VERSION_MINOR="010" # Not octal.
HIP_VERSION_PATCH='3'
