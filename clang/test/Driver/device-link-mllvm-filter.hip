// The device linker gets only the -mllvm options that it can know.

// DEFINE: %{hip} = %clang -### --target=x86_64-linux-gnu --offload-new-driver -fgpu-rdc \
// DEFINE:   --offload-arch=gfx906 -nogpuinc -nogpulib %s -mllvm -inline-threshold=7 -mllvm
// DEFINE: %{check} = FileCheck %s --implicit-check-not=amdhsa=-mllvm
// CHECK:   amdhsa=-mllvm" "--device-linker={{[^"]*}}=-inline-threshold=7"
// UNKNOWN-SAME: amdhsa=-mllvm" "--device-linker={{[^"]*}}=-misspelt"

// RUN: %{hip} -enable-value-profiling 2>&1 | %{check}
// RUN: %{hip} -my-option=x -fplugin=p.so 2>&1 | %{check}
// RUN: %{hip} -my-option -mllvm 1 -Xclang -load -Xclang p.so 2>&1 | %{check}
// RUN: %{hip} -misspelt 2>&1 | %{check} --check-prefixes=CHECK,UNKNOWN
