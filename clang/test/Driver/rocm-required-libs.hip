// Only the device libraries that a compile links are required.

// RUN: rm -rf %t && split-file %S/Inputs/rocm-bitcode.txt %t/amdgcn/bitcode
// RUN: cd %t/amdgcn/bitcode
// DEFINE: %{gpu} = %clang -### -c -nogpuinc -resource-dir=%t/resources --rocm-path=%t
// DEFINE: %{hip} = %{gpu} --target=x86_64-linux-gnu --offload-arch=gfx906 %s
// DEFINE: %{opencl} = %{gpu} --target=amdgcn-amd-amdhsa -mcpu=gfx906 -x cl %s

// RUN: rm oclc_daz_opt_on.bc oclc_daz_opt_off.bc
// RUN: rm oclc_correctly_rounded_sqrt_on.bc oclc_correctly_rounded_sqrt_off.bc
// RUN: %{opencl} 2>&1 | FileCheck %s --implicit-check-not='"-mlink-builtin-bitcode" ""'
// RUN: rm opencl.bc
// RUN: %{hip} 2>&1 | FileCheck %s --implicit-check-not='"-mlink-builtin-bitcode" ""'
// CHECK: ocml.bc"
// CHECK-SAME: oclc_finite_only_off.bc"
// CHECK-SAME: oclc_isa_version_906.bc"

// RUN: not %{opencl} 2>&1 | FileCheck %s --check-prefix=NONE

/// A release whose ocml.bc reads a control constant needs its library.
// RUN: echo __oclc_daz_opt > ocml.bc
// RUN: not %{hip} 2>&1 | FileCheck %s --check-prefix=NONE
// NONE: error: cannot find ROCm device library
