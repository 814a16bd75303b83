// Instrumentation whose runtime is only on the host stays there.
// REQUIRES: x86-registered-target, amdgpu-registered-target

// RUN: rm -rf %t && mkdir -p %t/lib/amdgcn-amd-amdhsa
// DEFINE: %{clang} = %clang -### --target=x86_64-linux-gnu -nogpuinc -nogpulib -c \
// DEFINE:   --offload-arch=gfx90a -resource-dir %t -Werror
// DEFINE: %{options} = --coverage -finstrument-functions -fsplit-stack

// RUN: %{clang} %{options} -fprofile-generate %s 2>&1 | FileCheck %s
// RUN: %{clang} %{options} -fprofile-instr-generate -fcoverage-mapping %s 2>&1 | FileCheck %s
// CHECK:     "-triple" "amdg
// CHECK-NOT: {{-coverage-(notes|data|mapping)|-finstrument|-fsplit-stack|-fprofile-instrument}}
// CHECK:     "-triple" "x86_64-unknown-linux-gnu"
// CHECK-DAG: "-coverage-data-file=
// CHECK-DAG: "-finstrument-functions"
// CHECK-DAG: "-fsplit-stack"
// CHECK-DAG: "-fprofile-instrument={{llvm|clang}}"

// A program may define the hooks for the device.
// RUN: %{clang} -Xarch_device -finstrument-functions %s 2>&1 | FileCheck %s --check-prefix=HOOKS
// HOOKS: "-triple" "amdg{{.*}} "-finstrument-functions"

// A GPU is profiled where something collects its counters.
// RUN: %{clang} -fprofile-generate -fopenmp=libomp -x c %s 2>&1 | FileCheck %s --check-prefix=PROFILE
// RUN: touch %t/lib/amdgcn-amd-amdhsa/libclang_rt.profile.a
// RUN: %{clang} -fprofile-generate %s 2>&1 | FileCheck %s --check-prefix=PROFILE
// PROFILE: "-triple" "amdg{{.*}} "-fprofile-instrument=llvm"
