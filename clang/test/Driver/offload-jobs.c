// With --offload-jobs the passes overlap, and the results are a serial run's.
// UNSUPPORTED: system-windows
// REQUIRES: x86-registered-target, nvptx-registered-target

// RUN: rm -rf %t && split-file %S/Inputs/cuda-toolkit.txt %t && split-file %s %t && cd %t
// RUN: sh %S/Inputs/stand-in-tool.sh --install %t/bin ptxas fatbinary && mkdir tmp
// DEFINE: %{cuda} = env TMPDIR=%t/tmp %clang -c --target=x86_64-linux-gnu --cuda-path=%t \
// DEFINE:   -nogpuinc -nogpulib --offload-arch=sm_75 --offload-arch=sm_80 \
// DEFINE:   --offload-arch=sm_90 -MD -fstack-usage k.cu

// RUN: %{cuda} 2> serial.log && mv k.o serial.o && mv k.d serial.d && mv k.su serial.su
// RUN: FileCheck %s < serial.log
// CHECK:      warning: pass 750
// CHECK:      ran {{.*}}ptxas {{.*}}sm_75
// CHECK:      warning: pass 800
// CHECK:      ran {{.*}}ptxas {{.*}}sm_80
// CHECK:      warning: pass 900
// CHECK:      ran {{.*}}ptxas {{.*}}sm_90
// CHECK-NEXT: ran {{.*}}fatbinary
// CHECK:      warning: pass __CUDA_ARCH__

/// From here on, the first ptxas ends only after the last has begun.
// RUN: cp wait.sh bin/ptxas.sh
// RUN: %{cuda} --offload-jobs=2 2>&1 | FileCheck %s
// RUN: cmp k.o serial.o && cmp k.d serial.d && cmp k.su serial.su
// RUN: rm last && %{cuda} --offload-jobs=1000 --no-offload-new-driver 2>&1 | FileCheck %s

/// An error is given once, in color if that was asked for.
// RUN: rm k.o && not %{cuda} --offload-jobs=3 -DBROKEN -fcolor-diagnostics 2>&1 \
// RUN:   | FileCheck %s --check-prefix=BROKEN --implicit-check-not=generated
// BROKEN: [0;1;31merror:
// BROKEN: generated when compiling for sm_75
// RUN: not ls k.o && ls tmp | count 0
// RUN: ls | not grep '\.tmp$'

// RUN: not %{cuda} --offload-jobs=0 2>&1 | FileCheck %s --check-prefix=INVALID
// RUN: not %{cuda} --offload-jobs=-1 2>&1 | FileCheck %s --check-prefix=INVALID
// RUN: not %{cuda} --offload-jobs=two 2>&1 | FileCheck %s --check-prefix=INVALID
// INVALID: error: invalid integral value '{{.*}}' in '--offload-jobs=

//--- k.cu
#define TEXT(X) #X
#define SAY(X) _Pragma(TEXT(message("pass " TEXT(X))))
SAY(__CUDA_ARCH__)
#ifdef BROKEN
#error broken
#endif
#ifndef __CUDA_ARCH__
#include "host.h"
#endif
__attribute__((device, used)) void function() {}
//--- host.h
void onHost() {}
//--- wait.sh
case $* in
*sm_90*) : > last ;;
*sm_75*)
  tries=0
  until [ -e last ]; do
    [ $((tries += 1)) -lt 200 ] || exit 1
    sleep 0.1
  done
esac
