// The version comes from the toolkit's own files.

// RUN: rm -rf %t && split-file %S/Inputs/cuda-toolkit.txt %t
// DEFINE: %{cuda} = %clang -v -### -c --target=x86_64-linux-gnu --offload-arch=sm_80 \
// DEFINE:   --cuda-path=%/t %s

// RUN: echo '#define CUDA_VERSION 98070' > %t/include/cuda.h
// RUN: %{cuda} 2>&1 | FileCheck %s --check-prefix=NEW
// NEW: Found CUDA installation: {{.*}}, version 98.7{{$}}
// NEW: warning: CUDA version 98.7 is newer than the latest

/// One that does not tell is taken for the newest.
// RUN: echo '#define CUDA_VERSION twelve' > %t/include/cuda.h
// RUN: %{cuda} 2>&1 | FileCheck %s --check-prefix=UNKNOWN
/// So it is with a toolkit in parts, whose headers come by -isystem.
// RUN: rm %t/include/cuda.h
// RUN: %{cuda} 2>&1 | FileCheck %s --check-prefix=UNKNOWN
// UNKNOWN: Found CUDA installation: {{.*}}, version unknown{{$}}
// UNKNOWN: warning: CUDA version is newer than the latest

// RUN: echo 'CUDA Version 11.0.228' > %t/version.txt
// RUN: %{cuda} 2>&1 | FileCheck %s -DCUDA=11.0 -DPTX=70
// RUN: echo '{"nvcc": {"version": "11.4.48"}}' > %t/version.json
// RUN: %{cuda} 2>&1 | FileCheck %s -DCUDA=11.4 -DPTX=74
// RUN: echo '{"cuda": {"version": "11.8.0"}}' > %t/version.json
// RUN: %{cuda} 2>&1 | FileCheck %s -DCUDA=11.8 -DPTX=78
// RUN: echo '#define CUDART_VERSION 12040' > %t/include/cuda_runtime_api.h
// RUN: %{cuda} 2>&1 | FileCheck %s -DCUDA=12.4 -DPTX=84
// CHECK: Found CUDA installation: {{.*}}, version [[CUDA]]{{$}}
// CHECK: "-target-feature" "+ptx[[PTX]]"
