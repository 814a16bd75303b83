// A pass plugin runs once, at the stage asked for, and sees its option.
// UNSUPPORTED: system-windows
// REQUIRES: x86-registered-target, amdgpu-registered-target, nvptx-registered-target
// REQUIRES: lld, offload-probe-plugin

// RUN: rm -rf %t && split-file %S/../Inputs/cuda-toolkit.txt %t && cd %t
// RUN: sh %S/../Inputs/stand-in-tool.sh --install %t/bin ptxas nvlink fatbinary ld
// RUN: echo 'case " $* " in *" --relocatable "*) exec ld.lld "$@"; esac' > %t/bin/ld.sh
// RUN: cp %llvmshlibdir/OffloadProbe%pluginext %t/P.so && cp %t/P.so "%t/a copy.so"
// DEFINE: %{host} = %clang -O1 --target=x86_64-linux-gnu --ld-path=%t/bin/ld -nostdlib \
// DEFINE:   -nogpuinc -nogpulib --cuda-path=%t -Qunused-arguments
// DEFINE: %{hip-old} = %{host} --offload-arch=gfx906 --no-offload-new-driver -x hip %s
// DEFINE: %{hip-new} = %{host} --offload-arch=gfx906 --offload-new-driver -x hip %s
// DEFINE: %{cuda} = %{host} --offload-arch=sm_80 -x cuda %s
// DEFINE: %{omp-amd} = %{host} --offload-arch=gfx906 -fopenmp=libomp %s
// DEFINE: %{omp-nv} = %{host} --offload-arch=sm_80 -fopenmp=libomp -foffload-lto %s
// DEFINE: %{amdgcn} = %clang -O1 --target=amdgcn-amd-amdhsa -mcpu=gfx906 -nogpulib -flto %s
// DEFINE: %{nvptx} = %clang -O1 --target=nvptx64-nvidia-cuda -march=sm_80 --cuda-path=%t -flto %s
// DEFINE: %{check} = FileCheck %s --implicit-check-not='probe: amd' --implicit-check-not='probe: nv'

/// At compile time.
// DEFINE: %{compile} = -fpass-plugin=%t/P.so -fplugin=%t/P.so -mllvm -offload-probe=x
// COMPILE: probe: {{amdgcn|amdgpu|nvptx64}} compile x
// RUN: %{hip-old} %{compile} -c 2>&1 | %{check} --check-prefix=COMPILE
// RUN: %{hip-old} %{compile} -fgpu-rdc 2>&1 | %{check} --check-prefix=COMPILE
// RUN: %{hip-new} %{compile} -c 2>&1 | %{check} --check-prefix=COMPILE
// RUN: %{hip-new} %{compile} -fgpu-rdc 2>&1 | %{check} --check-prefix=COMPILE
// RUN: %{cuda} %{compile} -c 2>&1 | %{check} --check-prefix=COMPILE
// RUN: %{cuda} %{compile} -fgpu-rdc -foffload-lto 2>&1 | %{check} --check-prefix=COMPILE
// RUN: %{omp-amd} %{compile} 2>&1 | %{check} --check-prefix=COMPILE
// RUN: %{omp-nv} %{compile} 2>&1 | %{check} --check-prefix=COMPILE
// RUN: %{amdgcn} %{compile} 2>&1 | %{check} --check-prefix=COMPILE
// RUN: %{nvptx} %{compile} 2>&1 | %{check} --check-prefix=COMPILE

/// The option of a plugin that only the compiler loads stays there.
// DEFINE: %{frontend} = -fplugin=%t/P.so -mllvm -offload-probe=x
// RUN: %{hip-old} %{frontend} -fgpu-rdc && %{hip-new} %{frontend} -fgpu-rdc
// RUN: %{omp-amd} %{frontend} && %{omp-nv} %{frontend}

/// Scoped to one side.
// RUN: %{hip-new} -c -Xarch_device -fpass-plugin=%t/P.so 2>&1 \
// RUN:   | FileCheck %s --check-prefix=DEVICE --implicit-check-not=probe:
// DEVICE: probe: amd{{.*}} compile unset
// RUN: %{hip-new} -c -Xarch_host -fpass-plugin=%t/P.so 2>&1 | %{check} --check-prefix=HOST
// HOST: probe: x86_64 compile unset

