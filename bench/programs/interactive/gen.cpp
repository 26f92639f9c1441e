#include <cstdio>
#include <cstdlib>

int main(int, char** argv) {
  std::srand(std::atoi(argv[1]));
  const int low = std::rand() % 1000000000;
  std::printf("%d %d %d\n", low, low + 99, low + std::rand() % 100);
}
