// -Xcuda-fatbinary reaches the fatbinary that the linker wrapper runs.
// REQUIRES: x86-registered-target, nvptx-registered-target

// DEFINE: %{cuda} = %clang --target=x86_64-linux-gnu --offload-arch=sm_80 -nogpuinc \
// DEFINE:   -nogpulib -fgpu-rdc -foffload-lto %s
// RUN: %{cuda} -### -Xcuda-fatbinary --compress-all 2>&1 | FileCheck %s
// CHECK: clang-linker-wrapper{{(-[0-9]+)?}}{{(\.exe)?}}" {{.*}}"--fatbinary-arg=--compress-all"

// RUN: %{cuda} -c -o %t.o
// RUN: clang-linker-wrapper --dry-run --host-triple=x86_64-linux-gnu --linker-path=ld \
// RUN:   --fatbinary-arg=--compress-all %t.o -o %t.out 2>&1 \
// RUN:   | FileCheck %s --check-prefix=WRAPPER --implicit-check-not=compress-all
// WRAPPER: fatbinary{{(\.exe)?}}" {{.*}} --compress-all
