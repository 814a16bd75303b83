// A tool that is not found is not run from the working directory.
// UNSUPPORTED: system-windows
// REQUIRES: nvptx-registered-target

// RUN: rm -rf %t && mkdir -p %t/own %t/old && cd %t
// DEFINE: %{install} = sh %S/Inputs/stand-in-tool.sh --install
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
