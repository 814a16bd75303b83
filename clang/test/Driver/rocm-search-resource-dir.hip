// The resource directory is searched for bitcode even when a root is named.

// RUN: rm -rf %t && split-file %s %t/resources/amdgcn/bitcode
// RUN: mkdir -p %t/usr
// DEFINE: %{hip} = %clang -### -c --target=x86_64-linux-gnu --offload-arch=gfx906 \
// DEFINE:   -nogpuinc -resource-dir=%t/resources --sysroot=%t %s

// RUN: env ROCM_PATH=%t/usr %{hip} 2>&1 | FileCheck %s -DDIR=resources
// RUN: %{hip} --rocm-path=%t/usr 2>&1 | FileCheck %s -DDIR=resources

// A root that has its own bitcode comes first.
// RUN: split-file %s %t/usr/amdgcn/bitcode
// RUN: %{hip} --rocm-path=%t/usr 2>&1 | FileCheck %s -DDIR=usr

// CHECK: "-mlink-builtin-bitcode" "{{[^"]*}}[[DIR]]{{[/\\]+}}amdgcn{{[/\\]+}}bitcode{{[/\\]+}}ocml.bc"

// A directory named for the bitcode itself has no fallback.
// RUN: not %{hip} --rocm-device-lib-path=%t/none 2>&1 \
// RUN:   | FileCheck %s --check-prefix=NONE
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
