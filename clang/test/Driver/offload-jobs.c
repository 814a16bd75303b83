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

/// After a failure the same jobs run as in turn, and the same older files stay.
// DEFINE: %{compare} = sh compare.sh %clang -c --target=x86_64-linux-gnu -MD \
// DEFINE:   --offload-arch=sm_80 --cuda-path=%t -nogpuinc -nogpulib
// RUN: rm bin/ptxas.sh && cp bad.c worse.c && cp bad.c bad.cu && cp good.c other.cu
// RUN: %{compare} -fopenmp -foffload-lto bad.c good.c worse.c | FileCheck %s --check-prefix=OPENMP
// OPENMP: bad.c:{{.*}} error:
// OPENMP: worse.c:{{.*}} error:
// OPENMP: older: bad.o other.d other.o worse.o{{$}}
// RUN: %{compare} --offload-device-only -S other.cu bad.cu k.cu -w
// RUN: %{compare} -save-temps other.cu bad.cu good.c k.cu -w

/// A tool that fails without a word, as on a full disk, gets to say why in turn.
// RUN: cp full.sh bin/ptxas.sh
// RUN: not %{cuda} --offload-jobs=2 -w 2>&1 | FileCheck %s --check-prefix=FULL
// FULL: no space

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
//--- bad.c
#include "missing.h"
//--- good.c
void good(void) {}
//--- full.sh
for log in tmp/job-*; do
  if [ "$log" -ef /dev/stderr ]; then : > "$log" && exit 1; fi
done
echo no space >&2
exit 1
//--- compare.sh
for jobs in 1 3; do
  rm -rf run && mkdir run && cp *.c *.cu *.h run && cd run
  for stem in bad good worse other; do echo older | tee $stem.o > $stem.d; done
  "$@" --offload-jobs=$jobs 2>&1 | grep -v '^ran ' > ../$jobs.log
  echo older: $(grep -lx older *) >> ../$jobs.log
  ls >> ../$jobs.log
  cd ..
done
diff 1.log 3.log && cat 3.log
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
