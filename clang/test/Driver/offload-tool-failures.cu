// A failure names the tool and the file, and is not taken for a bug in clang.
// UNSUPPORTED: system-windows
// REQUIRES: x86-registered-target, nvptx-registered-target

// RUN: rm -rf %t && split-file %S/Inputs/cuda-toolkit.txt %t && cd %t
// RUN: sh %S/Inputs/stand-in-tool.sh --install %t/bin ptxas
// DEFINE: %{cuda} = %clang -c --target=x86_64-linux-gnu --cuda-path=%t -nogpuinc -nogpulib \
// DEFINE:   --offload-arch=sm_80 -fcrash-diagnostics-dir=%t %s
// DEFINE: %{check} = FileCheck %s --implicit-check-not='diagnostic msg'

// RUN: echo 'exit 255' > %t/bin/ptxas.sh
// RUN: not %{cuda} 2>&1 | %{check} --check-prefixes=STATUS,CHECK
// RUN: echo 'kill -KILL $$' > %t/bin/ptxas.sh
// RUN: not %{cuda} 2>&1 | %{check} --check-prefixes=KILLED,CHECK
// STATUS: error: ptxas command failed with exit code 255
// KILLED: error: unable to execute command: Killed
// KILLED: error: ptxas command failed due to signal
// CHECK:  note: it was '{{.*}}/bin/ptxas', working on '{{.*}}offload-tool-failures.cu'

// RUN: %{cuda} -fgpu-rdc -foffload-lto -o whole.o
// RUN: head -c 200 whole.o > cut.o
// RUN: not clang-linker-wrapper --linker-path=ld cut.o 2>&1 | FileCheck %s --check-prefix=CUT
// RUN: %{cuda} --cuda-device-only -emit-llvm -o whole.bc && head -c 200 whole.bc > cut.o
// RUN: not clang-nvlink-wrapper -arch sm_80 cut.o 2>&1 | FileCheck %s --check-prefix=CUT
// CUT: error: 'cut.o':
