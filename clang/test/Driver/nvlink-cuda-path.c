// A --cuda-path that does not exist does not fall back on PATH.

// RUN: not clang-nvlink-wrapper -arch sm_80 --cuda-path=%t.nope 2>&1 | FileCheck %s
// CHECK: cannot find 'nvlink': --cuda-path names '{{.*}}.nope', which is not a directory
