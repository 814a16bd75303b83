// Which tool is run, and what is said when there is none.
// UNSUPPORTED: system-windows
// REQUIRES: nvptx-registered-target

// RUN: rm -rf %t && mkdir -p %t/own && cd %t
// DEFINE: %{install} = sh %S/Inputs/stand-in-tool.sh --install
// DEFINE: %{hip} = env PATH=%t/old:%t/new %clang -### -c --target=x86_64-linux-gnu \
// DEFINE:   -ccc-install-dir %t/own --no-offload-new-driver --offload-arch=gfx906 \
// DEFINE:   -nogpuinc -nogpulib -x hip %s
// CHECK: .tmp/[[TOOL]]{{(\.exe)?}}" "-flavor"

// RUN: %{install} %t/old lld && %{install} %t/new lld-%llvm-version-major
// RUN: %{hip} 2>&1 | FileCheck %s -DTOOL=new/lld-%llvm-version-major
// RUN: %{install} %t/own lld
// RUN: %{hip} 2>&1 | FileCheck %s -DTOOL=own/lld
// RUN: %{install} %t/own lld-%llvm-version-major
// RUN: %{hip} 2>&1 | FileCheck %s -DTOOL=own/lld-%llvm-version-major
/// A link gives way to the plain name, by which the driver recognizes a tool.
// RUN: %{install} %t/real lld && ln -sf %t/real/lld %t/own/lld-%llvm-version-major
// RUN: %{hip} 2>&1 | FileCheck %s -DTOOL=real/lld
// RUN: %{install} %t/prefix lld
// RUN: %{hip} -B%t/prefix 2>&1 | FileCheck %s -DTOOL=prefix/lld

/// The working directory is not searched.
// RUN: %{install} %t ptxas my-ld && touch k.o
// RUN: not env PATH=%t/old: %clang -c --target=nvptx64-nvidia-cuda -march=sm_52 \
// RUN:   --cuda-path=%t/none -ccc-install-dir %t/own %s 2>&1 \
// RUN:   | FileCheck %s --check-prefix=MISSING --implicit-check-not='ran '
// MISSING: error: unable to execute command: cannot find 'ptxas' in '{{.*}}/own' or on PATH

/// Unless a -B prefix, which need not have a directory, leads there.
// RUN: env PATH=%t/old %clang --target=x86_64-linux-gnu -Bmy- -fuse-ld=ld -nostdlib k.o 2>&1 \
// RUN:   | FileCheck %s --check-prefix=PREFIX
// PREFIX: ran ./my-ld

// RUN: not env PATH=%t/old clang-linker-wrapper --linker-path=my-ld 2>&1 \
// RUN:   | FileCheck %s --check-prefix=WRAPPER
// WRAPPER: cannot find 'my-ld' on PATH
// RUN: not env PATH=%t/old clang-nvlink-wrapper -arch sm_80 --cuda-path=%t/own 2>&1 \
// RUN:   | FileCheck %s --check-prefix=NVLINK
// NVLINK: cannot find 'nvlink' in '{{.*}}/own/bin' or on PATH
