// The note comes after the lines that build systems parse.
// RUN: %clang --version | FileCheck %s
// CHECK:      {{^.*}}clang version {{[0-9]+}}.
// CHECK:      InstalledDir:
// CHECK-NEXT: Patched with: clang-offload-patches

// It stays out of what is compiled.
// RUN: %clang -dM -E %s | FileCheck %s --check-prefix=MACROS
// MACROS-NOT: clang-offload-patches
