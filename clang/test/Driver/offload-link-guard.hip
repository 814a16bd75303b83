// A link that would lose an object's kernels fails.
// REQUIRES: x86-registered-target, amdgpu-registered-target, lld

// RUN: rm -rf %t && mkdir %t && cd %t
// DEFINE: %{compile} = %clang --target=x86_64-linux-gnu -nogpuinc -nogpulib -fPIC -c %s \
// DEFINE:   --offload-new-driver -fgpu-rdc --offload-arch=gfx90a
// DEFINE: %{link} = %clang --target=x86_64-linux-gnu -fuse-ld=lld -nostdlib -shared -o out.so \
// DEFINE:   -Wl,--gc-sections
// DEFINE: %{offload-link} = %{link} --offload-link
// DEFINE: %{lost} = FileCheck %s --check-prefix=LOST
// DEFINE: %{kept} = llvm-strings out.so | FileCheck %s --check-prefix=KEPT
// LOST: undefined hidden symbol: __gpu_code_needs_offload_link_
// KEPT: hip-amdgcn-amd-amdhsa--gfx90a

// RUN: %{compile} -DVARIABLE=one -o one.o
// RUN: not %{link} one.o 2>&1 | %{lost}
// RUN: %{offload-link} one.o && %{kept}

// RUN: %{compile} -DVARIABLE=one -flto -O2 -o lto.o
// RUN: not %{link} lto.o 2>&1 | %{lost}
// RUN: %{offload-link} lto.o && %{kept}

// RUN: %{compile} -DVARIABLE=one -save-temps -o steps.o
// RUN: not %{link} steps.o 2>&1 | %{lost}

// An archive may hold all of the kernels.
// RUN: llvm-ar rc libone.a one.o
// RUN: not %{link} -u one libone.a 2>&1 | %{lost}
// RUN: %{offload-link} -u one libone.a && %{kept}

// The wrapper does not answer for code that it has left out.
// RUN: %{compile} -DVARIABLE=two --no-offload-arch=all --offload-arch=gfx906 -o two.o
// RUN: not %{offload-link} -u one two.o libone.a 2>&1 | %{lost}

// A relocatable link answers for its own objects, and for no others.
// RUN: %clang --target=x86_64-linux-gnu -fuse-ld=lld -r --offload-link one.o -o partial.o
// RUN: %{link} partial.o && %{kept}
// RUN: not %{link} partial.o two.o 2>&1 | %{lost}

// OpenMP is guarded in the same way.
// RUN: %clang --target=x86_64-linux-gnu -nogpuinc -nogpulib -fPIC -c -x c %s -DOPENMP \
// RUN:   -fopenmp=libomp --offload-arch=gfx90a -o openmp.o
// RUN: not %{link} openmp.o 2>&1 | %{lost}
// RUN: %{offload-link} openmp.o && llvm-strings out.so | grep gfx90a
// RUN: %clang --target=amdgcn-amd-amdhsa -mcpu=gfx90a -nogpulib -x c %s -o own.img
// RUN: %{offload-link} openmp.o -Wl,--override-image=openmp=own.img

// An object with nothing for the host to refer to links as any other.
// RUN: %{compile} -o none.o && %{link} none.o

#ifdef VARIABLE
__attribute__((device)) int VARIABLE = 1;
#elif OPENMP
int Variable = 1;
#pragma omp declare target(Variable)
#endif
