// An option that means something only on the host stays on the host.
// REQUIRES: x86-registered-target, nvptx-registered-target, amdgpu-registered-target

// DEFINE: %{clang} = %clang --target=x86_64-linux-gnu -nogpuinc -nogpulib -Werror -c \
// DEFINE:   --cuda-path=%S/Inputs/CUDA_111/usr/local/cuda -Wno-unused-command-line-argument
// DEFINE: %{cuda} = %{clang} -x cuda %s --offload-arch=sm_80
// DEFINE: %{hip} = %{clang} -x hip %s --offload-arch=gfx90a
// DEFINE: %{openmp} = %{clang} -fopenmp=libomp %s --offload-arch=sm_80,gfx90a
// DEFINE: %{options} = -fcf-protection -fzero-call-used-regs=used-gpr -mfpmath=sse \
// DEFINE:   -mtls-dialect=gnu2 -fpatchable-function-entry=5 -mcmodel=kernel

// RUN: %{cuda} -### %{options} 2> %t && FileCheck %s < %t
// RUN: %{hip} -### %{options} 2> %t && FileCheck %s < %t
// RUN: %{hip} -### %{options} --no-offload-new-driver 2> %t && FileCheck %s < %t
// RUN: %{openmp} -### %{options} 2> %t && FileCheck %s < %t
// CHECK:     "-triple" "{{nvptx64|amdg}}
// CHECK-NOT: {{cf-protection|zero-call|mfpmath|tlsdesc|patchable|mcmodel}}
// CHECK:     "-triple" "x86_64-unknown-linux-gnu"
// CHECK-DAG: "-fcf-protection=full"
// CHECK-DAG: "-fzero-call-used-regs=used-gpr"
// CHECK-DAG: "-mfpmath" "sse"
// CHECK-DAG: "-enable-tlsdesc"
// CHECK-DAG: "-fpatchable-function-entry=5"
// CHECK-DAG: "-mcmodel=kernel"

// A command with no pass for the host does not report them as unused.
// RUN: %clang -### --target=x86_64-linux-gnu -nogpuinc -nogpulib -Werror -c -x hip %s \
// RUN:   --offload-arch=gfx90a --offload-device-only %{options}

// Sections that PTX lacks are still there for AMDGPU.
// RUN: %{cuda} -### -fstack-size-section --offload-device-only 2>&1 | not grep fstack-size
// RUN: %{hip} -### -fstack-size-section --offload-device-only 2>&1 | grep fstack-size

// It is an error to ask for one on the device, or on a host that lacks it.
// RUN: not %{hip} -### -Xarch_device -fzero-call-used-regs=all 2>&1 | FileCheck %s --check-prefix=ERROR
// RUN: not %{cuda} -### -Xarch_sm_80 -mtls-dialect=gnu2 2>&1 | FileCheck %s --check-prefix=ERROR
// RUN: not %{clang} -### %s -fopenmp=libomp -fopenmp-targets=nvptx64 -Xopenmp-target -march=sm_80 \
// RUN:   -Xopenmp-target -fzero-call-used-regs=all 2>&1 | FileCheck %s --check-prefix=ERROR
// RUN: not %{clang} -### %s --target=amdgcn-amd-amdhsa -mtls-dialect=gnu2 2>&1 | FileCheck %s --check-prefix=ERROR
// RUN: not %{hip} -### -mtls-size=24 2>&1 | FileCheck %s --check-prefix=ERROR
// ERROR: error: unsupported option
// RUN: not %{hip} -Xarch_device -fcf-protection -o %t.o 2>&1 | FileCheck %s --check-prefix=CET
// CET: error: option 'cf-protection=return' cannot be specified on this target
