// With a fat binary, a relocatable object registers in both clang's way and nvcc's.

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
