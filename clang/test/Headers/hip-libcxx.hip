// HIP's headers can specialize std::__numeric_type, which is gone from libc++.
// REQUIRES: amdgpu-registered-target

// RUN: rm -rf %t && split-file %s %t && cd %t && touch cstdlib stdlib.h algorithm complex limits new type_traits utility
// RUN: %clang --target=x86_64-linux-gnu -nogpuinc -nogpulib -nostdlibinc --offload-arch=gfx90a \
// RUN:   --offload-device-only -isystem %t -include __clang_hip_runtime_wrapper.h \
// RUN:   -E -P %t/empty.hip | FileCheck %s
// CHECK:      template <class _Tp> struct __numeric_type;
// CHECK-NEXT: } }

//--- cmath
#define _LIBCPP_BEGIN_NAMESPACE_STD namespace std { inline namespace __1 {
#define _LIBCPP_END_NAMESPACE_STD } }

//--- empty.hip
