// -Xoffload-linker-<triple> reaches the link for that triple, and no other.

// RUN: %clang -### --target=x86_64-linux-gnu --no-offload-new-driver -nogpuinc \
// RUN:   -nogpulib --offload-arch=gfx906 -c %s -Xoffload-linker --for-all \
// RUN:   -Xoffload-linker-nvptx64-nvidia-cuda --for-nvptx \
// RUN:   -Xoffload-linker-amdgcn-amd-amdhsa --for-amdgcn 2>&1 | FileCheck %s
// CHECK: lld{{(-[0-9]+)?}}{{(\.exe)?}}" {{.*}} "--for-all" "--for-amdgcn"
