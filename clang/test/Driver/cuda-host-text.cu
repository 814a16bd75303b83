// The host's assembly or IR embeds the same fat binary as its object would.
// REQUIRES: x86-registered-target, nvptx-registered-target

// DEFINE: %{clang} = %clang -ccc-print-bindings --target=x86_64-linux-gnu -nogpuinc -nogpulib \
// DEFINE:   --offload-arch=sm_80 %s

// RUN: %{clang} -S -emit-llvm 2>&1 | FileCheck %s -DSUFFIX=ll
// RUN: %{clang} -c -emit-llvm 2>&1 | FileCheck %s -DSUFFIX=bc
// RUN: %{clang} -S 2>&1 | FileCheck %s -DSUFFIX=s
// CHECK:      "nvptx64-nvidia-cuda" - "clang", {{.*}} output: "[[PTX:.*\.s]]"
// CHECK-NEXT: "NVPTX::Assembler", inputs: ["[[PTX]]"], output: "[[CUBIN:.*]]"
// CHECK-NEXT: "NVPTX::Linker", inputs: ["[[CUBIN]]", "[[PTX]]"], output: "[[FATBIN:.*]]"
// CHECK-NEXT: "[[FATBIN]]"], output: "cuda-host-text.[[SUFFIX]]"

// RUN: %{clang} -S -emit-llvm --offload-device-only --gpu-bundle-output 2>&1 \
// RUN:   | FileCheck %s --check-prefix=DEVICE --implicit-check-not=NVPTX::
// DEVICE: output: "{{.*}}.ll"
