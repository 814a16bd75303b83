__global__ void childKernel(int *Out) { *Out = 1; }
__global__ void parentKernel(int *Out) { childKernel<<<1, 1>>>(Out); }
int main() { parentKernel<<<1, 1>>>(nullptr); }
