// The objects that --emit-static-lib archives hold their device code.

// DEFINE: %{archive} = %clang -### --target=x86_64-linux-gnu --offload-new-driver \
// DEFINE:   -nogpuinc -nogpulib --emit-static-lib -o libk.a
// RUN: %{archive} --offload-arch=gfx906 -fgpu-rdc -x hip %s 2>&1 | FileCheck %s
// RUN: %{archive} --offload-arch=sm_80 -fgpu-rdc -x cuda %s 2>&1 | FileCheck %s
// RUN: %{archive} --offload-arch=gfx906 -fopenmp=libomp %s 2>&1 | FileCheck %s
// CHECK:      "-o" "[[IMAGES:[^"]*]]" "--image=
// CHECK-NEXT: "-fembed-offload-object=[[IMAGES]]" {{.*}}"-o" "[[OBJECT:[^"]*]]"
// CHECK-NEXT: llvm-ar{{(-[0-9]+)?}}{{(\.exe)?}}" "rcsD" "libk.a" "[[OBJECT]]"

// RUN: %{archive} --offload-arch=sm_80 -x cuda %s 2>&1 | FileCheck %s --check-prefix=WHOLE
// WHOLE:      "--create" "[[FATBIN:[^"]*]]"
// WHOLE-NEXT: "-fcuda-include-gpubinary" "[[FATBIN]]"
