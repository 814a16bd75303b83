// The version comes from the toolkit's own files.

// RUN: rm -rf %t && split-file %S/Inputs/cuda-toolkit.txt %t
// DEFINE: %{cuda} = %clang -v -### -c --target=x86_64-linux-gnu --offload-arch=sm_80 \
// DEFINE:   --cuda-path=%/t %s

// RUN: echo '#define CUDA_VERSION 98070' > %t/include/cuda.h
// RUN: %{cuda} 2>&1 | FileCheck %s --check-prefix=NEW
// NEW: Found CUDA installation: {{.*}}, version 98.7{{$}}
// NEW: warning: CUDA version 98.7 is newer than the latest

// RUN: echo '#define CUDA_VERSION twelve' > %t/include/cuda.h
// RUN: not %{cuda} 2>&1 | FileCheck %s --check-prefixes=BAD,WORD
// RUN: rm %t/include/cuda.h
// RUN: not %{cuda} 2>&1 | FileCheck %s --check-prefixes=BAD,GONE
// BAD:       error: cannot find CUDA installation
// BAD-NEXT:  note: {{.*}}cannot read the version from '{{.*}}/include/cuda.h':
// WORD-SAME: CUDA_VERSION is not defined as a number
// GONE-SAME: {{[Nn]}}o such file or directory

// RUN: echo 'CUDA Version 11.0.228' > %t/version.txt
// RUN: %{cuda} 2>&1 | FileCheck %s -DCUDA=11.0 -DPTX=70
// RUN: echo '{"cuda": {"version": "11.8.0"}}' > %t/version.json
// RUN: %{cuda} 2>&1 | FileCheck %s -DCUDA=11.8 -DPTX=78
// RUN: echo '#define CUDART_VERSION 12040' > %t/include/cuda_runtime_api.h
// RUN: %{cuda} 2>&1 | FileCheck %s -DCUDA=12.4 -DPTX=84
// CHECK: Found CUDA installation: {{.*}}, version [[CUDA]]{{$}}
// CHECK: "-target-feature" "+ptx[[PTX]]"
