// The ID of a unit depends on what the unit is, and not on where or how it is built.

// RUN: rm -rf %t && mkdir -p %t/a %t/b && cp %s %t/a/k.hip && cp %s %t/b/k.hip
// DEFINE: %{hip} = %clang -### -c --target=x86_64-linux-gnu --offload-arch=gfx906 -nogpuinc \
// DEFINE:   -nogpulib --offload-host-only
// DEFINE: %{a} = %{hip} -ffile-prefix-map=%t/a=. -I%t/a/include -DDIR=%t/a -Xclang -I%t/a/more -o %t/a/k.o
// DEFINE: %{b} = %{hip} -ffile-prefix-map=%t/b=. -I%t/b/include -DDIR=%t/b -Xclang -I%t/b/more -o %t/b/k.o

// RUN: %{a} %t/a/k.hip 2> %t/log
// RUN: %{b} %t/b/k.hip 2>> %t/log
// RUN: %{a} %t/a/k.hip -v --offload-jobs=2 -fcolor-diagnostics 2>> %t/log
// CHECK:         "-cuid=[[ID:[0-9a-f]+]]"
// CHECK-COUNT-2: "-cuid=[[ID]]"

/// Another macro, another name or another text makes another unit.
// RUN: %{a} %t/a/k.hip -DOTHER 2>> %t/log
// RUN: cp %s %t/a/other.hip && %{a} %t/a/other.hip 2>> %t/log
// RUN: echo 'int other;' >> %t/b/k.hip && %{b} %t/b/k.hip 2>> %t/log
// CHECK-NOT:     "-cuid=[[ID]]"
// RUN: FileCheck %s < %t/log
