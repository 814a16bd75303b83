// -fno-gpu-sanitize keeps the sanitizer from the device, and nothing else.

// RUN: %clang -### -c --target=x86_64-linux-gnu --offload-arch=gfx906:xnack+ -O3 -DN=4 \
// RUN:   -nogpuinc -nogpulib -fsanitize=address -fno-gpu-sanitize %s 2>&1 | FileCheck %s
// CHECK:      "-triple" "amdgcn-amd-amdhsa"
// CHECK-DAG:  "-O3"
// CHECK-DAG:  "-D" "N=4"
// CHECK-NOT:  "-fsanitize=address"
// CHECK:      "-triple" "x86_64-unknown-linux-gnu"
// CHECK-SAME: "-fsanitize=address"
