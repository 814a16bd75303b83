// A failed search gives one error, and a note for each place tried.

// RUN: rm -rf %t && split-file %S/Inputs/cuda-toolkit.txt %t/usr/local/cuda
// DEFINE: %{cuda} = %clang -### -c --target=x86_64-linux-gnu --sysroot=%/t \
// DEFINE:   --cuda-path-ignore-env --offload-arch=sm_80 --offload-arch=sm_90 %s
// DEFINE: %{check} = FileCheck %s -DT=%/t --implicit-check-not=error:

// RUN: %{cuda} -v 2>&1 | %{check} --check-prefix=CHOICE
// CHOICE: Selected CUDA installation: '[[T]]/usr/local/cuda' (a system location)

/// A bad --cuda-path does not fall back on the system's toolkit.
// RUN: not %{cuda} --cuda-path=%/t/nope 2>&1 | %{check} --check-prefix=NAMED
// NAMED:      error: cannot find CUDA installation in '[[T]]/nope'; correct that path, or pass '-nocudainc' and '-nocudalib' to build without it
// NAMED-NEXT: note: tried '[[T]]/nope' (from --cuda-path): no such directory
// NAMED-NOT:  note:

// RUN: rm %t/usr/local/cuda/nvvm/libdevice/libdevice.10.bc
// RUN: not %{cuda} -v 2>&1 | %{check} --check-prefix=HALF
// HALF:      Skipped CUDA installation: '[[T]]/usr/local/cuda' (a system location): missing '{{.*}}/libdevice.10.bc'
// HALF:      error: cannot find CUDA installation; provide its path via '--cuda-path'
// HALF-NEXT: note: tried '[[T]]/usr/local/cuda' (a system location): missing '[[T]]/usr/local/cuda/nvvm/libdevice/libdevice.10.bc'

// RUN: not %{cuda} -nocudainc 2>&1 | %{check} --check-prefix=LIBDEVICE
// LIBDEVICE:      error: cannot find libdevice for sm_80; provide its path via '--cuda-path', or pass '-nocudalib' to
// LIBDEVICE-NEXT: note: tried

/// The advice holds in clang-cl.
// DEFINE: %{cl} = %clang_cl -### -c --target=x86_64-pc-windows-msvc --cuda-path=%/t/nope
// RUN: not %{cl} -- %s 2>&1 | %{check} --check-prefix=CL
// CL: error: cannot find CUDA installation in {{.*}} pass '/clang:-nocudainc' and '/clang:-nocudalib' to
// RUN: %{cl} /clang:-nocudainc /clang:-nocudalib -- %s
