// --offload-compress reaches fatbinary, in the compile and in the device link.
// REQUIRES: x86-registered-target, nvptx-registered-target

// DEFINE: %{clang} = %clang -### --target=x86_64-linux-gnu -nogpuinc -nogpulib --offload-arch=sm_80 %s
// RUN: %{clang} -c --offload-compress 2>&1 | FileCheck %s
// RUN: %{clang} -c --offload-compress --no-offload-compress 2>&1 | not grep compress-all
// CHECK: fatbinary{{.*}}--compress-all

// RUN: clang-offload-packager -o %t.image --image=file=%s,kind=cuda,triple=nvptx64-nvidia-cuda,arch=sm_80
// RUN: clang-linker-wrapper --dry-run --host-triple=x86_64-linux-gnu --linker-path=ld --compress \
// RUN:   %t.image -o %t 2>&1 | FileCheck %s
