// Toolkits are found through any ptxas or nvcc on PATH.
// UNSUPPORTED: system-windows

// DEFINE: %{install} = split-file %S/Inputs/cuda-toolkit.txt
// DEFINE: %{cuda} = %clang -v -### -c --target=x86_64-linux-gnu --offload-arch=sm_80 \
// DEFINE:   --sysroot=%t %s
// CHECK: Found CUDA installation: {{.*}}.tmp/[[DIR]], version 12.4

// RUN: rm -rf %t && %{install} %t/usr/local/cuda && %{install} %t/real
// RUN: chmod +x %t/real/bin/ptxas %t/real/bin/nvcc

/// A wrapper script, and a link to ccache, in front of the toolkit.
// RUN: mkdir -p %t/script/bin %t/ccache
// RUN: cp %t/real/bin/ptxas %t/script/bin/ptxas
// RUN: cp %t/real/bin/ptxas %t/script/bin/ccache
// RUN: ln -s %t/script/bin/ccache %t/ccache/ptxas
// RUN: env PATH=%t/script/bin:%t/ccache::%t/real/bin %{cuda} 2>&1 \
// RUN:   | FileCheck %s -DDIR=real

/// Only nvcc is on PATH. Any ptxas outranks it.
// RUN: mkdir %t/links && ln -s %t/real/bin/nvcc %t/links/nvcc
// RUN: env PATH=%t/links %{cuda} 2>&1 | FileCheck %s -DDIR=real
// RUN: %{install} %t/other && chmod +x %t/other/bin/ptxas
// RUN: env PATH=%t/links:%t/other/bin %{cuda} 2>&1 | FileCheck %s -DDIR=other
// RUN: env PATH=%t/links %{cuda} --cuda-path-ignore-env 2>&1 \
// RUN:   | FileCheck %s -DDIR=usr/local/cuda

/// A toolkit made of links, into a package that lacks the headers.
// RUN: %{install} %t/package && chmod +x %t/package/bin/ptxas
// RUN: mkdir -p %t/farm/bin %t/farm/include && mv %t/package/include/cuda.h %t/farm/include
// RUN: ln -s %t/package/bin/ptxas %t/farm/bin/ptxas && ln -s %t/package/nvvm %t/farm/nvvm
// RUN: env PATH=%t/farm/bin %{cuda} 2>&1 | FileCheck %s -DDIR=farm

/// A build for Windows takes only a toolkit for Windows.
// RUN: %{install} %t/windows && cp %t/real/bin/ptxas %t/windows/bin/ptxas.exe
// RUN: env PATH=%t/real/bin:%t/windows/bin %{cuda} --target=x86_64-pc-windows-msvc 2>&1 \
// RUN:   | FileCheck %s -DDIR=windows
