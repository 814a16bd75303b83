// Prefix maps give these units the same path and options. Their headers differ.
// UNSUPPORTED: system-windows
// REQUIRES: x86-registered-target, amdgpu-registered-target, lld

// RUN: rm -rf %t && split-file %s %t && cd %t
// RUN: cp u.hip a && cp u.hip b && cp -r a twin
// DEFINE: %{hip} = %clang --target=x86_64-linux-gnu --offload-arch=gfx906 -nogpuinc -nogpulib
// DEFINE: %{each} = sh each.sh %{hip} -c -fPIC -isystem include u.hip
// DEFINE: %{link} = %{hip} -shared -nostdlib -no-hip-rt -fuse-ld=lld -o out.so

/// The object does not depend on the directory, and links even with its twin.
// RUN: %{each} && cmp a/u.o twin/u.o && %{link} a/u.o b/u.o twin/u.o
// RUN: %{each} -save-temps && %{link} a/u.o b/u.o twin/u.o

/// In one device link, each unit keeps its own static kernel.
// DEFINE: %{kernels} = sh kernels.sh | count 2
// RUN: %{each} -fgpu-rdc --offload-new-driver && cmp a/u.o twin/u.o
// RUN: %{link} --offload-link a/u.o b/u.o && %{kernels}
// RUN: not %{link} --offload-link a/u.o twin/u.o 2>&1 | FileCheck %s
// CHECK: duplicate symbol: kernel{{.*}}.intern.

// RUN: %{each} -fgpu-rdc --no-offload-new-driver && cmp a/u.o twin/u.o
// RUN: %{link} -fgpu-rdc --no-offload-new-driver --hip-link a/u.o b/u.o && %{kernels}
// RUN: sh each.sh %{link} -fgpu-rdc --no-offload-new-driver -fPIC -isystem include u.hip
// RUN: cmp a/out.so twin/out.so

/// So it does if only the host, or only the device, reads the other header.
// RUN: %{each} -fgpu-rdc --offload-new-driver -DONLY=0
// RUN: %{link} --offload-link a/u.o b/u.o && %{kernels}
// RUN: %{each} -fgpu-rdc --offload-new-driver -DONLY=1
// RUN: %{link} --offload-link a/u.o b/u.o && %{kernels}

//--- each.sh
for directory in a b twin; do
  (cd $directory && "$@" -ffile-prefix-map="$PWD"=.) || exit
done
//--- kernels.sh
tr -c '[:alnum:]_.' '\n' < out.so | grep 'kernel.*intern.*\.kd$' | sort -u
//--- u.hip
#if !defined(ONLY) || ONLY == defined(__HIP_DEVICE_COMPILE__)
#include <value.h>
#else
#define VALUE 0
#endif
struct dim3 { unsigned X, Y, Z; };
extern "C" int hipLaunchKernel(const void *, dim3, dim3, void **, unsigned long, void *);
static __attribute__((global)) void kernel(int *Out) { *Out = VALUE; }
static __attribute__((used)) void *Registered = (void *)kernel;
//--- a/include/value.h
#define VALUE 1
//--- b/include/value.h
#define VALUE 2
