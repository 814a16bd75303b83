// What -Xarch_ gives to one GPU reaches that GPU's link, and no other.
// UNSUPPORTED: system-windows
// REQUIRES: x86-registered-target, amdgpu-registered-target, nvptx-registered-target

// RUN: rm -rf %t && split-file %S/Inputs/cuda-toolkit.txt %t && cd %t
// RUN: sh %S/Inputs/stand-in-tool.sh --install %t/bin ptxas nvlink fatbinary ld ld.lld
// DEFINE: %{host} = %clang --target=x86_64-linux-gnu --ld-path=%t/bin/ld -nostdlib \
// DEFINE:   -Wl,--device-compiler=-B%t/bin --cuda-path=%t -nogpuinc -nogpulib --offload-new-driver -fgpu-rdc \
// DEFINE:   -foffload-lto -Qunused-arguments -O3

// RUN: %{host} --offload-arch=sm_80,sm_86 -x cuda %s -Xarch_sm_80 -O1 \
// RUN:   -Xarch_sm_80 -Wl,--for-80 2>&1 | FileCheck %s --implicit-check-not=for-80
// CHECK: /ptxas {{.*}} -O1 -arch sm_80
// CHECK: /nvlink {{.*}} --for-80
// CHECK: /ptxas {{.*}} -O3 -arch sm_86

/// The last option wins, as it does in the compile.
// RUN: %{host} --offload-arch=sm_80 -x cuda %s -Xarch_sm_80 -O1 -O2 2>&1 \
// RUN:   | FileCheck %s --check-prefix=LAST
// LAST: /ptxas {{.*}} -O2 -arch sm_80

// RUN: %{host} --offload-arch=gfx906,gfx90a -x hip %s \
// RUN:   -Xarch_gfx90a -mllvm=-inline-threshold=7 2>&1 \
// RUN:   | FileCheck %s --check-prefix=AMD --implicit-check-not=threshold
// AMD: /ld.lld {{.*}}mcpu=gfx906
// AMD: /ld.lld {{.*}}mcpu=gfx90a {{.*}}-inline-threshold=7

__attribute__((device, used)) void function() {}
