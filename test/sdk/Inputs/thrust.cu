#include <cooperative_groups.h>
#include <thrust/device_vector.h>
#include <thrust/reduce.h>

int main() {
  thrust::device_vector<int> Ones(8, 1);
  return thrust::reduce(Ones.begin(), Ones.end()) != 8;
}
