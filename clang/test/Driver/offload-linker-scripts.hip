// The objects that a linker script brings in, and no others, keep their device code.
// UNSUPPORTED: system-windows
// REQUIRES: x86-registered-target, amdgpu-registered-target, lld

// RUN: rm -rf %t && split-file %s %t && cd %t
// DEFINE: %{hip} = %clang -c --target=x86_64-linux-gnu --offload-arch=gfx906 -fgpu-rdc \
// DEFINE:   --offload-new-driver -nogpuinc -nogpulib k.hip
// RUN: %{hip} -DNAME=first -o main.o && %{hip} -DNAME=wrong -o wrong.o
// RUN: %{hip} -DNAME=right -o "lib/in script.o"
// RUN: llvm-ar rc lib/libparts.a "lib/in script.o"
// DEFINE: %{link} = sh link.sh clang-linker-wrapper --host-triple=x86_64-linux-gnu \
// DEFINE:   --linker-path=ld.lld -shared -o a.out
// CHECK:      {{^}}first_kernel
// CHECK-NEXT: {{^}}right_kernel
// CHECK-NEXT: end

// RUN: %{link} main.o lib/input.ld | FileCheck %s
// RUN: %{link} main.o -T lib/input.ld | FileCheck %s
// RUN: %{link} main.o -script=lib/input.ld | FileCheck %s
// RUN: %{link} main.o --default-script=lib/input.ld | FileCheck %s
// RUN: %{link} main.o -Llib -Tinput.ld | FileCheck %s
// RUN: %{link} main.o -Llib -lgroup | FileCheck %s
// RUN: %{link} main.o -Llib -lgroup lib/libparts.a | FileCheck %s
// RUN: %{link} main.o lib/include.ld | FileCheck %s
// RUN: %{link} main.o search.ld -lparts | FileCheck %s
// RUN: %{link} main.o --sysroot=lib root.ld | FileCheck %s
// RUN: %{link} --whole-archive -Llib -lgroup --no-whole-archive | FileCheck %s --check-prefix=WHOLE
// WHOLE: {{^}}right_kernel

//--- link.sh
# Links, and lists the kernels.
rm -f a.out && "$@" && tr -c 'a-z_' '\n' < a.out | sed -n 's/^_*\(.*_kernel\)$/\1/p' | sort -u
echo end
//--- k.hip
#define JOIN(A, B) A##B
#define KERNEL(A) JOIN(A, _kernel)
#ifdef __HIP_DEVICE_COMPILE__
extern "C" __attribute__((global)) void KERNEL(NAME)() {}
#endif
//--- lib/input.ld
/* INPUT(wrong.o) */
INPUT("in script.o")
//--- lib/libgroup.so
GROUP ( AS_NEEDED ( -lparts ) )
//--- lib/include.ld
INCLUDE inc.ld
//--- lib/inc.ld
INPUT(wrong.o)
//--- inc.ld
INPUT("lib/in script.o")
//--- search.ld
SEARCH_DIR(lib)
//--- root.ld
INPUT(=/libparts.a)
