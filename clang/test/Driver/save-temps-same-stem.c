// Sources with the same stem do not overwrite each other's saved files.

// RUN: rm -rf %t && mkdir -p %t/a %t/b && cd %t && touch a/u.c b/u.c b/v.c
// RUN: %clang -### --target=x86_64-linux-gnu -save-temps a/u.c b/u.c b/v.c 2>&1 | FileCheck %s
// CHECK: "-o" "u.i"
// CHECK: "-o" "u~1.i"
// CHECK: "u.o" "u~1.o" "v.o"

/// An input for the linker counts only if it would be overwritten.
// RUN: touch u.a u.so u.o a/u.o
// RUN: %clang -### --target=x86_64-linux-gnu -save-temps u.a u.so a/u.o b/u.c 2>&1 \
// RUN:   | FileCheck %s --check-prefix=STEM -DSTEM=u
// RUN: %clang -### --target=x86_64-linux-gnu -save-temps b/u.c u.o 2>&1 \
// RUN:   | FileCheck %s --check-prefix=STEM -DSTEM=u~1
// STEM: "-o" "[[STEM]].i"

// RUN: %clang -### --target=x86_64-linux-gnu -save-temps --offload-arch=gfx906 -nogpuinc \
// RUN:   -nogpulib -x hip a/u.c b/u.c 2>&1 | FileCheck %s --check-prefix=HIP
// RUN: %clang -### -c --target=x86_64-linux-gnu -save-temps --offload-arch=gfx906 \
// RUN:   -nogpuinc -nogpulib -x hip - 2>&1 | FileCheck %s --check-prefix=STDIN
// STDIN: "-o" "stdin-hip-amdgcn-amd-amdhsa-gfx906.hipi"
// HIP: "-o" "u-hip-amdgcn-amd-amdhsa-gfx906.hipi"
// HIP: "-o" "u~1-hip-amdgcn-amd-amdhsa-gfx906.hipi"
