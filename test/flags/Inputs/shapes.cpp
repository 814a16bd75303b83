// Has the constructs that code generation options act on, and needs no header.
#if defined(__CUDA__) || defined(__HIP__)
#define BOTH __attribute__((host, device))
#define DEVICE __attribute__((device))
#else
#define BOTH
#define DEVICE
#endif

// NOLINTBEGIN(misc-use-internal-linkage): the plain compile has to emit these.
#ifdef _OPENMP
#pragma omp begin declare target
#endif
DEVICE int Table[4] = {1, 2, 3, 4};

BOTH __attribute__((noinline)) int pick(const int *Values, int Index) {
  switch (Index) {
  case 0:
    return Values[1] + Index;
  case 1:
    return Values[0] * Values[2];
  case 2:
    return Values[3] / Values[0];
  default:
    return Values[Index];
  }
}

DEVICE void work(int *Out, int Count) {
  int Buffer[32] = {};
  int (*volatile Indirect)(const int *, int) = pick;
  for (int I = 0; I < Count && I < 32; ++I)
    Buffer[I] = Table[I % 4] + Out[I];
  *Out = Indirect(Buffer, Count);
}
#ifdef _OPENMP
#pragma omp end declare target
#endif
// NOLINTEND(misc-use-internal-linkage)

#if defined(__CUDA__) || defined(__HIP__)
struct dim3 {
  unsigned X, Y, Z;
};
extern "C" int cudaLaunchKernel(void *, dim3, dim3, void **, __SIZE_TYPE__,
                                void *);
extern "C" int hipLaunchKernel(void *, dim3, dim3, void **, __SIZE_TYPE__,
                               void *);
extern "C" __attribute__((global)) void kernel(int *Out, int Count) {
  work(Out, Count);
}
#elif defined(_OPENMP)
// A bare kernel calls nothing in OpenMP's device runtime, which Debian lacks.
void launch(int *Out, int Count) {
#pragma omp target teams ompx_bare num_teams(1) thread_limit(1)
  work(Out, Count);
}
#endif
