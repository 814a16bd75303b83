// Each step of the old offload driver's HIP pipeline reads what the last wrote.

// RUN: rm -rf %t && mkdir %t && cd %t && cp %s k.hip
// DEFINE: %{hip} = %clang -### --target=x86_64-linux-gnu --no-offload-new-driver \
// DEFINE:   -nogpuinc -nogpulib --offload-arch=gfx906 --offload-arch=gfx90a
// DEFINE: %{windows} = --target=x86_64-pc-windows-msvc

/// Without -fgpu-rdc, each GPU's code is linked and bundled for the host pass.
// RUN: %{hip} -c k.hip 2>&1 | FileCheck %s --check-prefixes=WHOLE,EMBED -DEMIT=obj
// RUN: %{hip} -c k.hip %{windows} 2>&1 | FileCheck %s --check-prefixes=WHOLE,EMBED -DEMIT=obj
// RUN: %{hip} -c k.hip -foffload-lto 2>&1 \
// RUN:   | FileCheck %s --check-prefixes=WHOLE,EMBED -DEMIT=llvm-bc
// RUN: %{hip} -c k.hip --offload-device-only 2>&1 \
// RUN:   | FileCheck %s --check-prefixes=WHOLE,LAST -DEMIT=obj
// WHOLE:      "-emit-[[EMIT]]" {{.*}}"-target-cpu" "gfx906" {{.*}}"-o" "[[A:[^"]*]]" "-x" "hip" "k.hip"
// WHOLE-NEXT: lld{{(-[0-9]+)?}}{{(\.exe)?}}" {{.*}}mcpu=gfx906" {{.*}}"-o" "[[LINKED_A:[^"]*]]" "[[A]]"
// WHOLE-NEXT: "-emit-[[EMIT]]" {{.*}}"-target-cpu" "gfx90a" {{.*}}"-o" "[[B:[^"]*]]" "-x" "hip" "k.hip"
// WHOLE-NEXT: lld{{(-[0-9]+)?}}{{(\.exe)?}}" {{.*}}mcpu=gfx90a" {{.*}}"-o" "[[LINKED_B:[^"]*]]" "[[B]]"
// WHOLE-NEXT: clang-offload-bundler{{(-[0-9]+)?}}{{(\.exe)?}}" {{.*}}gfx906,{{[^"]*}}gfx90a" "-input={{[^"]*}}"
// WHOLE-SAME:   "-input=[[LINKED_A]]" "-input=[[LINKED_B]]" "-output=[[FATBIN:[^"]*]]"
// EMBED-NEXT: "-fcuda-include-gpubinary" "[[FATBIN]]" {{.*}}"-o" "k.o{{(bj)?}}" "-x" "hip" "k.hip"

/// With it, the object is a bundle of bitcode and host code.
// RUN: %{hip} -c k.hip -fgpu-rdc 2>&1 | FileCheck %s --check-prefix=RDC
// RUN: %{hip} -c k.hip -fgpu-rdc %{windows} 2>&1 | FileCheck %s --check-prefix=RDC
// RDC:      "-emit-llvm-bc" {{.*}}"-target-cpu" "gfx906" {{.*}}"-o" "[[A:[^"]*]]"
// RDC-NEXT: "-emit-llvm-bc" {{.*}}"-target-cpu" "gfx90a" {{.*}}"-o" "[[B:[^"]*]]"
// RDC-NEXT: "-triple" "x86_64{{.*}}"-emit-obj" {{.*}}"-o" "[[HOST:[^"]*]]"
// RDC-NEXT: clang-offload-bundler{{(-[0-9]+)?}}{{(\.exe)?}}" {{.*}}gfx906,{{[^"]*}}gfx90a,host-
// RDC-SAME:   "-output=k.o{{(bj)?}}" "-input=[[A]]" "-input=[[B]]" "-input=[[HOST]]"

