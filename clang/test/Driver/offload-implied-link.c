// A link with the options of its compiles links the device code.
// REQUIRES: x86-registered-target, nvptx-registered-target, amdgpu-registered-target

// RUN: touch %t.o
// DEFINE: %{clang} = %clang -### --target=x86_64-linux-gnu -nogpuinc -nogpulib

// RUN: %{clang} -fgpu-rdc --offload-arch=sm_80 %t.o 2>&1 | FileCheck %s --check-prefix=CUDA
// RUN: %{clang} -fgpu-rdc --cuda-gpu-arch=sm_80 %s %t.o 2>&1 | FileCheck %s --check-prefix=CUDA
// RUN: %{clang} -fgpu-rdc --offload-arch=sm_80 --no-offload-new-driver -x cuda %s 2>&1 \
// RUN:   | FileCheck %s --check-prefix=CUDA
// CUDA: clang-linker-wrapper{{.*}} "--should-extract=sm_80"

// RUN: %{clang} -fgpu-rdc --offload-arch=gfx90a --no-offload-new-driver %t.o 2>&1 \
// RUN:   | FileCheck %s --check-prefix=HIP
// HIP: "-plugin-opt=mcpu=gfx90a"

// RUN: %{clang} -fgpu-rdc --offload-arch=gfx90a --offload-link %t.o 2>&1 \
// RUN:   | FileCheck %s --check-prefix=NEW --implicit-check-not=clang-offload-bundler
// NEW: clang-linker-wrapper{{.*}} "--should-extract=gfx90a"

// Other commands are as they were.
// DEFINE: %{plain} = FileCheck %s --check-prefix=PLAIN --implicit-check-not=linker-wrapper \
// DEFINE:   --implicit-check-not=amdgcn
// RUN: %{clang} --offload-arch=sm_80 %t.o 2>&1 | %{plain}
// RUN: %{clang} --offload-arch=gfx90a -fgpu-rdc -fno-gpu-rdc %t.o 2>&1 | %{plain}
// RUN: %{clang} --offload-arch=gfx90a -fgpu-rdc -c %s 2>&1 | %{plain}
// PLAIN: "-o"
