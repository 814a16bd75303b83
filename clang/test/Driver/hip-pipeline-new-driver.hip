// Each step of the new offload driver's HIP pipeline reads what the last wrote.

// RUN: rm -rf %t && mkdir %t && cd %t && cp %s k.hip
// DEFINE: %{hip} = %clang -### --target=x86_64-linux-gnu --offload-new-driver \
// DEFINE:   -nogpuinc -nogpulib --offload-arch=gfx906 --offload-arch=gfx90a
// DEFINE: %{windows} = --target=x86_64-pc-windows-msvc
// CHECK:      "-emit-llvm-bc" {{.*}}"-target-cpu" "gfx906" {{.*}}"-o" "[[A:[^"]*]]" "-x" "hip" "k.hip"
// CHECK-NEXT: "-emit-llvm-bc" {{.*}}"-target-cpu" "gfx90a" {{.*}}"-o" "[[B:[^"]*]]" "-x" "hip" "k.hip"
// CHECK-NEXT: "-o" "[[IMAGES:[^"]*]]" "--image=file=[[A]],{{[^"]*}}arch=gfx906,kind=hip
// CHECK-SAME:   "--image=file=[[B]],{{[^"]*}}arch=gfx90a,kind=hip

/// Without -fgpu-rdc, the linker wrapper makes a fat binary for the host pass.
/// LLVM 21 runs it after that pass, on its object.
// DEFINE: %{whole} = FileCheck %s --check-prefixes=CHECK,WHOLE
// RUN: %{hip} -c k.hip 2>&1 | %{whole}
// RUN: %{hip} -c k.hip %{windows} 2>&1 | %{whole}
// RUN: %{hip} -c k.hip -foffload-lto 2>&1 | %{whole}
// WHOLE-NEXT: {{"--emit-fatbin-only" "-o" "|"-fembed-offload-object=[^"]*" .*"-o" "}}[[NEXT:[^"]*]]"
// WHOLE-NEXT: {{"-fcuda-include-gpubinary"|"-o" "k.o(bj)?".*}} "[[NEXT]]"

/// With it, the host pass embeds the bitcode, and the link runs the wrapper.
// RUN: %{hip} -c k.hip -fgpu-rdc 2>&1 | FileCheck %s --check-prefixes=CHECK,RDC,LAST
// DEFINE: %{link} = %{hip} -fgpu-rdc -no-hip-rt k.hip
// DEFINE: %{linked} = FileCheck %s --check-prefixes=CHECK,RDC,LINK
// RUN: %{link} 2>&1 | %{linked} -DOUTPUT=a.out
// RUN: %{link} -foffload-lto=thin 2>&1 | %{linked} -DOUTPUT=a.out
// RUN: %{link} %{windows} 2>&1 | %{linked} -DOUTPUT=a.exe
// RUN: %{link} --emit-static-lib -o libk.a 2>&1 | FileCheck %s --check-prefixes=CHECK,RDC,ARCHIVE
// RDC-NEXT:     "-fembed-offload-object=[[IMAGES]]" {{.*}}"-o" "[[HOST:[^"]*]]" "-x" "hip" "k.hip"
// LINK-NEXT:    clang-linker-wrapper{{(-[0-9]+)?}}{{(\.exe)?}}" {{.*}}[[OUTPUT]]" {{.*}}"[[HOST]]"
// ARCHIVE-NEXT: llvm-ar{{(-[0-9]+)?}}{{(\.exe)?}}" "rcsD" "libk.a" "[[HOST]]"

/// Only the device's code: a bundle of code objects, or text for each GPU.
// RUN: %{hip} -c k.hip --offload-device-only 2>&1 | FileCheck %s --check-prefix=DEVICE
// DEVICE:      "-emit-obj" {{.*}}"-target-cpu" "gfx906" {{.*}}"-o" "[[A:[^"]*]]"
// DEVICE-NEXT: lld{{(-[0-9]+)?}}{{(\.exe)?}}" {{.*}}"-o" "[[LINKED_A:[^"]*]]" "[[A]]"
// DEVICE-NEXT: "-emit-obj" {{.*}}"-target-cpu" "gfx90a" {{.*}}"-o" "[[B:[^"]*]]"
// DEVICE-NEXT: lld{{(-[0-9]+)?}}{{(\.exe)?}}" {{.*}}"-o" "[[LINKED_B:[^"]*]]" "[[B]]"
// DEVICE-NEXT: clang-offload-bundler{{(-[0-9]+)?}}{{(\.exe)?}}" {{.*}}"-input=[[LINKED_A]]" "-input=[[LINKED_B]]"
// DEFINE: %{text} = %{hip} k.hip --offload-device-only -S
// RUN: %{text} 2>&1 | FileCheck %s --check-prefixes=TEXT,LAST -DTYPE=s
// RUN: %{text} -emit-llvm 2>&1 | FileCheck %s --check-prefixes=TEXT,LAST -DTYPE=ll
// TEXT:      "-target-cpu" "gfx906" {{.*}}"-o" "k-hip-amdgcn-amd-amdhsa-gfx906.[[TYPE]]"
// TEXT-NEXT: "-target-cpu" "gfx90a" {{.*}}"-o" "k-hip-amdgcn-amd-amdhsa-gfx90a.[[TYPE]]" "-x" "hip" "k.hip"
// LAST-NOT:  {{"-cc1"|"-type=|"--linker-path}}

// RUN: %{link} --no-offload-arch=gfx90a -save-temps 2>&1 | FileCheck %s --check-prefix=TEMPS
// TEMPS:      "-E" {{.*}}"-o" "[[STEM:k-hip-amdgcn-amd-amdhsa-gfx906]].hipi"
// TEMPS-NEXT: "-emit-llvm-bc" {{.*}}"[[STEM]].hipi"
// TEMPS:      "-o" "[[IMAGES:k[^"]*]]" "--image=file=[[STEM]]{{[.a-z]*}},
// TEMPS-NEXT: "-E" {{.*}}"-o" "[[HOST:k-host-[^"]*]].hipi"
// TEMPS-NEXT: "-fembed-offload-object=[[IMAGES]]" {{.*}}"-o" "[[HOST]].bc" {{.*}}"[[HOST]].hipi"
// TEMPS-NEXT: "-S" {{.*}}"-o" "[[HOST]].s" {{.*}}"[[HOST]].bc"
// TEMPS-NEXT: "-cc1as" {{.*}}"-o" "[[HOST]].o" "[[HOST]].s"
// TEMPS-NEXT: clang-linker-wrapper{{(-[0-9]+)?}}{{(\.exe)?}}" {{.*}}"--save-temps" {{.*}}"[[HOST]].o"
