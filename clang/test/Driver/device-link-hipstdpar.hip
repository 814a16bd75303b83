// --hipstdpar reaches the AMDGPU link, where its passes run.

// DEFINE: %{hip} = %clang -### --target=x86_64-linux-gnu --offload-new-driver \
// DEFINE:   --offload-arch=gfx906 -nogpuinc -nogpulib --hipstdpar \
// DEFINE:   --hipstdpar-path=%t --hipstdpar-thrust-path=%t --hipstdpar-prim-path=%t
// RUN: rm -rf %t && mkdir -p %t/thrust %t/rocprim && touch %t/hipstdpar_lib.hpp
// RUN: %{hip} -c %s 2>&1 | FileCheck %s
// RUN: %{hip} -fgpu-rdc -no-hip-rt %s 2>&1 | FileCheck %s
// CHECK: "--device-linker=amdgcn-amd-amdhsa=-plugin-opt=-amdgpu-enable-hipstdpar"
