// Uses much of what the runtime wrapper declares, as CUDA or as HIP.
#ifdef __HIP__
#include <hip/hip_runtime.h>
#endif
#include <algorithm>
#include <cassert>
#include <cmath>
#include <vector>

static __device__ int Counter;
__constant__ float Weights[4];

template <typename T> __global__ void blend(T *Out, int Count) {
  __shared__ T Tile[64];
  int I = blockIdx.x * blockDim.x + threadIdx.x;
  assert(I < Count);
  Tile[I % 64] =
      std::pow(Out[I], T(2)) + std::abs(sin(Out[I])) * Weights[I % 4];
  Out[I] = std::max(Tile[(I + 1) % 64], T(atomicAdd(&Counter, min(I, 3))));
}

double launch(float *Floats, double *Doubles, int Count) {
  std::vector<double> Host(Count, std::sqrt(2.0));
  blend<<<dim3(Count / 64), 64>>>(Floats, Count);
  blend<<<1, 64>>>(Doubles, Count);
  return std::abs(Host.back());
}
