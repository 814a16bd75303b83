__device__ float scale(float X) { return 2 * sqrtf(X); }
