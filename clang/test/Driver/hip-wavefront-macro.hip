// A HIP before 7 gets __AMDGCN_WAVEFRONT_SIZE, with the value for each pass.

// RUN: rm -rf %t && split-file %S/Inputs/hip-runtime.txt %t
// DEFINE: %{hip} = %clang -E -Werror --target=x86_64-linux-gnu -nogpulib \
// DEFINE:   -nohipwrapperinc --rocm-path=%t %s
// DEFINE: %{device} = %{hip} --offload-device-only

// RUN: %{device} --offload-arch=gfx906:xnack+ | FileCheck %s -DSIZE=64
// RUN: %{device} --offload-arch=gfx1100 | FileCheck %s -DSIZE=32
// RUN: %{device} --offload-arch=gfx1010:xnack- | FileCheck %s -DSIZE=32
// RUN: %{device} --offload-arch=gfx1100 --offload-new-driver | FileCheck %s -DSIZE=32
// RUN: %{device} --offload-arch=gfx1100 --no-offload-new-driver | FileCheck %s -DSIZE=32
// RUN: %{device} --offload-arch=gfx1100 -mwavefrontsize64 | FileCheck %s -DSIZE=64
// RUN: %{hip} --offload-arch=gfx1100 --offload-host-only | FileCheck %s -DSIZE=64
// RUN: %{device} --offload-arch=gfx1100 -D__AMDGCN_WAVEFRONT_SIZE=16 \
// RUN:   -D __AMDGCN_WAVEFRONT_SIZE__=16 | FileCheck %s -DSIZE=16
// RUN: %{device} --offload-arch=gfx1100 -Wp,-D__AMDGCN_WAVEFRONT_SIZE=16 \
// RUN:   -Xclang -D__AMDGCN_WAVEFRONT_SIZE__=16 | FileCheck %s -DSIZE=16
// CHECK: {{^}}sizes [[SIZE]] [[SIZE]]

// RUN: %{device} --offload-arch=gfx1100 --hip-version=7.0 \
// RUN:   | FileCheck %s --check-prefix=NONE
// NONE: {{^}}sizes __AMDGCN_WAVEFRONT_SIZE __AMDGCN_WAVEFRONT_SIZE__

// RUN: rm %t/share/hip/version
// RUN: %{device} --offload-arch=gfx1100 | FileCheck %s -DSIZE=32

sizes __AMDGCN_WAVEFRONT_SIZE __AMDGCN_WAVEFRONT_SIZE__
