// Every GPU in a comma-separated list counts in the old offload driver.

// DEFINE: %{gpus} = %clang --target=x86_64-linux-gnu -### -S --offload-device-only \
// DEFINE:   --no-offload-new-driver -nogpuinc -nogpulib
// DEFINE: %{check} = FileCheck %s --implicit-check-not='"-target-cpu"'

// RUN: %{gpus} -x hip %s --offload-arch=gfx90a,gfx1030,gfx1100 2>&1 \
// RUN:   | %{check} --check-prefix=HIP
// RUN: %{gpus} -x hip %s --offload-arch=gfx900,gfx906,gfx90a,gfx1030,gfx1100 \
// RUN:   --no-offload-arch=gfx900,gfx906 2>&1 | %{check} --check-prefix=HIP
// HIP: "-target-cpu" "gfx1030"
// HIP: "-target-cpu" "gfx1100"
// HIP: "-target-cpu" "gfx90a"

// RUN: %{gpus} -x cuda %s --offload-arch=sm_75,sm_80 2>&1 \
// RUN:   | %{check} --check-prefix=CUDA
// RUN: %{gpus} -x cuda %s --offload-arch=sm_75,sm_80,sm_86,sm_90 \
// RUN:   --no-offload-arch=sm_86,sm_90 2>&1 | %{check} --check-prefix=CUDA
// RUN: %{gpus} -x cuda %s --offload-arch=sm_75,sm_80,sm_86,sm_90 --offload-new-driver \
// RUN:   --no-offload-arch=sm_86,sm_90 2>&1 | %{check} --check-prefix=CUDA
// CUDA: "-target-cpu" "sm_75"
// CUDA: "-target-cpu" "sm_80"
