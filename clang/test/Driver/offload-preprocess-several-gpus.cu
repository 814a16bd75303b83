// The host's preprocessor has no fat binary to embed, however many GPUs there are.
// REQUIRES: x86-registered-target, nvptx-registered-target

// DEFINE: %{clang} = %clang -### --target=x86_64-linux-gnu -nogpuinc -nogpulib %s \
// DEFINE:   --offload-arch=sm_75,sm_80
// RUN: %{clang} -E 2>&1 | FileCheck %s --implicit-check-not=gpubinary
// RUN: %{clang} -M 2>&1 | FileCheck %s --implicit-check-not=gpubinary
// CHECK: "-triple" "x86_64-unknown-linux-gnu"
