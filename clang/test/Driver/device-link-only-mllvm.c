// A command that only links gives LLVM's options to the device linkers.

// RUN: touch %t.o
// DEFINE: %{link} = %clang -### --target=x86_64-linux-gnu --offload-link %t.o -Werror \
// DEFINE:   -mllvm -inline-threshold=7
// DEFINE: %{check} = FileCheck %s --implicit-check-not==-mllvm
// CHECK:      cuda=-mllvm" "--device-linker=nvptx64-nvidia-cuda=-inline-threshold=7"
// CHECK-SAME: amdhsa=-mllvm" "--device-linker=amdgcn-amd-amdhsa=-inline-threshold=7"
// RUN: %{link} 2>&1 | %{check}

/// A build may give the link its compile flags, whose -mllvm no linker knows.
// RUN: %{link} -mllvm -my-option=x 2>&1 | %{check}
// RUN: %{link} -mllvm -enable-value-profiling 2>&1 | %{check}
// RUN: %{link} -Wno-error -mllvm -my-option=x -fplugin=p.so -fpass-plugin=q.so 2>&1 | %{check}