/// Its link, or its static library, links the device code and wraps it.
// DEFINE: %{link} = %{hip} -fgpu-rdc -no-hip-rt k.hip
// RUN: %{link} 2>&1 | FileCheck %s --check-prefix=LINK -DOUTPUT=a.out
// RUN: %{link} %{windows} 2>&1 | FileCheck %s --check-prefix=LINK -DOUTPUT=a.exe
// RUN: %{link} --emit-static-lib -o libk.a 2>&1 | FileCheck %s --check-prefix=LINK -DOUTPUT=libk.a
// LINK:      "-triple" "x86_64{{.*}}"-emit-obj" {{.*}}"-o" "[[HOST:[^"]*]]"
// LINK-NEXT: "-emit-llvm-bc" {{.*}}"-target-cpu" "gfx906" {{.*}}"-o" "[[A:[^"]*]]"
// LINK-NEXT: lld{{(-[0-9]+)?}}{{(\.exe)?}}" {{.*}}mcpu=gfx906" {{.*}}"-o" "[[LINKED_A:[^"]*]]" "[[A]]"
// LINK-NEXT: "-emit-llvm-bc" {{.*}}"-target-cpu" "gfx90a" {{.*}}"-o" "[[B:[^"]*]]"
// LINK-NEXT: lld{{(-[0-9]+)?}}{{(\.exe)?}}" {{.*}}mcpu=gfx90a" {{.*}}"-o" "[[LINKED_B:[^"]*]]" "[[B]]"
// LINK-NEXT: clang-offload-bundler{{(-[0-9]+)?}}{{(\.exe)?}}" {{.*}}"-input=[[LINKED_A]]" "-input=[[LINKED_B]]"
// LINK-NEXT: "-o" "[[WRAPPED:[^"]*]]" {{.*}}.mcin"
// LINK-NEXT: [[OUTPUT]]" {{.*}}"[[HOST]]" {{.*}}"[[WRAPPED]]"

/// Only the device's IR or assembly, in a file for each GPU or in one bundle.
// DEFINE: %{text} = %{hip} k.hip --offload-device-only -S
// RUN: %{text} 2>&1 | FileCheck %s --check-prefixes=TEXT,LAST -DTYPE=s
// RUN: %{text} -emit-llvm 2>&1 | FileCheck %s --check-prefixes=TEXT,LAST -DTYPE=ll
// TEXT:      "-target-cpu" "gfx906" {{.*}}"-o" "k-hip-amdgcn-amd-amdhsa-gfx906.[[TYPE]]"
// TEXT-NEXT: "-target-cpu" "gfx90a" {{.*}}"-o" "k-hip-amdgcn-amd-amdhsa-gfx90a.[[TYPE]]"
// LAST-NOT:  {{"-cc1"|"-type=|"--linker-path}}
// RUN: %{text} -emit-llvm --gpu-bundle-output 2>&1 | FileCheck %s --check-prefix=BUNDLE
// BUNDLE:      "-emit-llvm" {{.*}}"-o" "[[A:[^"]*]]"
// BUNDLE-NEXT: "-emit-llvm" {{.*}}"-o" "[[B:[^"]*]]"
// BUNDLE-NEXT: clang-offload-bundler{{(-[0-9]+)?}}{{(\.exe)?}}" "-type=ll" {{.*}}"-input=[[A]]" "-input=[[B]]"

// RUN: %{hip} -c k.hip --no-offload-arch=gfx90a -save-temps 2>&1 \
// RUN:   | FileCheck %s --check-prefix=TEMPS
// TEMPS:      "-E" {{.*}}"-o" "[[STEM:k-hip-amdgcn-amd-amdhsa-gfx906]].hipi"
// TEMPS-NEXT: "-emit-llvm-bc" {{.*}}"-o" "[[STEM]].bc" {{.*}}"[[STEM]].hipi"
// TEMPS-NEXT: "-S" {{.*}}"-o" "[[STEM]].s" {{.*}}"[[STEM]].bc"
// TEMPS-NEXT: "-cc1as" {{.*}}"-o" "[[STEM]].o" "[[STEM]].s"
// TEMPS-NEXT: lld{{(-[0-9]+)?}}{{(\.exe)?}}" {{.*}}"-o" "[[STEM]].out" "[[STEM]].o"
// TEMPS-NEXT: "-input=[[STEM]].out" "-output=[[FATBIN:k[^"]*]]"
// TEMPS-NEXT: "-E" {{.*}}"-o" "[[HOST:k-host-[^"]*]].hipi"
// TEMPS-NEXT: "-fcuda-include-gpubinary" "[[FATBIN]]" {{.*}}"[[HOST]].hipi"
