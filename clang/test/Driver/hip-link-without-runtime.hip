// When HIP is not found, the linker is left to find its runtime.

// RUN: touch %t.o
// RUN: %clang -### --target=x86_64-linux-gnu --hip-link --rocm-path=%t.nope \
// RUN:   -frtlib-add-rpath %t.o 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not='"-L"' --implicit-check-not='"-rpath" ""'

/// So it is with a root that has no runtime.
// RUN: rm -rf %t && mkdir %t
// RUN: %clang -### --target=x86_64-linux-gnu --hip-link --rocm-path=%t %t.o 2>&1 \
// RUN:   | FileCheck %s

// CHECK: "-lamdhip64"
