// ThinLTO gives PTX for each unit, with names that PTX allows.
// UNSUPPORTED: system-windows
// REQUIRES: x86-registered-target, nvptx-registered-target

// RUN: rm -rf %t && split-file %S/Inputs/cuda-toolkit.txt %t && split-file %s %t && cd %t
// RUN: sh %S/Inputs/stand-in-tool.sh --install %t/bin ptxas nvlink fatbinary ld
// RUN: echo 'grep -h "\.global.*Table" "$3" >&2' > %t/bin/ptxas.sh
// DEFINE: %{thin} = %clang --target=x86_64-linux-gnu --ld-path=%t/bin/ld -nostdlib -O2 \
// DEFINE:   --cuda-path=%t --offload-arch=sm_80 -nogpuinc -nogpulib -fgpu-rdc -foffload-lto=thin

// RUN: %{thin} a.cu b.cu 2>&1 | FileCheck %s
// CHECK: .visible .global {{.*}} [[NAME:[_A-Za-z0-9$]*Table[_A-Za-z0-9$]*]][256]
// CHECK: .extern .global {{.*}} [[NAME]][256]
// CHECK: ran {{.*}}/nvlink

// RUN: not %{thin} a.cu b.cu -Xoffload-linker --lto-emit-asm 2>&1 | FileCheck %s --check-prefix=ONE
// ONE: error: ThinLTO cannot emit several inputs as one

//--- a.cu
static __attribute__((device)) int Table[64];
__attribute__((device)) int count(int I) { return ++Table[I]; }
//--- b.cu
__attribute__((device)) int count(int I);
__attribute__((device, used)) int twice(int I) { return 2 * count(I); }
