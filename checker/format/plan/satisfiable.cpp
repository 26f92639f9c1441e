#include "format/plan/satisfiable.hpp"

#include <map>

#include "format/plan/limits.hpp"
#include "format/style/styled.hpp"

namespace stress::format {
namespace {

constexpr std::uint64_t kAttempts = 400;
constexpr std::int64_t kWorkOfAttempts = 4'000'000;
constexpr std::int64_t kWorkOfAttempt = 1'000'000;

class NoTape : public Chance {
 public:
  std::uint64_t draw(std::uint64_t natural, std::uint64_t /*max*/, std::uint32_t /*site*/,
                     Draw::Kind /*kind*/) override {
    return natural;
  }
  void open_element() override {}
};

// The constraint, and those that share a variable with it.
std::vector<int> sources_around(int source, const Tree& tree) {
  std::vector<std::pair<int, std::vector<int>>> users;
  for (const Rule& rule : tree.rules) {
    std::vector<int>& variables = users.emplace_back(rule.source, rule.variables).second;
    for (const int sum : ids_of(rule.truth, {Op::sum}))
      variables.insert(variables.end(), tree.sums[sum].variables.begin(), tree.sums[sum].variables.end());
  }
  for (const Property& property : tree.properties) users.emplace_back(property.source, property.members);
  std::vector<bool> is_shared(tree.variables.size());
  for (const auto& [user, variables] : users) {
    for (const int variable : variables) is_shared[variable] = is_shared[variable] || user == source;
  }
  std::vector<int> sources;
  for (const auto& [user, variables] : users) {
    const bool is_near =
        std::any_of(variables.begin(), variables.end(), [&](int variable) { return is_shared[variable]; });
    if (is_near && user != kNone && user != source && !has(sources, user)) sources.push_back(user);
  }
  sources.insert(sources.begin(), source);
  return sources;
}

}  // namespace

void require_satisfiable(const Tree& tree) {
  std::map<int, int> failures;
  std::int64_t work = 0;
  for (std::uint64_t attempt = 0; attempt < kAttempts && work < kWorkOfAttempts; ++attempt) {
    Style style{attempt};
    for (const Dimension& dimension : tree.dimensions) {
      const std::uint64_t reach = attempt * attempt / 256 + attempt / 4;
      style.reach.push_back(!dimension.is_length && attempt % 2 == 1 ? UINT64_MAX : reach);
    }
    NoTape chance;
    const Drawing drawing = draw_styled(tree, style, chance, kWorkOfAttempt);
    if (drawing.text) return;
    if (drawing.culprit != kNone) ++failures[drawing.culprit];
    work += drawing.work;
  }
  const auto commonest =
      std::max_element(failures.begin(), failures.end(), [](auto a, auto b) { return a.second < b.second; });
  throw contradiction(failures.empty() ? std::vector<int>() : sources_around(commonest->first, tree),
                      "no input was found that satisfies", tree);
}

}  // namespace stress::format
