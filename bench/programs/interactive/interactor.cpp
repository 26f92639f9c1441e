// Holds a secret among 100 numbers, and answers up to seven questions "is it at most x?".
#include <fstream>
#include <iostream>

int main(int, char** argv) {
  int low = 0, high = 0, secret = 0;
  std::ifstream(argv[1]) >> low >> high >> secret;
  std::cout << low << ' ' << high << std::endl;
  char kind = 0;
  for (int asked = 0, x = 0; std::cin >> kind >> x; ++asked) {
    if (kind == '!') return x == secret ? 0 : 1;
    if (asked == 7) break;
    std::cout << (secret <= x) << std::endl;
  }
  return 1;
}
