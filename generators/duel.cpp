// Prints one input of duel. Arguments: SEED [max].
//
// Small inputs have few tests, because the reference tries 9! orders for each.

#include <iostream>
#include <stress/gen.hpp>
#include <string_view>

int main(int argc, char** argv) {
  const bool full_size = argc == 3 && std::string_view(argv[2]) == "max";
  if (argc != 2 && !full_size) {
    std::cerr << "usage: " << argv[0] << " SEED [max]\n";
    return 2;
  }
  gen::seed(argc, argv);

  const gen::Int tests = full_size ? 100 : gen::size(1, 3);
  gen::print(tests);
  gen::repeat(tests, [] { gen::print(gen::distinct(9, 1, 18)); });
}
