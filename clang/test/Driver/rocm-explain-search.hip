// A failed search gives one error for each missing part, and a note for each place tried.

// RUN: rm -rf %t && split-file %S/Inputs/hip-runtime.txt %t/good
// RUN: split-file %S/Inputs/rocm-bitcode.txt %t/good/lib/amdgcn/bitcode
// DEFINE: %{hip} = %clang -### -c --target=x86_64-linux-gnu --offload-arch=gfx906 \
// DEFINE:   --offload-arch=gfx1100 -resource-dir=%t/resources --sysroot=%t %s
// DEFINE: %{good} = %{hip} --rocm-path=%t/good
// DEFINE: %{check} = FileCheck %s --implicit-check-not=error:

// RUN: %{good} -v 2>&1 | %{check} --check-prefix=CHOICE
// CHOICE: Selected HIP installation: '{{.*}}good' (from --rocm-path)
// CHOICE: Skipped ROCm device libraries: '{{.*}}good{{[/\\]+}}amdgcn{{[/\\]+}}bitcode' (from --rocm-path): no such directory
// CHOICE: Selected ROCm device libraries: '{{.*}}good{{[/\\]+}}lib{{[/\\]+}}amdgcn{{[/\\]+}}bitcode' (from --rocm-path)

// RUN: env HIP_PATH=%t/gone not %{good} 2>&1 | %{check} --check-prefix=STALE
// STALE:      error: cannot find HIP runtime in '{{.*}}gone'; correct HIP_PATH, or pass '-nogpuinc'
// STALE-NEXT: note: tried '{{.*}}gone' (from HIP_PATH): no such directory

// RUN: env HIP_DEVICE_LIB_PATH=%t/good not %{good} 2>&1 | %{check} --check-prefix=LIBS
// LIBS:      error: cannot find ROCm device library in '{{.*}}good'; correct HIP_DEVICE_LIB_PATH, or
// LIBS-NEXT: note: tried '{{.*}}good' (from HIP_DEVICE_LIB_PATH): holds no bitcode

// RUN: not %{good} --offload-arch=gfx942 2>&1 | %{check} --check-prefix=GPU
// GPU:      error: cannot find ROCm device library for gfx942;
// GPU-NEXT: note: '{{.*}}bitcode' has no 'oclc_isa_version_942.bc'

// RUN: not %{hip} --rocm-path=%t/typo 2>&1 | %{check} --check-prefix=TYPO
// TYPO: error: cannot find ROCm device library in '{{.*}}typo'; correct --rocm-path, or
// TYPO: note: tried '{{.*}}typo{{[/\\]+}}amdgcn{{[/\\]+}}bitcode' (from --rocm-path): no such directory
// TYPO: error: cannot find HIP runtime in '{{.*}}typo'; correct --rocm-path, or

// RUN: not %clang_cl -### -c --target=x86_64-pc-windows-msvc --offload-arch=gfx906 \
// RUN:   -resource-dir=%t/resources --rocm-path=%t/typo -- %s 2>&1 | %{check} --check-prefix=CL
// CL: error: cannot find ROCm device library {{.*}} pass '/clang:-nogpulib' to
// CL: error: cannot find HIP runtime {{.*}} pass '/clang:-nogpuinc' to

// RUN: env HIP_PATH=%t/good %{good} --print-rocm-search-dirs 2>&1 \
// RUN:   | FileCheck %s --check-prefix=DIRS --implicit-check-not='search path:'
// DIRS: ROCm installation search path: {{.*}}good{{$}}
// DIRS: HIP installation search path: {{.*}}good{{$}}
// DIRS: ROCm device library search path: {{.*}}resources{{[/\\]+}}lib{{(64)?}}{{[/\\]+}}amdgcn
// DIRS: ROCm device library search path: {{.*}}good{{[/\\]+}}amdgcn
// DIRS: ROCm device library search path: {{.*}}good{{[/\\]+}}lib{{[/\\]+}}amdgcn
// DIRS: ROCm device library search path: {{.*}}good{{[/\\]+}}lib64{{[/\\]+}}amdgcn
// DIRS: ROCm device library search path: {{.*}}good{{[/\\]+}}lib{{[/\\]+}}x86_64-linux-gnu{{[/\\]+}}amdgcn
// DIRS: ROCm device library search path: {{.*}}good{{[/\\]+}}lib{{[/\\]+}}llvm{{[/\\]+}}amdgcn
// DIRS: ROCm device library search path: {{.*}}resources{{[/\\]+}}amdgcn

// RUN: rm %t/good/lib/amdgcn/bitcode/ockl.bc
// RUN: not %{good} 2>&1 | %{check} --check-prefix=FILE
// FILE: error: cannot find ROCm device library in '{{.*}}good'; correct --rocm-path
// FILE: note: tried '{{.*}}good{{[/\\]+}}lib{{[/\\]+}}amdgcn{{[/\\]+}}bitcode' (from --rocm-path): missing 'ockl.bc'
