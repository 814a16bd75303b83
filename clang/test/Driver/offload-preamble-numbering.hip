// Lambdas and unnamed types get the same names with the cache as without.
// UNSUPPORTED: system-windows
// REQUIRES: x86-registered-target, amdgpu-registered-target

// RUN: rm -rf %t && split-file %S/Inputs/hip-runtime.txt %t && split-file %s %t && cd %t
// RUN: sh compare.sh %clang -S -emit-llvm --target=x86_64-linux-gnu -std=c++20 -w \
// RUN:   --offload-arch=gfx906 -nogpulib --rocm-path=%t -resource-dir=%t/resources \
// RUN:   -isystem %t/system -cuid=fixed k.hip -o - | FileCheck %s --match-full-lines

/// For each header, on the host and on the device: what the third compile used.
// CHECK-COUNT-2: LAMBDA: hit
// CHECK-COUNT-2: DEFAULT_ARGUMENT: hit
// CHECK-COUNT-2: ALIAS: hit
// CHECK-COUNT-2: PARAMETER: hit
// CHECK-COUNT-2: INSTANTIATION: hit
// CHECK-COUNT-2: LOCAL_TYPE: hit
// CHECK-COUNT-2: STRUCT: hit, up to line 1
// CHECK-COUNT-2: LOCAL_UNION: hit, up to line 1
// CHECK-COUNT-2: HARMLESS: hit, up to line 1

//--- compare.sh
for header in LAMBDA DEFAULT_ARGUMENT ALIAS PARAMETER INSTANTIATION LOCAL_TYPE \
  STRUCT LOCAL_UNION HARMLESS; do
  for pass in --offload-host-only --offload-device-only; do
    "$@" -D$header $pass > plain.ll || exit
    for run in 1 2 3; do
      CLANG_OFFLOAD_PREAMBLE_CACHE=cache "$@" -D$header $pass -v > cached.ll 2> log
      diff plain.ll cached.ll || exit
    done
    sed -n "s/^offload preamble cache/$header/p" log
  done
done
//--- system/unnamed.h
#define BOTH __attribute__((host, device))
enum { A };
#if defined(LAMBDA)
constexpr auto inc = [](int X) { return X + 1; };
#define USE(X) inc(X)
#elif defined(DEFAULT_ARGUMENT)
BOTH inline int inc(int X, int One = [](int Y) { return Y; }(1)) { return X + One; }
#define USE(X) inc(X)
#elif defined(ALIAS)
using Inc = decltype([](int X) { return X + 1; });
#define USE(X) Inc()(X)
#elif defined(STRUCT)
static struct { int Member; } Config;
#define USE(X) identity(decltype(Config){X}).Member
#elif defined(PARAMETER)
BOTH inline int take(decltype(A) Value) { return Value; }
#define USE(X) take(A)
#elif defined(INSTANTIATION)
template <typename T> constexpr int take(T Value) { return Value; }
static_assert(take(A) == 0);
#define USE(X) take(A)
#elif defined(LOCAL_TYPE)
static int unused() { struct { int get() { return 1; } } Local; return Local.get(); }
#define USE(X) X
#elif defined(LOCAL_UNION)
constexpr int same(int X) { union { int Member; } Local; Local.Member = X; return Local.Member; }
#define USE(X) same(1)
#else
inline constexpr auto inc = [](int X) { return X + 1; };
BOTH inline int twice(int X) { return [](int Y) { return Y * 2; }(X); }
typedef struct { int Member; } Named;
#define USE(X) inc(twice(identity(A) + identity(Named{X}).Member))
#endif
//--- k.hip
#include <unnamed.h>
constexpr auto dec = [](int X) { return X - 1; };
enum { B };
template <typename T> BOTH T identity(T Value) { return Value; }
BOTH int both(int X) { return dec(X) + identity(B) + USE(X); }
//--- resources/include/__clang_hip_runtime_wrapper.h
#pragma once
