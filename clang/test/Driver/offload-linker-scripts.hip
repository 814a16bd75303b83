// An object that a linker script names keeps its device code.
// REQUIRES: x86-registered-target, amdgpu-registered-target

// RUN: rm -rf %t && split-file %s %t && cd %t
// DEFINE: %{hip} = %clang -c --target=x86_64-linux-gnu --offload-arch=gfx906 -fgpu-rdc \
// DEFINE:   --offload-new-driver -nogpuinc -nogpulib -x hip %t/k.hip
// RUN: %{hip} -o main.o && %{hip} -o "lib/in script.o"
// RUN: llvm-ar rc lib/libparts.a "lib/in script.o"
// DEFINE: %{link} = clang-linker-wrapper --dry-run --host-triple=x86_64-linux-gnu \
// DEFINE:   --linker-path=ld -o a.out main.o
// CHECK: --target=amdgcn-amd-amdhsa {{.*}}main-amdgcn{{[^ ]*}}.o {{.*}}in script
// CHECK-NOT: in script{{.*}}amdgcn

// RUN: %{link} lib/input.ld 2>&1 | FileCheck %s
// RUN: %{link} -T lib/input.ld 2>&1 | FileCheck %s
// RUN: %{link} --script=lib/input.ld 2>&1 | FileCheck %s
// RUN: %{link} -Llib -lgroup 2>&1 | FileCheck %s
// RUN: %{link} lib/input.ld "lib/in script.o" 2>&1 | FileCheck %s

//--- k.hip
//--- lib/input.ld
/* INPUT(missing.o) */
INPUT("in script.o", input.ld)
//--- lib/libgroup.so
GROUP ( AS_NEEDED ( -lparts ) )
