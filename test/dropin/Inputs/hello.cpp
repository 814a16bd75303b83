#include <cstdio>
#include <vector>

// Given an argument, reads past the end of the vector.
int main(int Count, char **) {
  const std::vector<int> Numbers(1, 45);
  std::printf("hello %d\n", *(Numbers.data() + Count - 1));
}
