// A bare kernel calls nothing in OpenMP's device runtime, which Debian lacks.
#include <algorithm>
#include <array>
#include <cstring>

// NOLINTNEXTLINE(misc-use-internal-linkage)
void launch(int *Out, int Index, const char *Word) {
  char Name[64];
  Out[Index] = std::strcpy(Name, Word)[Index] == 'a';
#pragma omp target teams ompx_bare num_teams(1) thread_limit(1)
  {
    std::array<int, 4> Values = {*Out, 1, 2, 3};
    *Out = std::clamp(Values[Index], *Out, Index);
  }
}
