// A relocatable object has its device code in both clang's form and nvcc's.
// REQUIRES: x86-registered-target, nvptx-registered-target

// DEFINE: %{clang} = %clang -### --target=x86_64-linux-gnu -nogpuinc -nogpulib -fgpu-rdc %s \
// DEFINE:   --offload-arch=sm_80,sm_90

// RUN: %{clang} -c 2>&1 | FileCheck %s
// CHECK-COUNT-2: ptxas{{(\.exe)?}}" {{.*}} "-c"
// CHECK:      fatbinary{{(\.exe)?}}" {{.*}}"--create" "[[FATBIN:[^"]+]]" "--cmdline=--compile-only"
// CHECK-SAME: {{sm.80.*sm.90}}
// CHECK-NEXT: "-fembed-offload-object={{[^"]+}}" "-fembed-offload-object=[[FATBIN]]"

// RUN: %{clang} 2>&1 | FileCheck %s --check-prefix=OWN --implicit-check-not='.fatbin"'
// RUN: %{clang} -c -foffload-lto 2>&1 | FileCheck %s --check-prefix=OWN --implicit-check-not='.fatbin"'
// RUN: %{clang} -c --offload-new-driver 2>&1 | FileCheck %s --check-prefix=OWN --implicit-check-not='.fatbin"'
// OWN: "-fembed-offload-object=
