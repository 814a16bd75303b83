// With a fat binary, a relocatable object registers in both clang's way and nvcc's.

// RUN: echo offload > %t.own && echo fatbin > %t.fatbin
// DEFINE: %{host} = %clang_cc1 -triple x86_64-linux-gnu -aux-triple nvptx64-nvidia-cuda \
// DEFINE:   -fgpu-rdc --offload-new-driver -fembed-offload-object=%t.own \
// DEFINE:   -fembed-offload-object=%t.fatbin -emit-llvm -o - %s

// RUN: %{host} -DENTRIES | FileCheck %s --implicit-check-not='@llvm.embedded.object.'
// CHECK: section "llvm_offload_entries"
// CHECK: c"fatbin{{.*}}", section "__nv_relfatbin"
// CHECK: c"[[ID:__nv_[0-9a-f]+_needs_offload_link]]\00", section "__nv_module_id"
// CHECK: @__fatbinwrap[[ID]] = weak alias
// CHECK: call void @__cudaRegisterFunction(ptr %0, ptr @_Z21__device_stub__kernelv,
// CHECK: call void @__cudaRegisterVar(ptr %0, ptr @Limit, {{.*}}, i32 0, i64 4, i32 1, i32 0)
// CHECK: call void @__cudaRegisterLinkedBinary[[ID]](ptr @__cuda_register_globals,
// CHECK: declare hidden void @__cudaRegisterLinkedBinary[[ID]](

// Without kernels or variables, it does not need a device link.
// RUN: %{host} | FileCheck %s --check-prefix=EMPTY
// EMPTY: icmp eq ptr @__cudaRegisterLinkedBinary__nv_{{.*}}, null
// EMPTY: declare extern_weak hidden void @__cudaRegisterLinkedBinary__nv_

// Two sources of one name, with the same device code, have different IDs.
// RUN: %{host} -cuid=1 | grep __fatbinwrap > %t.1
// RUN: %{host} -cuid=2 | grep __fatbinwrap > %t.2
// RUN: not diff %t.1 %t.2

#ifdef ENTRIES
__attribute__((constant)) int Limit;
__attribute__((global)) void kernel() {}
#endif
