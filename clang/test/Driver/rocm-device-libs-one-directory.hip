// Nothing is taken from a directory of device libraries that was rejected.

// RUN: rm -rf %t && split-file %s %t/opt/rocm/amdgcn/bitcode
// RUN: split-file %s %t/opt/rocm-6.4.0/amdgcn/bitcode
// RUN: rm %t/opt/rocm/amdgcn/bitcode/ockl.bc
// DEFINE: %{hip} = %clang -### -c --target=x86_64-linux-gnu --offload-arch=gfx906 \
// DEFINE:   -nogpuinc -resource-dir=%t/resources --sysroot=%t %s

// RUN: %{hip} 2>&1 | FileCheck %s --implicit-check-not='rocm{{[/\\]+}}amdgcn'
// CHECK: rocm-6.4.0{{[/\\]+}}amdgcn{{[/\\]+}}bitcode{{[/\\]+}}oclc_isa_version_906.bc"

// Two incomplete directories do not make a complete one.
// RUN: rm %t/opt/rocm-6.4.0/amdgcn/bitcode/ocml.bc
// RUN: not %{hip} 2>&1 | FileCheck %s --check-prefix=NONE
// NONE: error: cannot find ROCm device library

//--- ockl.bc
//--- oclc_abi_version_600.bc
//--- oclc_correctly_rounded_sqrt_off.bc
//--- oclc_correctly_rounded_sqrt_on.bc
//--- oclc_daz_opt_off.bc
//--- oclc_daz_opt_on.bc
//--- oclc_finite_only_off.bc
//--- oclc_finite_only_on.bc
//--- oclc_isa_version_906.bc
//--- oclc_unsafe_math_off.bc
//--- oclc_unsafe_math_on.bc
//--- oclc_wavefrontsize64_off.bc
//--- oclc_wavefrontsize64_on.bc
//--- ocml.bc
//--- opencl.bc
