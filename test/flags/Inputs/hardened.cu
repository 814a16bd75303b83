// Uses the parts of the C and C++ libraries that hardening flags change.
#ifdef __HIP__
#include <hip/hip_runtime.h>
#endif
#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>
#include <complex>
#include <cstdio>
#include <cstring>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>
#if __has_include(<format>)
#include <format>
#endif

extern "C" __global__ void kernel(int *Out, int Index) {
  std::array<int, 4> Values;
  memcpy(&Values, Out, sizeof(Values));
  std::optional<int> Chosen = std::span<int>(Values)[Index];
  assert(Index != 3);
  *Out = std::clamp(Values[Index], *Chosen, Index) +
         std::string_view("abc", 3)[Index] + std::sqrt(float(Index));
  printf("%d\n", *Out);
}

int main(int Count, char **Words) {
  char Name[64];
  std::strcpy(Name, Count > 1 ? Words[1] : "none");
  auto Lines = std::make_shared<std::vector<std::string>>(1, Name);
#ifdef __cpp_lib_format
  Lines->push_back(std::format("{} {}", Count, 0.5));
#endif
  if (Count > 2)
    kernel<<<1, 1>>>(nullptr, Count);
  std::puts(Lines->front().c_str());
}
