// RUN: rm -rf %t && split-file %s %t && cd %t
// RUN: %clang -E %t/k.c | FileCheck %s
// CHECK: int Value = 1;

//--- k.c
int Value = __LINE__;
