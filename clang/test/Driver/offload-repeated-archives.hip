// An archive that is named twice gives its device code once.
// REQUIRES: x86-registered-target, amdgpu-registered-target

// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: %clang -c --target=x86_64-linux-gnu --offload-arch=gfx906 -fgpu-rdc \
// RUN:   --offload-new-driver -nogpuinc -nogpulib %s -o main.o
// RUN: cp main.o member.o && llvm-ar rc libparts.a member.o
// RUN: clang-linker-wrapper --dry-run --host-triple=x86_64-linux-gnu --linker-path=ld \
// RUN:   -o a.out main.o libparts.a -L. -lparts 2>&1 | FileCheck %s
// CHECK:     --target=amdg{{.*}}main-amdg{{[^ ]*}}.o {{[^ ]*}}member-amdg
// CHECK-NOT: member-amdg
