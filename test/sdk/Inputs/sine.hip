#include <hip/hip_runtime.h>

extern "C" __global__ void kernel(float *Out) { *Out = sinf(*Out) * warpSize; }

int main() {
  float *Value = nullptr;
  if (hipMalloc(&Value, sizeof(float)) == hipSuccess)
    kernel<<<1, 1>>>(Value);
}
