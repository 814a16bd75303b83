// The system headers that a source starts with are cached once they recur.
// UNSUPPORTED: system-windows
// REQUIRES: x86-registered-target

// RUN: rm -rf %t && split-file %S/Inputs/hip-runtime.txt %t && split-file %s %t && cd %t
// DEFINE: %{hip} = %clang -S -emit-llvm --target=x86_64-linux-gnu --offload-host-only \
// DEFINE:   --offload-arch=gfx906 -nogpulib --rocm-path=%t -resource-dir=%t/resources \
// DEFINE:   -I%t/own -isystem %t/system -cuid=fixed -o -
// DEFINE: %{cached} = env CLANG_OFFLOAD_PREAMBLE_CACHE=%t/cache %{hip}
// CHECK: offload preamble cache: [[OUTCOME]]{{$}}
// CHECK: ret i32 [[VALUE]]

// RUN: %{cached} -v k.hip 2>&1 | FileCheck %s -DOUTCOME=miss -DVALUE=11
// RUN: %{cached} -v k.hip 2>&1 | FileCheck %s -DOUTCOME='miss, up to line 4' -DVALUE=11
// RUN: %{cached} -v k.hip 2>&1 | FileCheck %s -DOUTCOME='hit, up to line 4' -DVALUE=11

/// A file with the same directives on other lines shares the entry.
// RUN: %{cached} -v other.hip 2>&1 | FileCheck %s -DOUTCOME='hit, up to line 8' -DVALUE=9
// RUN: %{hip} other.hip -MD -MF k.d > plain.ll && mv k.d plain.d
// RUN: %{cached} other.hip -MD -MF k.d > cached.ll
// RUN: diff plain.ll cached.ll && diff plain.d k.d

/// A diagnostic in a header names the line of this file that includes it.
// RUN: cp other.hip wrong.hip && echo 'int Wrong = twice("");' >> wrong.hip
// RUN: not %{hip} wrong.hip 2> plain.log && not %{cached} wrong.hip 2> cached.log
// RUN: diff plain.log cached.log && FileCheck %s --check-prefix=WRONG < cached.log
// WRONG: In file included from wrong.hip:8:

/// A header changes, and then one of the user's shadows it.
// RUN: echo '#define A 2' > system/a.h
// RUN: %{cached} -v k.hip 2>&1 | FileCheck %s -DOUTCOME='miss, up to line 4' -DVALUE=12
// RUN: echo '#define A 3' > own/a.h
// RUN: %{cached} -v k.hip 2>&1 | FileCheck %s -DOUTCOME=hit -DVALUE=13
// RUN: rm own/a.h

/// Otherwise the wrapper's entry serves.
// RUN: %{cached} -v k.hip --serialize-diagnostics k.dia 2>&1 | FileCheck %s -DOUTCOME=hit -DVALUE=12
// RUN: %{cached} -v k.hip -Wdocumentation 2>&1 && %{cached} -v k.hip -Wdocumentation 2>&1 \
// RUN:   | FileCheck %s -DOUTCOME=hit -DVALUE=12
// RUN: echo '#warning from a header' >> system/a.h
// RUN: %{cached} -v k.hip 2>&1 | FileCheck %s -DOUTCOME=hit -DVALUE=12

/// A precompiled header would forget what a pragma has pushed.
// RUN: %{cached} pushed.hip && %{cached} -v pushed.hip 2>&1 | FileCheck %s -DOUTCOME=hit -DVALUE=5
// RUN: %{cached} popped.hip && %{cached} -v popped.hip 2>&1 \
// RUN:   | FileCheck %s -DOUTCOME='miss, up to line 2' -DVALUE=5

/// So it would for warnings, which matters if a header is half of a pair.
// RUN: echo '#pragma GCC diagnostic push' > system/begin.h
// RUN: echo '#define SAVED 5' > system/end.h
// RUN: %{cached} -v pushed.hip 2>&1 | FileCheck %s -DOUTCOME=hit -DVALUE=5
// RUN: echo '#pragma once' >> system/begin.h
// RUN: %{cached} -v pushed.hip 2>&1 | FileCheck %s -DOUTCOME='miss, up to line 1' -DVALUE=5

/// If the wrapper cannot be cached, no time goes into trying more.
// RUN: rm -r cache && %{cached} k.hip -ffp-eval-method=double
// RUN: %{cached} k.hip -ffp-eval-method=double
// RUN: find cache -name 'llvmcache-*' -size +0 | count 1

//--- k.hip
#ifdef __HIP__
#include <a.h>
#endif
#include <b.h>
#include <mine.h>
int get() { return A + MINE; }
//--- other.hip
/* A licence,
   of two lines. */
#ifdef __HIP__ // Or CUDA.
  #include <a.h>
#endif

// What follows is needed.
#include <b.h>
int get() { return __LINE__; }
//--- pushed.hip
#include <begin.h>
int Between;
#include <end.h>
int get() { return SAVED; }
//--- popped.hip
#include <begin.h>
#include <end.h>
int get() { return SAVED; }
//--- system/begin.h
#define SAVED 5
_Pragma("push_macro(\"SAVED\")")
#undef SAVED
#define SAVED 6
//--- system/end.h
#pragma pop_macro("SAVED")
//--- own/mine.h
#define MINE 10
//--- system/a.h
#define A 1
//--- system/b.h
// This has no guard, so it must not be read twice.
int First = 1, Second = First;
template <typename T> T twice(T Value) { return Value * 2; }
//--- resources/include/__clang_hip_runtime_wrapper.h
#pragma once
