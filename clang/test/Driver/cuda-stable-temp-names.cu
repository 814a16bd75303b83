// Under -g, the files that ptxas sees have names that are not random.
// UNSUPPORTED: system-windows
// REQUIRES: x86-registered-target, nvptx-registered-target

// RUN: rm -rf %t && split-file %S/Inputs/cuda-toolkit.txt %t && mkdir %t/tmp && cd %t
// RUN: sh %S/Inputs/stand-in-tool.sh --install %t/bin ptxas fatbinary && cp %s k.cu
// RUN: env TMPDIR=%t/tmp %clang -c -g --target=x86_64-linux-gnu --cuda-path=%t -nogpuinc \
// RUN:   -nogpulib --offload-arch=sm_80 --offload-arch=sm_90 k.cu 2>&1 | FileCheck %s
// CHECK:     sm_80 --output-file [[FIRST:.*]]/k.o {{.*}}/k.s
// CHECK-NOT: --output-file [[FIRST]]/
// CHECK:     ran {{.*}}/fatbinary
// RUN: ls %t/tmp | count 0
