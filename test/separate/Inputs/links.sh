# Builds programs in separate steps, and checks their kernels: links.sh FUNCTION ARG...
# It runs in a shell of its own, since lit's chain of && would disable -e.
set -ex -o pipefail
inputs=$(dirname "$0")
everything="mainKernel otherKernel otherVariable"

# has PROGRAM NAME...
has() { python3 -m kernels "$1" "$GPUS" "${@:2}"; }

# conda's HIP runtime needs a newer libstdc++ than the one that g++ links.
gxx() { g++ -Wl,--allow-shlib-undefined "$@"; }

# loses COMMAND...
loses() {
  if "$@" -o lost 2> errors; then exit 1; fi
  grep -E 'needs_offload_link|__cudaRegisterLinkedBinary|__hip_(fatbin|gpubin_handle)_' errors
}

# compile COMMAND...
compile() {
  for unit in main other twice; do "$@" -c "$inputs/$unit.cu" -o $unit.o; done
}

# links LANGUAGE RUNTIME [OPTION...]: the options go to each compile and link.
links() {
  clang=(clang++ --offload-arch="$GPUS" -fgpu-rdc -fPIC -w "${@:3}")
  compile "${clang[@]}" -x "$1"
  objects=(main.o other.o twice.o)
  "${clang[@]}" "${objects[@]}" "$2" -o objects
  has objects $everything

  for linker in bfd gold lld; do
    loses clang++ -flto -fuse-ld=$linker "${objects[@]}" "$2" -Wl,--gc-sections
  done
  loses clang++ -flto -shared other.o

  rm -f libparts.a
  llvm-ar rc libparts.a other.o twice.o
  "${clang[@]}" main.o -L. -lparts "$2" -o archive
  has archive $everything
  g++ -c "$inputs/host.cpp"
  "${clang[@]}" host.o -L. -lparts "$2" -o only-archive
  has only-archive otherKernel
  loses clang++ -flto host.o libparts.a "$2"

  "${clang[@]}" -shared other.o "$2" -o libother.so
  gxx "$inputs/host.cpp" "$PWD/libother.so" -o shared
  has shared otherKernel
}

# partial_link LANGUAGE RUNTIME [OPTION...]
partial_link() {
  clang=(clang++ --offload-arch="$GPUS" -fgpu-rdc -fPIC -w "${@:3}")
  compile "${clang[@]}" -x "$1"
  "${clang[@]}" -r other.o -o linked.o
  gxx "$inputs/host.cpp" linked.o "$2" -o partial
  has partial otherKernel

  ld -r main.o other.o twice.o -o joined.o
  loses g++ joined.o "$2"
  "${clang[@]}" joined.o "$2" -o joined
  has joined $everything
}

# with_nvcc
with_nvcc() {
  nvcc=("$SDK/bin/nvcc" -cudart shared -ccbin g++)
  for gpu in ${GPUS//,/ }; do nvcc+=(-gencode "arch=compute_${gpu#sm_},code=$gpu"); done
  clang=(clang++ --cuda-path="$SDK" --offload-arch="$GPUS" -fgpu-rdc -w)
  mkdir -p theirs ours
  cd theirs
  compile "${nvcc[@]}" -rdc=true
  ar rc libparts.a other.o twice.o
  cd ../ours
  compile "${clang[@]}"
  mkdir -p steps
  "${clang[@]}" -O2 -save-temps=obj -c "$inputs/other.cu" -o steps/other.o
  ar rc libparts.a steps/other.o twice.o
  cd ..

  "${clang[@]}" "$inputs/main.cu" -Ltheirs -lparts -lcudadevrt -lcudart -o a
  has a $everything
  "${clang[@]}" theirs/main.o ours/libparts.a -lcudart -o b
  has b $everything
  "${clang[@]}" theirs/*.o -lcudart -o c
  has c $everything
  "${nvcc[@]}" ours/*.o -o d
  has d $everything
  "${nvcc[@]}" theirs/main.o -Lours -lparts -o e
  has e $everything

  # A device link that has been done is not done again.
  "${nvcc[@]}" -dlink ours/*.o -o dlink.o
  "${clang[@]}" ours/*.o dlink.o -lcudart -o f
  has f $everything
  test "$("$SDK/bin/cuobjdump" --list-elf f | wc -l)" = "$("$SDK/bin/cuobjdump" --list-elf d | wc -l)"

  # The device runtime comes in only where a kernel calls it.
  llvm-nm a > symbols
  if grep cuda_device_runtime symbols; then exit 1; fi
}

# nested_launch
nested_launch() {
  clang++ --cuda-path="$SDK" --offload-arch="$GPUS" -fgpu-rdc -w "$inputs/nested.cu" \
    -lcudadevrt -lcudart -o nested
  has nested parentKernel childKernel cuda_device_runtime
}

# cmake_project CMAKE GENERATOR [OPTION...]
cmake_project() {
  rm -rf project
  "$1" -G "$2" -S "$inputs" -B project -DCMAKE_CUDA_ARCHITECTURES="80;90" \
    -DCMAKE_CUDA_COMPILER="$(command -v clang++)" "${@:3}"
  "$1" --build project
  has project/program $everything
  "$SDK/bin/cuobjdump" --list-ptx project/portable > ptx
  grep sm_90 ptx
  if grep sm_80 ptx; then exit 1; fi
}

# follows_edits LANGUAGE OPTION...
follows_edits() {
  rm -rf edits
  mkdir edits
  cd edits
  cp "$inputs/edited.cu" .
  export CCACHE_DIR=$PWD/cache
  echo '__attribute__((device, used)) int headerOne = 1;' > gpu.h
  printf '%s\n' 'rule compile' '  depfile = edited.d' '  deps = gcc' \
    "  command = ccache clang++ -w -x $* -MD -MF edited.d -c edited.cu -o edited.o" \
    'build edited.o: compile edited.cu' > build.ninja
  ninja
  grep -c headerOne edited.o
  rm edited.o
  ninja
  ccache --print-stats | grep -E '_cache_hit\s+1'
  sed -i s/One/Two/ gpu.h
  ninja
  grep -c headerTwo edited.o
  sed -i s/One/Two/ edited.cu
  ninja
  grep -c sourceTwo edited.o
}

"$@"
