#include <cstdio>

__device__ float scale(float X);

extern "C" __global__ void kernel(float *Out) { *Out = scale(*Out); }

int main() {
  float *Value = nullptr;
  if (cudaMallocManaged(&Value, sizeof(float)) != cudaSuccess) {
    std::printf("runtime %d, no GPU\n", CUDART_VERSION);
    return 0;
  }
  *Value = 16;
  kernel<<<1, 1>>>(Value);
  cudaDeviceSynchronize();
  std::printf("runtime %d, result %g\n", CUDART_VERSION, *Value);
  return *Value != 8;
}
