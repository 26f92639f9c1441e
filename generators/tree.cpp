// Prints one input of tree. Arguments: SEED [max].
//
// The vertices below the root are relabelled, which matters: scores are vertex numbers, and some mistakes
// show soonest when a parent outnumbers its children.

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

  using gen::Shape;
  const Shape shape = gen::pick({Shape::shallow, Shape::uniform, Shape::deep, Shape::caterpillar,
                                 Shape::binary, Shape::path, Shape::star});
  const gen::Int n = full_size ? 100'000 : gen::size(1, gen::pick({8, 16, 40}));
  gen::print(n);
  gen::print_lines(gen::rooted_tree(n, shape));
}
