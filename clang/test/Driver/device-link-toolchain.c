// The device link runs the same clang, with the same tools and directories.
// UNSUPPORTED: system-windows
// REQUIRES: x86-registered-target, amdgpu-registered-target

// RUN: rm -rf %t && sh %S/Inputs/stand-in-tool.sh --install %t/tools ld.lld ld
// RUN: %clang -c --target=x86_64-linux-gnu -fopenmp=libomp --offload-arch=gfx906 \
// RUN:   -nogpulib -nogpuinc %s -o %t/k.o
// RUN: ln -s %clang %t/my-clang++ && cd %t
// RUN: %t/my-clang++ -v -no-canonical-prefixes --target=x86_64-linux-gnu --offload-link \
// RUN:   -B%t/tools --sysroot=%t/root -resource-dir=%t/resources -nostdlib k.o \
// RUN:   --ld-path=%t/tools/ld 2>&1 | FileCheck %s -DT=%t

// CHECK:      "[[T]]/my-clang++" --no-default-config
// CHECK-SAME: --driver-mode=gcc
// CHECK-SAME: --sysroot=[[T]]/root -resource-dir [[T]]/resources
// CHECK:      ran [[T]]/tools/ld.lld
