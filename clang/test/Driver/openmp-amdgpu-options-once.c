// The compile for the device gets each option once.

// RUN: %clang -### -c --target=x86_64-linux-gnu -fopenmp=libomp --offload-arch=gfx906 \
// RUN:   -nogpulib -include once.h -fpass-plugin=once.so %s 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not='once.h' --implicit-check-not=once.so
// CHECK: "-triple" "x86_64-unknown-linux-gnu" {{.*}}"-emit-llvm-bc"
// CHECK-SAME: "once.h"
// CHECK-SAME: "-fpass-plugin=once.so"
// CHECK: "-triple" "amdgcn-amd-amdhsa"
// CHECK-SAME: "once.h"
// CHECK-SAME: "-fpass-plugin=once.so"
// CHECK: "-triple" "x86_64-unknown-linux-gnu"
// CHECK-SAME: "-fpass-plugin=once.so"
