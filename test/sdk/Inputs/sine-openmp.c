#include <math.h>

float sine(float X) {
#pragma omp target map(tofrom : X)
  X = sinf(X);
  return X;
}
