// The link defines the symbols by which host bitcode refers to its fat binary.
// REQUIRES: x86-registered-target, amdgpu-registered-target

// DEFINE: %{clang} = %clang --target=x86_64-linux-gnu -nogpulib --offload-arch=gfx90a \
// DEFINE:   --no-offload-new-driver -fgpu-rdc
// DEFINE: %{link} = %{clang} -### --hip-link -no-hip-rt -fhip-dump-offload-linker-script

// RUN: %{clang} -nogpuinc -flto -c %s -o %t.o
// RUN: %{link} -flto %t.o 2>&1 | FileCheck %s
// RUN: %{clang} -nogpuinc -flto=thin -c %s -o %t.o
// RUN: %{link} -flto=thin %t.o 2>&1 | FileCheck %s
// CHECK: {{^}}__hip_gpubin_handle_[[ID:[0-9a-f]+]]:
// CHECK: {{^}}__hip_fatbin_[[ID]]:

__attribute__((device)) int Variable;
