// The toolkit's check against libc++, which is meant for nvcc, is turned off.
// REQUIRES: nvptx-registered-target

// The fake toolkit ends at the header after the check.
// RUN: rm -rf %t && split-file %s %t && cd %t && touch climits cmath cstdlib stdlib.h string.h
// RUN: not %clang --target=x86_64-linux-gnu -nogpuinc -nogpulib -nostdlibinc --cuda-host-only \
// RUN:   -isystem %t -include __clang_cuda_runtime_wrapper.h -E %t/empty.cu -o %t/out 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not=error:
// CHECK: error: 'driver_types.h' file not found

//--- cuda.h
#define CUDA_VERSION 12090

//--- host_defines.h
#ifndef _ALLOW_UNSUPPORTED_LIBCPP
#error libc++ is rejected
#endif

//--- empty.cu
