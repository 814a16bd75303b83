// Which tool is run, and what is said when there is none.
// UNSUPPORTED: system-windows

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

/// The wrappers say where they looked.
// RUN: not env PATH=%t/old clang-nvlink-wrapper -arch sm_80 --cuda-path=%t/own 2>&1 \
// RUN:   | FileCheck %s --check-prefix=NVLINK
// NVLINK: cannot find 'nvlink' in '{{.*}}/own/bin' or on PATH
