// asanrtl.bc is required by, and only by, the sanitizer.

// RUN: rm -rf %t && split-file %S/Inputs/rocm-bitcode.txt %t && rm %t/asanrtl.bc
// DEFINE: %{hip} = %clang -### -c --target=x86_64-linux-gnu -nogpuinc \
// DEFINE:   --rocm-device-lib-path=%t %s

// RUN: %{hip} --offload-arch=gfx906:xnack+
// RUN: %{hip} --offload-arch=gfx906:xnack+ -fsanitize=address -fno-gpu-sanitize
// RUN: %{hip} --offload-arch=gfx1100 -fsanitize=address
// RUN: not %{hip} --offload-arch=gfx906:xnack+ -fsanitize=address 2>&1 | FileCheck %s
// CHECK: error: no such file or directory: '{{.*}}.tmp{{[/\\]+}}asanrtl.bc'
