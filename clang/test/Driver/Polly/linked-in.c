// Naming Polly's module is harmless in a clang that has Polly linked in.
// REQUIRES: x86-registered-target, polly-linked-in

// DEFINE: %{polly} = %clang --target=x86_64-linux-gnu -O2 -S -o %t.s %s \
// DEFINE:   -Rpass-analysis=polly -mllvm -polly -mllvm -polly-process-unprofitable
// DEFINE: %{module} = %llvmshlibdir/LLVMPolly%pluginext

// RUN: %{polly} 2> %t.log && FileCheck %s < %t.log
// RUN: %{polly} -fpass-plugin=%{module} 2>&1 | diff %t.log -
// RUN: %{polly} -fplugin=%{module} 2>&1 | diff %t.log -
// RUN: %{polly} -Xclang -load -Xclang %{module} 2>&1 | diff %t.log -
// CHECK: remark: SCoP begins here

void scale(float *A) {
  for (int I = 0; I < 1024; ++I)
    A[I] *= 2;
}
