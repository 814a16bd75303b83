# Builds real programs and looks at their device code: programs.sh FUNCTION ARG...
# It runs in a shell of its own, since lit's chain of && would disable -e.
set -ex -o pipefail
inputs=$(dirname "$0")

# has PROGRAM GPUS NAME...
has() { python3 -m kernels "$@"; }

# cuda_programs RUNTIME_VERSION [FLAG...]
cuda_programs() {
  version=$1
  shift
  clang++ "$@" -c "$inputs/scale.cu"
  clang++ "$@" --offload-arch=sm_80 -fgpu-rdc -c "$inputs"/{main,scale}.cu
  clang++ "$@" --offload-arch=sm_80 -fgpu-rdc main.o scale.o -lcudart_static -o static
  ./static | grep "^runtime $version, "
  clang++ "$@" --offload-arch=sm_80 -fgpu-rdc "$inputs"/{main,scale}.cu -lcudart \
    -save-temps -o rdc
  has rdc sm_80 kernel
}

# thrust_program [FLAG...]
thrust_program() {
  clang++ "$@" --offload-arch=sm_80 -O1 "$inputs/thrust.cu" -lcudart -o thrust
  has thrust sm_80 cub
}

# cmake_project LANGUAGE SOURCE ARCHITECTURE GPU
cmake_project() {
  cmake -GNinja -S "$inputs" -B project -DLANGUAGE="$1" -DSOURCES="$2" \
    -DCMAKE_"$1"_COMPILER="$(command -v clang++)" -DCMAKE_"$1"_ARCHITECTURES="$3" \
    -DCMAKE_CUDA_RUNTIME_LIBRARY=Shared
  ninja -C project
  has project/kernels "$4" kernel
}

# hip_code PROGRAM GPU LANES
hip_code() {
  has "$1" "$2" kernel
  llvm-objcopy --dump-section .hip_fatbin=fatbin "$1" /dev/null
  clang-offload-bundler --unbundle --type=o --input=fatbin --output=code \
    --targets=hip-amdgcn-amd-amdhsa--"$2"
  llvm-readelf --file-header --dyn-syms --notes code > code.txt
  grep "Flags:.*$2" code.txt
  grep "wavefront_size: *$3" code.txt
  if grep ' UND [^ ]' code.txt; then exit 1; fi
}

# hip_programs [FLAG...]
hip_programs() {
  for driver in --offload-new-driver --no-offload-new-driver; do
    for rdc in -fgpu-rdc -fno-gpu-rdc; do
      clang++ "$@" $driver $rdc --offload-arch=gfx906,gfx1030 "$inputs/sine.hip" -o sine
      hip_code sine gfx906 64
      hip_code sine gfx1030 32
    done
  done

  # This shows that sinf came from the device libraries.
  if clang++ "$@" -nogpulib --offload-arch=gfx906 -c "$inputs/sine.hip" 2> errors; then
    exit 1
  fi
  grep 'undefined .*symbol: __ocml_sin_f32' errors
}

"$@"
