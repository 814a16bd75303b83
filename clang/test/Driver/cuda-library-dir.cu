// The toolkit's libraries are searched after the user's, before the system's.

// RUN: rm -rf %t && split-file %S/Inputs/cuda-toolkit.txt %t/usr/local/cuda
// RUN: mkdir -p %t/usr/lib %t/usr/local/cuda/lib64/stubs && touch %t/k.o
// DEFINE: %{link} = %clang -### --target=x86_64-linux-gnu --sysroot=%/t \
// DEFINE:   --cuda-path-ignore-env -Lmine
// DEFINE: %{check} = FileCheck %s -DT=%/t

// RUN: %{link} --offload-arch=sm_80 %s -lcudart_static 2>&1 | %{check}
// RUN: %{link} --cuda-path=%/t/usr/local/cuda %t/k.o 2>&1 | %{check}
// CHECK:      "-Lmine" "-L[[T]]/usr/local/cuda/lib64"
// CHECK-SAME: "-L[[T]]/usr/lib" "-L[[T]]/usr/local/cuda/lib64/stubs"

/// These objects may have been compiled for the system's toolkit.
// RUN: %{link} %t/k.o -lcudart 2>&1 | %{check} --check-prefix=LAST
// LAST: "-L[[T]]/usr/lib" "-L[[T]]/usr/local/cuda/lib64"

// RUN: %{link} %t/k.o -lm 2>&1 | %{check} --check-prefix=PLAIN
// PLAIN-NOT: local/cuda

/// A cross build takes the libraries of its target.
// RUN: mkdir -p %t/usr/local/cuda/targets/sbsa-linux/lib
// RUN: touch %t/usr/local/cuda/targets/sbsa-linux/lib/libcudart.so
// RUN: %{link} --target=aarch64-linux-gnu --offload-arch=sm_80 %s 2>&1 \
// RUN:   | %{check} --check-prefix=ARM
// ARM: "-Lmine" "-L[[T]]/usr/local/cuda/targets/sbsa-linux/lib"

// RUN: mkdir -p %t/v12.4/lib/x64 && touch %t/v12.4/lib/x64/cudart.lib
// RUN: cp -r %t/usr/local/cuda/bin %t/usr/local/cuda/include %t/usr/local/cuda/nvvm %t/v12.4
// RUN: %{link} --target=x86_64-pc-windows-msvc --cuda-path=%/t/v12.4 \
// RUN:   --offload-arch=sm_80 %s 2>&1 | %{check} --check-prefix=WINDOWS
// WINDOWS: "-libpath:mine" {{.*}}"-libpath:[[T]]/v12.4/lib/x64"
