#include "search/sources/aims.hpp"

#include <set>

namespace stress {
namespace {

constexpr unsigned kShapesBeforeAttacks = 4;
constexpr unsigned kCornersOfNotableNumbers = 4;

Clues clues_in(const ProgramInRole& built) {
  const Program& program = built.program;
  const bool is_pypy = program.language == "python" && !program.command.empty() &&
                       Path(program.command.front()).filename().string().starts_with("pypy");
  return {os::try_read_file(program.source).value_or(""), is_pypy ? "pypy" : program.language};
}

}  // namespace

std::shared_ptr<const format::Integers> constants_of(const Programs& programs) {
  std::set<std::int64_t> constants;
  for (const ProgramInRole* solution : programs.solutions) constants.merge(clues_in(*solution).constants);
  if (programs.brute != nullptr) constants.merge(clues_in(*programs.brute).constants);
  return std::make_shared<const format::Integers>(constants.begin(), constants.end());
}

std::vector<Corner> corners_for(const Programs& programs, SolutionList solutions) {
  std::vector<Clues> clues;
  for (const ProgramInRole* solution : programs.settings().attacks ? solutions : SolutionList())
    clues.push_back(clues_in(*solution));
  const format::Aim primes{.constants = std::make_shared<const format::Integers>()};
  const format::Aim constants{.constants = constants_of(programs)};
  std::vector<Corner> corners;
  for (unsigned shape = 0; shape < format::kExtremeShapes; ++shape) {
    if (shape == kShapesBeforeAttacks) {
      for (auto& attack : attacks_on(clues)) corners.push_back({0, {.attack = std::move(attack)}});
    }
    corners.push_back({shape});
    if (shape > kShapesBeforeAttacks && shape <= kShapesBeforeAttacks + kCornersOfNotableNumbers)
      corners.push_back({0, shape % 2 == 1 ? primes : constants});
  }
  return corners;
}

}  // namespace stress
