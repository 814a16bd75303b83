// The cache of the runtime wrapper never changes what a compile gives.
// UNSUPPORTED: system-windows
// REQUIRES: x86-registered-target

// RUN: rm -rf %t && split-file %S/Inputs/hip-runtime.txt %t && split-file %s %t && cd %t
// RUN: mkdir first
// DEFINE: %{hip} = %clang -S -emit-llvm --target=x86_64-linux-gnu --offload-host-only \
// DEFINE:   --offload-arch=gfx906 -nogpulib --rocm-path=%t -resource-dir=%t/resources \
// DEFINE:   -I%t/first -isystem %t/second -cuid=fixed -o -
// DEFINE: %{cached} = env CLANG_OFFLOAD_PREAMBLE_CACHE=%t/cache %{hip} -v
// CHECK: offload preamble cache: [[OUTCOME]]
// CHECK: ret i32 [[VALUE]]

// RUN: %{cached} k.hip 2>&1 | FileCheck %s -DOUTCOME=miss -DVALUE=1
// RUN: %{cached} k.hip 2>&1 | FileCheck %s -DOUTCOME=hit -DVALUE=1
// RUN: cp k.hip other.hip && %{cached} other.hip 2>&1 | FileCheck %s -DOUTCOME=hit -DVALUE=1
// RUN: %{cached} k.hip -DADDED=10 2>&1 | FileCheck %s -DOUTCOME=miss -DVALUE=11
// RUN: ls -la cache | FileCheck %s --check-prefix=PRIVATE
// PRIVATE:         drwx------
// PRIVATE-COUNT-2: -rw------- {{.*}} llvmcache-

// RUN: %{hip} k.hip -MD -MP -MF k.d > plain.ll && mv k.d plain.d
// RUN: %{cached} k.hip -MD -MP -MF k.d > cached.ll
// RUN: diff plain.ll cached.ll && diff plain.d k.d
// RUN: %{hip} k.hip -MMD -MF k.d > plain.ll && mv k.d plain.d
// RUN: %{cached} k.hip -MMD -MF k.d > cached.ll && diff plain.d k.d

/// An error that a function of the headers holds back until it is emitted.
// DEFINE: %{device} = --offload-device-only -fsyntax-only -Qunused-arguments deferred.hip
// RUN: not %{hip} %{device} 2> plain.log
// RUN: not env CLANG_OFFLOAD_PREAMBLE_CACHE=%t/cache %{hip} %{device} 2> cached.log
// RUN: diff plain.log cached.log && not %{cached} %{device} 2>&1 \
// RUN:   | FileCheck %s --check-prefix=DEFERRED
// RUN: not %{cached} %{device} -std=c++20 && not %{cached} %{device} -std=c++20 2>&1 \
// RUN:   | FileCheck %s --check-prefix=DEFERRED
// DEFERRED: offload preamble cache: hit
// DEFERRED: error: reference to __host__ function 'onHost'

/// A header changes, and keeps its size and time.
// RUN: echo '#define VALUE 2' > next.h && touch -r second/value.h next.h
// RUN: mv next.h second/value.h
// RUN: %{cached} k.hip 2>&1 | FileCheck %s -DOUTCOME=miss -DVALUE=2

/// A new header shadows it, and then one that was only tested for appears.
// RUN: echo '#define VALUE 3' > first/value.h
// RUN: %{cached} k.hip 2>&1 | FileCheck %s -DOUTCOME=miss -DVALUE=3
// RUN: touch second/optional.h
// RUN: %{cached} k.hip 2>&1 | FileCheck %s -DOUTCOME=miss -DVALUE=103

/// A damaged or unusable cache costs only time.
// RUN: %python damage.py
// RUN: %{cached} k.hip 2>&1 | FileCheck %s -DOUTCOME=miss -DVALUE=103
// RUN: chmod -R o+w cache
// RUN: %{cached} k.hip 2>&1 | FileCheck %s -DOUTCOME=miss -DVALUE=103
// RUN: env CLANG_OFFLOAD_PREAMBLE_CACHE=%t/k.hip/cache %{hip} -v k.hip 2>&1 \
// RUN:   | FileCheck %s -DOUTCOME='not used: cannot store' -DVALUE=103
// RUN: env CLANG_OFFLOAD_PREAMBLE_CACHE=%t/k.hip %{hip} -v k.hip 2>&1 \
// RUN:   | FileCheck %s -DOUTCOME='not used: cannot store' -DVALUE=103

/// An entry is too large for 'ulimit -f', and is stored once the limit is gone.
// RUN: rm -r cache && sh limited.sh %{cached} k.hip 2>&1 \
// RUN:   | FileCheck %s -DOUTCOME='not used: cannot store' -DVALUE=103
// RUN: %{cached} k.hip 2>&1 | FileCheck %s -DOUTCOME=miss -DVALUE=103
// RUN: sh limited.sh %{cached} k.hip 2>&1 | FileCheck %s -DOUTCOME=hit -DVALUE=103

// RUN: env CLANG_OFFLOAD_PREAMBLE_CACHE=100%% %{hip} k.hip
// RUN: env CLANG_OFFLOAD_PREAMBLE_CACHE=100%% %{hip} -v k.hip 2>&1 \
// RUN:   | FileCheck %s -DOUTCOME=hit -DVALUE=103

/// Debug information has the headers' using-declarations.
// RUN: %{hip} k.hip -g > plain.ll && %{cached} k.hip -g > cached.ll 2> cached.log
// RUN: diff plain.ll cached.ll && grep DW_TAG_imported_declaration cached.ll
// RUN: grep 'cache: miss' cached.log

/// Where the output could differ, the cache is not used.
// RUN: %{cached} k.hip -g -DDEFINED_LATER 2>&1 | FileCheck %s -DOUTCOME='not used' -DVALUE=103
// RUN: %{cached} k.hip -ffp-eval-method=double 2>&1 \
// RUN:   | FileCheck %s -DOUTCOME='not used' -DVALUE=103
// RUN: %{cached} k.hip -fms-compatibility 2>&1 | FileCheck %s -DOUTCOME='not used' -DVALUE=103
// RUN: %{cached} k.hip -include next.hip 2>&1 | FileCheck %s -DOUTCOME='not used' -DVALUE=103
// RUN: echo '#warning from a header' >> first/value.h && %{cached} k.hip
// RUN: %{cached} k.hip 2>&1 | FileCheck %s --check-prefix=WARNING
// WARNING: offload preamble cache: not used
// WARNING: warning: from a header

//--- k.hip
#include "own.h"
int get() { return Value; }
//--- deferred.hip
__attribute__((device)) void use() { outer(); }
//--- own.h
//--- next.hip
//--- second/value.h
#define VALUE 1
//--- resources/include/__clang_hip_runtime_wrapper.h
#pragma once
#include <value.h>
#if __has_include(<optional.h>)
#define ADDED 100
#elif !defined(ADDED)
#define ADDED 0
#endif
constexpr int Value = VALUE + ADDED;
void onHost();
__attribute__((host, device)) inline void inner() { onHost(); }
__attribute__((host, device)) inline void outer() { inner(); }
struct Later;
void take(Later *);
namespace lib { using ::take; }
#ifdef DEFINED_LATER
struct Later { int Member; };
#endif
//--- limited.sh
ulimit -f 20
exec "$@"
//--- damage.py
import glob

for name in glob.glob("cache/llvmcache-*"):
    with open(name, "r+b") as entry:
        entry.seek(1000)
        entry.write(b"damage")
