// A relocatable object has its device code in both clang's form and nvcc's.
// REQUIRES: x86-registered-target, nvptx-registered-target

// DEFINE: %{clang} = %clang -### --target=x86_64-linux-gnu -nogpuinc -nogpulib -fgpu-rdc %s \
// DEFINE:   --offload-arch=sm_80,sm_90

// RUN: %{clang} -c 2>&1 | FileCheck %s
// CHECK-COUNT-2: ptxas{{(\.exe)?}}" {{.*}} "-c"
// CHECK:      fatbinary{{(\.exe)?}}" {{.*}}"--create" "[[FATBIN:[^"]+]]" "--cmdline=--compile-only"
// CHECK-SAME: {{sm.80.*sm.90}}
// CHECK-NEXT: "-fembed-offload-object={{[^"]+}}" "-fcuda-include-gpubinary" "[[FATBIN]]"

// RUN: %{clang} 2>&1 | FileCheck %s --check-prefix=OWN --implicit-check-not=gpubinary
// RUN: %{clang} -c -foffload-lto 2>&1 | FileCheck %s --check-prefix=OWN --implicit-check-not=gpubinary
// RUN: %{clang} -c --offload-new-driver 2>&1 | FileCheck %s --check-prefix=OWN --implicit-check-not=gpubinary
// OWN: "-fembed-offload-object=

// DEFINE: %{host} = %clang_cc1 -triple x86_64-linux-gnu -fgpu-rdc --offload-new-driver -cuid=1 \
// DEFINE:   -fcuda-include-gpubinary %s -emit-llvm -o - %s
// RUN: %{host} -DVARIABLE | FileCheck %s --check-prefix=HOST
// HOST-DAG: section "llvm_offload_entries"
// HOST-DAG: section "__nv_relfatbin"
// HOST-DAG: @__fatbinwrap[[ID:__nv_[0-9a-f]+_needs_offload_link]] = weak alias
// HOST-DAG: declare hidden {{.*}} @__cudaRegisterLinkedBinary[[ID]](

// Without kernels or variables, it does not need a device link.
// RUN: %{host} | FileCheck %s --check-prefix=EMPTY
// EMPTY: declare extern_weak hidden {{.*}} @__cudaRegisterLinkedBinary__nv_

#ifdef VARIABLE
__attribute__((device)) int Variable;
#endif
