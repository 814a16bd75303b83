// The device's bitcode names its source as the prefix maps say.
// REQUIRES: amdgpu-registered-target

// DEFINE: %{hip} = %clang -S -emit-llvm --target=x86_64-linux-gnu --offload-arch=gfx906 \
// DEFINE:   --offload-device-only -fgpu-rdc -nogpuinc -nogpulib %s -o -
// RUN: %{hip} -ffile-prefix-map=%S=first -ffile-prefix-map=%S=last | FileCheck %s
// RUN: %{hip} -fdebug-prefix-map=%S=last -O2 -foffload-lto | FileCheck %s
// CHECK: source_filename = "last{{[/\\]+}}offload-bitcode-source-name.hip"
