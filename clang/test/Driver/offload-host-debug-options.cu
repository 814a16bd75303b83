// A debug option that NVPTX lacks is for the host, unless it was given to the GPU.
// REQUIRES: x86-registered-target, nvptx-registered-target

// DEFINE: %{clang} = %clang -### --target=x86_64-linux-gnu -nogpuinc -nogpulib -c %s \
// DEFINE:   --cuda-path=%S/Inputs/CUDA_111/usr/local/cuda --offload-arch=sm_80 -g

// RUN: %{clang} -Werror -fdebug-types-section -gsplit-dwarf 2>&1 | FileCheck %s
// CHECK-NOT:  error:
// CHECK:      "-triple" "nvptx64-nvidia-cuda"
// CHECK-NOT:  -generate-type-units
// CHECK:      "-triple" "x86_64-unknown-linux-gnu"
// CHECK-SAME: "-generate-type-units"

// RUN: %{clang} -Xarch_device -fdebug-types-section 2>&1 | FileCheck %s --check-prefix=ASKED
// ASKED: warning: debug information option '-fdebug-types-section' is not supported
