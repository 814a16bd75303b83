// A newer GCC that has no C++ headers does not hide one that has them.
// UNSUPPORTED: system-windows

// RUN: rm -rf %t && mkdir -p %t/usr/include/c++/12 && cd %t
// RUN: mkdir -p usr/lib/gcc/x86_64-linux-gnu/12 usr/lib/gcc/x86_64-linux-gnu/14
// RUN: touch usr/lib/gcc/x86_64-linux-gnu/12/crtbegin.o usr/lib/gcc/x86_64-linux-gnu/14/crtbegin.o
// RUN: touch k.cu k.o
// DEFINE: %{options} = -### -v --target=x86_64-linux-gnu --sysroot=%t --gcc-toolchain=%t/usr \
// DEFINE:   -stdlib=libstdc++ -nogpuinc -nogpulib

// RUN: %clang %{options} --cuda-host-only -c k.cu 2>&1 | FileCheck %s -DVERSION=12
// RUN: %clang %{options} -x hip -c %s 2>&1 | FileCheck %s -DVERSION=12
// RUN: %clangxx %{options} k.o 2>&1 | FileCheck %s -DVERSION=12
// CHECK: Selected GCC installation: {{.*}}/x86_64-linux-gnu/[[VERSION]]

// The newest serves a command that does not use libstdc++.
// RUN: %clang %{options} k.o 2>&1 | FileCheck %s -DVERSION=14
// RUN: %clangxx %{options} -stdlib=libc++ k.o 2>&1 | FileCheck %s -DVERSION=14
// RUN: %clangxx %{options} -nostdinc++ -c %s 2>&1 | FileCheck %s -DVERSION=14

// And it serves all commands if none has headers, or once it has them.
// RUN: rm -r usr/include/c++/12
// RUN: %clangxx %{options} k.o 2>&1 | FileCheck %s -DVERSION=14
// RUN: mkdir -p usr/include/c++/12 usr/lib/gcc/x86_64-linux-gnu/14/include/c++
// RUN: %clangxx %{options} k.o 2>&1 | FileCheck %s -DVERSION=14
