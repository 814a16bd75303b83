// An object in nvcc's form goes to nvlink, and gets the stub that it calls.
// REQUIRES: x86-registered-target, nvptx-registered-target

// RUN: rm -rf %t && mkdir %t && cd %t
// DEFINE: %{compile} = %clang --target=x86_64-linux-gnu -c %s
// RUN: %{compile} -o theirs.o && llvm-ar rc libtheirs.a theirs.o && cp libtheirs.a libcudadevrt.a
// RUN: %{compile} -DLINKED -o linked.o
// DEFINE: %{link} = clang-linker-wrapper --dry-run --host-triple=x86_64-linux-gnu \
// DEFINE:   --linker-path=ld --should-extract=sm_80 --print-wrapped-module -L. -o a.out

// RUN: %{link} theirs.o 2>&1 | FileCheck %s --implicit-check-not=llvm.global_ctors
// RUN: %{link} -ltheirs 2>&1 | FileCheck %s --implicit-check-not=llvm.global_ctors
// CHECK:      -march=sm_80 {{.*}}theirs-nvptx64-nvidia-cuda-sm_80
// CHECK:      @__fatbinwrap_id = external global
// CHECK:      define {{.*}}@[[REGISTER:.*fatbin_reg]]()
// CHECK:      [[HANDLE:%[0-9]+]] = call ptr @__cudaRegisterFatBinary(
// CHECK:      call void %{{[0-9]+}}(ptr [[HANDLE]])
// CHECK-NEXT: call void @__cudaRegisterFatBinaryEnd(ptr [[HANDLE]])
// CHECK:      define hidden void @__cudaRegisterLinkedBinary_id(
// CHECK:      call void @[[REGISTER]]()

// It is not linked a second time.
// RUN: %{link} theirs.o linked.o 2>&1 | FileCheck %s --check-prefix=NONE
// RUN: %{link} -ltheirs --device-linker=libtheirs.a 2>&1 | FileCheck %s --check-prefix=NONE
// NONE-NOT: sm_80

// nvlink decides whether the device runtime is needed.
// RUN: %{link} -lcudadevrt 2>&1 | FileCheck %s --check-prefix=NONE
// RUN: %{link} theirs.o -lcudadevrt 2>&1 | FileCheck %s --check-prefix=RUNTIME
// RUNTIME: -Xlinker --options-file={{.*}}runtime-sm_80

void __cudaRegisterLinkedBinary_id(void);
#ifdef LINKED
void __cudaRegisterLinkedBinary_id(void) {}
#else
void constructor(void) { __cudaRegisterLinkedBinary_id(); }
#endif
