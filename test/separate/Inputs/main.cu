#ifdef __HIP__
#include <hip/hip_runtime.h>
#endif

__device__ int twice(int X);
void launchOther();

__global__ void mainKernel(int *Out) { *Out = twice(*Out); }

int main() {
  mainKernel<<<1, 1>>>(nullptr);
  launchOther();
}
