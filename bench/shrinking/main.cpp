// Prints, as a Markdown table, how often the tape shrinker reaches each known minimum. Misses go to stderr.

#include <fmt/format.h>

#include "challenges.hpp"

int main() {
  namespace model = stress::shrink::model;
  constexpr std::size_t kSeeds = 100;
  fmt::print("| property | minimum reached | mean generator runs | mean evaluations |\n");
  fmt::print("| --- | ---: | ---: | ---: |\n");
  for (const model::Challenge& challenge : model::challenges()) {
    std::size_t reached = 0;
    std::size_t generated = 0;
    std::size_t judged = 0;
    for (std::size_t seed = 1; seed <= kSeeds; ++seed) {
      const model::Result result = model::Subject(challenge.problem).shrink(seed);
      generated += result.generated;
      judged += result.judged;
      if (challenge.is_minimum(result.input)) {
        ++reached;
      } else {
        fmt::print(stderr, "{}, seed {}: {}\n", challenge.name, seed, fmt::join(result.input, " "));
      }
    }
    fmt::print("| {} | {}% | {} | {} |\n", challenge.name, 100 * reached / kSeeds, generated / kSeeds,
               judged / kSeeds);
  }
}
