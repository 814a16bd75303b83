// Starts with many system headers, and uses them on the host.
#ifdef __HIP__
#include <hip/hip_runtime.h>
#else
#include <cuda_runtime.h>
#endif
#include <algorithm>
#include <chrono>
#include <complex>
#include <cstdio>
#include <functional>
#include <iostream>
#include <map>
#include <memory>
#include <random>
#include <sstream>
#include <stdexcept>
#include <string>
#include <thread>
#include <vector>

struct Failure : std::runtime_error {
  using runtime_error::runtime_error;
};
static std::string Name = "a";

__global__ void report(float *Values) {
  printf("%f", std::sqrt(Values[threadIdx.x]));
}

int main() {
  std::map<std::string, std::vector<std::complex<double>>> Table;
  Table[Name].resize(3);
  std::mt19937 Engine(
      std::chrono::steady_clock::now().time_since_epoch().count());
  std::function<int()> Draw = [&] { return Engine() % 2; };
  std::thread(Draw).join();
  std::ostringstream Text;
  Text << Table[Name][0];
  report<<<1, 1>>>(nullptr);
  std::cout << Text.str() << std::endl;
  if (Draw())
    throw *std::make_shared<Failure>("odd");
}
