#include <iostream>

int main() {
  int low = 0, high = 0;
  std::cin >> low >> high;
  while (low < high) {
    const int middle = low + (high - low) / 2;
    std::cout << "? " << middle << std::endl;
    bool at_most = false;
    std::cin >> at_most;
    if (at_most) {
      high = middle;
    } else {
      low = middle + 1;
    }
  }
  std::cout << "! " << low << std::endl;
}