/// At link time.
// DEFINE: %{link} = -Xoffload-linker --load-pass-plugin=%t/P.so \
// DEFINE:   -Xoffload-linker -mllvm=-offload-probe=x
// LINK: probe: {{amdgcn|amdgpu|nvptx64}} link x
// RUN: %{hip-old} %{link} -fgpu-rdc 2>&1 | %{check} --check-prefix=LINK
// RUN: %{hip-old} %{link} -foffload-lto -c 2>&1 | %{check} --check-prefix=LINK
// RUN: %{hip-new} %{link} -foffload-lto -c 2>&1 | %{check} --check-prefix=LINK
// RUN: %{hip-new} %{link} -fgpu-rdc 2>&1 | %{check} --check-prefix=LINK
// RUN: %{hip-new} %{link} -fgpu-rdc -foffload-lto=thin 2>&1 | %{check} --check-prefix=LINK
// RUN: %{cuda} %{link} -fgpu-rdc -foffload-lto 2>&1 | %{check} --check-prefix=LINK
// RUN: %{omp-amd} %{link} -foffload-lto=thin 2>&1 | %{check} --check-prefix=LINK
// RUN: %{omp-amd} %{link} 2>&1 | %{check} --check-prefix=LINK
// RUN: %{omp-nv} %{link} 2>&1 | %{check} --check-prefix=LINK
// DEFINE: %{direct} = -Wl,--load-pass-plugin=%t/P.so,-mllvm,-offload-probe=x
// RUN: %{amdgcn} %{direct} 2>&1 | %{check} --check-prefix=LINK
// RUN: %{nvptx} %{direct} 2>&1 | %{check} --check-prefix=LINK
// RUN: %{amdgcn} %{direct} -flto=thin 2>&1 | %{check} --check-prefix=LINK

/// OpenMP links its device runtime, for which an archive of one function stands in.
// RUN: %{amdgcn} -DRUNTIME -c -o amdgcn.o && %{nvptx} -DRUNTIME -c -o nvptx.o
// RUN: mkdir amd nv && llvm-ar rc amd/libompdevice.a amdgcn.o && llvm-ar rc nv/libompdevice.a nvptx.o
// DEFINE: %{runtime} = -DUSES_RUNTIME -Xoffload-linker -lompdevice -Xoffload-linker
// RUN: %{omp-amd} %{link} %{runtime} -Lamd 2>&1 | %{check} --check-prefix=LINK
// RUN: %{omp-nv} %{link} %{runtime} -Lnv 2>&1 | %{check} --check-prefix=LINK

/// The linker wrapper's own spellings.
// DEFINE: %{opts} = -Wl,--offload-opt=-load-pass-plugin=%t/P.so,--offload-opt=-offload-probe=x
// RUN: %{hip-new} %{opts} -foffload-lto 2>&1 | %{check} --check-prefix=LINK
// RUN: %{omp-amd} %{opts} 2>&1 | %{check} --check-prefix=LINK
// RUN: %{omp-nv} %{opts} 2>&1 | %{check} --check-prefix=LINK
// DEFINE: %{mllvm} = -Wl,-mllvm,-load-pass-plugin=%t/P.so,-mllvm,-offload-probe=x
// RUN: %{omp-amd} %{mllvm} 2>&1 | %{check} --check-prefix=LINK
// RUN: %{omp-nv} %{mllvm} 2>&1 | %{check} --check-prefix=LINK
// NAMED: probe: {{amdgcn|amdgpu|nvptx64}} named x
// RUN: %{omp-amd} %{opts} -Wl,--offload-opt=-passes=offload-probe 2>&1 \
// RUN:   | %{check} --check-prefix=NAMED
// RUN: %{omp-nv} %{opts} -Wl,--offload-opt=-passes=offload-probe 2>&1 \
// RUN:   | %{check} --check-prefix=NAMED

/// Two plugins at once.
// DEFINE: %{second} = -Xoffload-linker "--load-pass-plugin=%t/a copy.so" \
// DEFINE:   -Xoffload-linker -mllvm=-offload-probe-2=y
// RUN: %{omp-amd} %{link} %{second} 2>&1 | %{check} --check-prefixes=LINK,SECOND
// RUN: %{omp-nv} %{link} %{second} 2>&1 | %{check} --check-prefixes=LINK,SECOND
// SECOND: probe: {{amdgcn|amdgpu|nvptx64}} link y

/// A misspelt option is an error.
// RUN: not %{omp-amd} %{link} -Xoffload-linker -mllvm=-offload-prob 2>&1 \
// RUN:   | FileCheck %s --check-prefix=TYPO
// RUN: not %{omp-nv} %{link} -Xoffload-linker -mllvm=-offload-prob 2>&1 \
// RUN:   | FileCheck %s --check-prefix=TYPO
// TYPO: Unknown command line argument '-offload-prob'

#ifdef RUNTIME
void inRuntime(void) {}
#elif defined(USES_RUNTIME)
void inRuntime(void);
__attribute__((used, visibility("protected"))) void function(void) { inRuntime(); }
#pragma omp declare target to(function)
#else
#if defined(__CUDA__) || defined(__HIP__)
__attribute__((device))
#endif
__attribute__((used, visibility("protected"))) void function(void) {}
#pragma omp declare target to(function)
#endif

#if defined(__HIP__)
void onHost() {}
#endif
