// The host's assembler is given only the host's code.
// REQUIRES: x86-registered-target, amdgpu-registered-target

// RUN: %clang -### --target=x86_64-linux-gnu -nogpuinc -nogpulib --offload-arch=gfx90a \
// RUN:   -fno-integrated-as -c %s 2>&1 | FileCheck %s --implicit-check-not='"--64"'
// CHECK-NOT: "-triple" "amdg{{.*}} "-S"
// CHECK:     "-triple" "x86_64-unknown-linux-gnu"{{.*}} "-S" {{.*}}"-no-integrated-as"
// CHECK:     "--64"
