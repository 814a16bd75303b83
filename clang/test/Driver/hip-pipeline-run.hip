// Each HIP pipeline really ends in a code object for each GPU, with the kernel.
// UNSUPPORTED: system-windows
// REQUIRES: x86-registered-target, amdgpu-registered-target, lld

// RUN: rm -rf %t && split-file %s %t && cd %t
// DEFINE: %{driver} =
// DEFINE: %{hip} = %clang --target=x86_64-linux-gnu %{driver} -O1 -nogpuinc -nogpulib \
// DEFINE:   --offload-arch=gfx906 --offload-arch=gfx90a -Qunused-arguments
// DEFINE: %{link} = %{hip} -fPIC -fuse-ld=lld -nostdlib -no-hip-rt -shared -o k.so
// DEFINE: %{check} = sh inspect.sh k.so | FileCheck %s
// CHECK: gfx906
// CHECK: kernel.kd
// CHECK: gfx90a
// CHECK: kernel.kd

// REDEFINE: %{driver} = --no-offload-new-driver
// RUN: %{link} k.hip && %{check}
// RUN: %{link} k.hip -foffload-lto -save-temps && %{check}
// RUN: %{link} k.hip -fgpu-rdc -foffload-lto=thin && %{check}
// RUN: %{hip} k.hip -fPIC -fgpu-rdc -c && %{link} -fgpu-rdc --hip-link k.o && %{check}
// RUN: %{hip} k.hip -fPIC -fgpu-rdc --emit-static-lib -o old.a
// RUN: ld.lld -shared --whole-archive old.a -o k.so && %{check}
// RUN: %{hip} k.hip --offload-device-only -c -o k.hipfb && sh inspect.sh | FileCheck %s
// RUN: %{hip} k.hip --target=x86_64-pc-windows-msvc -c -o k.obj
// RUN: sh inspect.sh k.obj | FileCheck %s

// REDEFINE: %{driver} = --offload-new-driver
// RUN: %{link} k.hip && %{check}
// RUN: %{link} k.hip -foffload-lto -save-temps && %{check}
// RUN: %{link} k.hip -fgpu-rdc -foffload-lto=thin && %{check}
// RUN: %{hip} k.hip -fPIC -fgpu-rdc -c && %{link} --offload-link k.o && %{check}
// RUN: %{hip} k.hip -fPIC -fgpu-rdc --emit-static-lib -o new.a
// RUN: %{link} --offload-link -Wl,--whole-archive new.a && %{check}
// RUN: %{hip} k.hip --offload-device-only -c -o k.hipfb && sh inspect.sh | FileCheck %s

//--- k.hip
struct dim3 { unsigned X, Y, Z; };
extern "C" int hipLaunchKernel(const void *, dim3, dim3, void **, __SIZE_TYPE__, void *);
extern "C" __attribute__((global)) void kernel(int *Out) { *Out = 42; }

//--- inspect.sh
# Describes each code object in the given file, or else in k.hipfb, and removes
# the file so that no later check can pass on it.
set -e
if [ $# = 1 ]; then
  llvm-objcopy --dump-section .hip_fatbin=k.hipfb "$1" copy
  rm "$1"
fi
for gpu in gfx906 gfx90a; do
  clang-offload-bundler -unbundle -type=o -input=k.hipfb -output=$gpu \
    -targets=hip-amdgcn-amd-amdhsa--$gpu
  llvm-readelf --file-header --dyn-syms $gpu
done
rm k.hipfb
