// --no-gpu-bundle-output leaves a code object for each GPU.

// RUN: %clang -### --target=x86_64-linux-gnu --offload-new-driver -nogpuinc -nogpulib \
// RUN:   --offload-arch=gfx906 --offload-arch=gfx90a --offload-device-only -c %s \
// RUN:   --no-gpu-bundle-output 2>&1 | FileCheck %s --implicit-check-not=offload-bundler
// CHECK: "-o" "hip-no-bundle-output-hip-amdgcn-amd-amdhsa-gfx906.out"
// CHECK: "-o" "hip-no-bundle-output-hip-amdgcn-amd-amdhsa-gfx90a.out"
