#ifdef __HIP__
#include <hip/hip_runtime.h>
#endif

__device__ int otherVariable = 1;
static __global__ void otherKernel(int *Out) { *Out = otherVariable; }
void launchOther() { otherKernel<<<1, 1>>>(nullptr); }
