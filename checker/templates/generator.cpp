// Prints one random input. Keep it small: small cases find most bugs, and run fastest.
#include <stress/gen.hpp>

int main(int argc, char** argv) {
  gen::seed(argc, argv);
  const auto n = gen::size(1, 10);
  gen::print(n);
  gen::print(gen::integers(n, 1, 100));
}
