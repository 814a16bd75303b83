#include <stdio.h>

int main(void) {
  int Sum = 0;
#pragma omp parallel for reduction(+ : Sum)
  for (int I = 0; I < 10; ++I)
    Sum += I;
  printf("hello %d\n", Sum);
  return 0;
}
