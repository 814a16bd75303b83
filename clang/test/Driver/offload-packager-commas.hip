// Commas in paths do not split the packager's arguments.
// UNSUPPORTED: system-windows
// REQUIRES: x86-registered-target, amdgpu-registered-target

// RUN: rm -rf %t && mkdir -p %t/t,mp && cd %t && cp %s 'a,b=",c.hip'
// RUN: env TMPDIR=%t/t,mp %clang -c --target=x86_64-linux-gnu -nogpuinc -nogpulib \
// RUN:   --offload-new-driver --offload-arch=gfx906 -fgpu-rdc 'a,b=",c.hip' -o k.o
// RUN: llvm-readelf --sections k.o | FileCheck %s
// CHECK: .llvm.offloading

__attribute__((device, used)) void function() {}
