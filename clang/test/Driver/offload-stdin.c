// Every pass sees a source that comes from standard input or from a pipe.
// UNSUPPORTED: system-windows

// DEFINE: %{passes} = %clang -fsyntax-only --target=x86_64-linux-gnu -nogpuinc -nogpulib
// DEFINE: %{amd} = --offload-arch=gfx906 --offload-arch=gfx1100
// RUN: %{passes} %{amd} -x hip - < %s 2>&1 | FileCheck %s -DFILE='<stdin>'
// RUN: %{passes} --offload-arch=sm_80 --offload-arch=sm_90 -x cuda - < %s 2>&1 \
// RUN:   | FileCheck %s -DFILE='<stdin>'
// RUN: cat %s | %{passes} %{amd} -x hip /dev/stdin 2>&1 \
// RUN:   | FileCheck %s -DFILE=/dev/stdin

// CHECK-COUNT-3: [[FILE]]:[[@LINE+1]]:2: warning: seen
#warning seen
