// Naming Polly's module is harmless to a device linker that has Polly linked in.
// REQUIRES: amdgpu-registered-target, lld, polly-linked-in

// DEFINE: %{polly} = %clang --target=x86_64-linux-gnu -O2 -c -o %t.o %s -nogpuinc \
// DEFINE:   -nogpulib --offload-arch=gfx906 --offload-device-only -foffload-lto \
// DEFINE:   -Rpass-analysis=polly -mllvm -polly -mllvm -polly-process-unprofitable
// DEFINE: %{module} = %llvmshlibdir/LLVMPolly%pluginext

// RUN: %{polly} > %t.log 2>&1 && FileCheck %s < %t.log
// RUN: %{polly} -fpass-plugin=%{module} -Xoffload-linker --load-pass-plugin=%{module} 2>&1 \
// RUN:   | diff %t.log -
// CHECK: SCoP begins here

__attribute__((device, used)) void scale(float *A) {
  for (int I = 0; I < 1024; ++I)
    A[I] *= 2;
}
