// A .cuh file is CUDA, unless -x says otherwise.
// REQUIRES: nvptx-registered-target, amdgpu-registered-target

// RUN: touch %t.cuh
// RUN: %clang -ccc-print-phases -nogpuinc -nogpulib -fsyntax-only %t.cuh 2>&1 | FileCheck %s -DTYPE=cuda
// RUN: %clang -ccc-print-phases -nogpuinc -nogpulib -fsyntax-only -x hip %t.cuh 2>&1 | FileCheck %s -DTYPE=hip
// CHECK: input, "{{.*}}.cuh", [[TYPE]],
