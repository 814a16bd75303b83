// Where the version of HIP comes from, from the last resort to the first.

// RUN: rm -rf %t && split-file %s %t && mkdir -p %t/root/own/include/hip
// DEFINE: %{hip} = %clang -v -### -c --target=x86_64-linux-gnu --offload-arch=gfx906 \
// DEFINE:   -nogpulib --sysroot=%t %s
// DEFINE: %{own} = %{hip} --rocm-path=%t/root/own
// CHECK: Found HIP installation: {{.*}}own, version [[V]]{{$}}
// CHECK: "-include" "__clang_hip_runtime_wrapper.h"

/// A named directory may hold only other parts of ROCm.
// RUN: %{own} 2>&1 | FileCheck %s --check-prefix=NONE --implicit-check-not=runtime_wrapper
// NONE: Found HIP installation: {{.*}}own, version 3.5.0{{$}}
// RUN: %{own} --hip-version=5.5.1 2>&1 | FileCheck %s -DV=5.5.1

// RUN: touch %t/root/own/include/hip/hip_runtime.h
// RUN: %{own} 2>&1 | FileCheck %s '-DV=7.0 (assumed)'
// RUN: mkdir -p %t/root/share/hip && cp %t/parent %t/root/share/hip/version
// RUN: %{own} 2>&1 | FileCheck %s -DV=5.1.1
// RUN: cp %t/hip_version.h %t/root/own/include/hip
// RUN: mkdir -p %t/root/own/bin && touch %t/root/own/bin/.hipVersion
// RUN: %{own} 2>&1 | FileCheck %s -DV=6.2.2
// RUN: cp %t/own %t/root/own/bin/.hipVersion
// RUN: %{own} 2>&1 | FileCheck %s -DV=8.10.3

/// A version file that an uninstall left does not hide a whole installation.
// RUN: mkdir -p %t/opt/rocm/share/hip && cp %t/parent %t/opt/rocm/share/hip/version
// RUN: cp -r %t/root/own %t/opt/rocm-own && rm %t/opt/rocm-own/bin/.hipVersion
// RUN: %{hip} 2>&1 | FileCheck %s -DV=6.2.2

//--- parent
HIP_VERSION_MAJOR=5
HIP_VERSION_MINOR=1
HIP_VERSION_PATCH=1
//--- hip_version.h
#define HIP_VERSION_MAJOR 6
#define HIP_VERSION_MINOR 2
#define HIP_VERSION_PATCH 2
//--- own
HIP_VERSION_MAJOR=8
HIP_VERSION_MINOR=10
HIP_VERSION_PATCH=3
