// A device link takes more objects than a command line can name.
// UNSUPPORTED: system-windows
// REQUIRES: x86-registered-target, nvptx-registered-target

// RUN: rm -rf %t && split-file %S/Inputs/cuda-toolkit.txt %t && split-file %s %t && cd %t
// RUN: sh %S/Inputs/stand-in-tool.sh --install %t/bin fatbinary
// RUN: cp count.sh bin/nvlink && cp count.sh bin/ld && chmod +x bin/nvlink bin/ld
/// An object for the host stands in for a cubin.
// RUN: %clang -c --target=x86_64-linux-gnu -x c /dev/null -o empty.o
// RUN: cp copy.sh bin/ptxas && chmod +x bin/ptxas
// RUN: %clang -c --target=x86_64-linux-gnu --cuda-path=%t --offload-arch=sm_80 \
// RUN:   -nogpuinc -nogpulib -fgpu-rdc k.cu
// RUN: %python many.py > objects
// RUN: %clang --target=x86_64-linux-gnu --cuda-path=%t --ld-path=%t/bin/ld -nostdlib \
// RUN:   --offload-link -Wl,--device-compiler=--cuda-path=%t @objects | FileCheck %s
// CHECK:      nvlink: 1000 objects
// CHECK-NEXT: ld: 1000 objects

//--- k.cu
//--- copy.sh
#!/bin/sh
while [ $# -gt 0 ]; do
  case $1 in --output-file) cp empty.o "$2" ;; esac
  shift
done
//--- count.sh
#!/bin/sh
# Fails unless its one argument names a file of arguments.
echo "${0##*/}: $(tr ' ' '\n' < "$(echo "$1" | sed 's/^@//; s/^--options-file=//')" | grep -c long-name) objects"
//--- many.py
import shutil

for number in range(1000):
    name = f"a-{'long-name' + 'e' * 140}-{number}.o"
    shutil.copy("k.o", name)
    print(name)
