// The names of these variables show which text a GPU's pass has read.
#if __CUDA_ARCH__ >= 800 || defined(__gfx90a__)
#include "gpu.h"
__attribute__((device, used)) int sourceOne = 1;
#endif

// Without something to register, the object would hold no GPU code.
__attribute__((device)) int Shared;
