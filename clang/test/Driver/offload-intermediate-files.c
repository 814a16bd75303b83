// The wrappers' intermediate files do not collide, and do not stay behind.
// UNSUPPORTED: system-windows
// REQUIRES: x86-registered-target, nvptx-registered-target

// RUN: rm -rf %t && split-file %S/Inputs/cuda-toolkit.txt %t && mkdir %t/work && cd %t/work
// RUN: sh %S/Inputs/stand-in-tool.sh --install %t/bin ptxas nvlink fatbinary ld
// RUN: echo 'grep -h "visible .func" "$3" >&2' > %t/bin/ptxas.sh
// RUN: mkdir %t/a %t/b %t/out %t/tmp
// DEFINE: %{cuda} = %clang -c --target=x86_64-linux-gnu --cuda-path=%t --offload-arch=sm_80 \
// DEFINE:   -nogpuinc -nogpulib -fgpu-rdc -foffload-lto -x cuda %s
// RUN: %{cuda} -DNAME=first -o %t/a/u.o && %{cuda} -DNAME=second -o %t/b/u.o
// DEFINE: %{link} = env TMPDIR=%t/tmp %clang --target=x86_64-linux-gnu --cuda-path=%t \
// DEFINE:   --ld-path=%t/bin/ld -nostdlib --offload-link -Wl,--device-compiler=--cuda-path=%t %t/a/u.o %t/b/u.o -o %t/out/program

// RUN: %{link} -save-temps=obj 2>&1 | FileCheck %s
// CHECK-DAG: .func first
// CHECK-DAG: .func second
// RUN: ls %t/work | count 0
// RUN: ls %t/out/u-nvptx64-nvidia-cuda-sm_80-2.o %t/out/program.nvptx64.sm_80.cubin
// RUN: %{link} -save-temps 2>&1 | FileCheck %s

// RUN: echo 'exit 3' > %t/bin/nvlink.sh
// RUN: not %{link} -L%t/a 2>&1 | FileCheck %s --check-prefix=FAILED
// FAILED:     ran {{.*}}/nvlink
// FAILED-NOT: -L
// FAILED-SAME: /program.nvptx64.sm_80-1-1.cubin
// FAILED:     'nvlink' failed (exit status 3) while making '{{.*}}/program.nvptx64.sm_80-1.img'
// RUN: ls %t/tmp | count 0

extern "C" __attribute__((device, used)) void NAME() {}
