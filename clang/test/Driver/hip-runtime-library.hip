// The HIP runtime is linked from wherever the chosen installation has it.
// UNSUPPORTED: system-windows

// RUN: rm -rf %t && mkdir -p %t/rocm/lib && touch %t/rocm/lib/libamdhip64.so
// RUN: mkdir -p %t/usr/lib && touch %t/m.o
// DEFINE: %{link} = %clang -### --target=x86_64-linux-gnu --hip-link --sysroot=%t \
// DEFINE:   -frtlib-add-rpath -Lmine %t/m.o
// DEFINE: %{check} = FileCheck %s -DT=%t
// CHECK:      "-Lmine" "-L[[T]]/rocm/[[LIB]]" {{.*}}"-L[[T]]/usr/lib"
// CHECK-SAME: "-rpath" "[[T]]/rocm/[[LIB]]" "{{-lamdhip64|[^"]*/libamdhip64.so}}"

// RUN: %{link} --rocm-path=%t/rocm 2>&1 | %{check} -DLIB=lib
// RUN: mv %t/rocm/lib %t/rocm/lib64
// RUN: %{link} --rocm-path=%t/rocm 2>&1 | %{check} -DLIB=lib64
// RUN: mkdir %t/rocm/lib && mv %t/rocm/lib64 %t/rocm/lib/x86_64-linux-gnu
// RUN: %{link} --rocm-path=%t/rocm 2>&1 | %{check} -DLIB=lib/x86_64-linux-gnu
