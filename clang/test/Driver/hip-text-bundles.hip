// A bundle of text is not compressed.
// REQUIRES: x86-registered-target, amdgpu-registered-target

// DEFINE: %{clang} = %clang --target=x86_64-linux-gnu -nogpuinc -nogpulib -Werror -o - %s \
// DEFINE:   --offload-arch=gfx906,gfx90a
// DEFINE: %{device} = %{clang} --offload-device-only --gpu-bundle-output --offload-compress

// RUN: %{clang} --no-offload-new-driver -E --offload-compress | FileCheck %s
// RUN: %{device} --no-offload-new-driver -S -emit-llvm | FileCheck %s
// CHECK: __CLANG_OFFLOAD_BUNDLE____START__ hip{{.*}}gfx906
// CHECK: Variable
// CHECK: __CLANG_OFFLOAD_BUNDLE____START__ hip{{.*}}gfx90a

__attribute__((device)) int Variable;
