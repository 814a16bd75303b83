// When HIP is not found, the linker is left to find its runtime.

// RUN: touch %t.o
// RUN: %clang -### --target=x86_64-linux-gnu --hip-link --rocm-path=%t.nope \
// RUN:   -frtlib-add-rpath %t.o 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not='"-L"' --implicit-check-not='"-rpath" ""'
// CHECK: "-lamdhip64"
