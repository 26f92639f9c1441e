#include "why/condition.hpp"

#include <cmath>

#include "runtime/dice.hpp"
#include "why/traits.hpp"

namespace stress::why {
namespace {

constexpr std::size_t kMostRowsOfAKind = 800;
constexpr std::size_t kLargestRow = 400;  // bytes
constexpr std::size_t kEnoughDrawnFailures = 24;
constexpr std::size_t kTraitsJoined = 24;

// In units of correlation.
constexpr double kWeightOfCost = 0.02;
constexpr double kCostOfJoining = 0.12;
constexpr double kLeastCorrelation = 0.35;
constexpr double kLeastSignificance = 5;  // standard deviations
constexpr std::uint64_t kFewestBorneOut = 4;

// Mutants of the failure share its accidents, so they count only where chance finds too few.
std::vector<const Example*> rows_of(const Examples& examples, const format::Format& format) {
  const auto tests_in = [&](const Example& example) {
    return format.has_tests() ? format.tests_in(example.input(), 2).size() : 1;
  };
  const bool is_one_test = tests_in(examples[0]) == 1;
  std::vector<const Example*> rows;
  for (const Example& example : examples) {
    const bool is_wanted =
        rows.empty() || (example.input().size() <= kLargestRow && (!is_one_test || tests_in(example) == 1));
    if (is_wanted && !format.check(example.input()).violation) rows.push_back(&example);
  }
  const auto drawn_failures =
      std::ranges::count_if(rows, [](const Example* row) { return row->fails && row->is_drawn; });
  std::array<std::size_t, 2> kept{};
  std::erase_if(rows, [&](const Example* row) {
    const bool is_biased =
        row != &examples[0] && !row->is_drawn && drawn_failures >= std::ptrdiff_t{kEnoughDrawnFailures};
    return is_biased ||
           (++kept[row->fails ? 1 : 0] > kMostRowsOfAKind &&
            std::min(kept[0], kept[1]) > kMostRowsOfAKind / 4) ||
           kept[row->fails ? 1 : 0] > 3 * kMostRowsOfAKind;
  });
  return rows;
}

// Some rows, and which of them fail.
struct Half {
  Rows rows;
  Rows failing;

  [[nodiscard]] Explanation::Condition counts_of(const Rows& truths) const {
    const Explanation::Share inside{(truths & failing).count(), (truths & rows).count()};
    return {"", inside, {failing.count() - inside.failing, rows.count() - inside.cases}};
  }

  // Matthews'.
  [[nodiscard]] double correlation_of(const Rows& truths) const {
    const auto [text, inside, outside] = counts_of(truths);
    const auto real = [](std::uint64_t count) { return static_cast<double>(count); };
    const double fails = real(inside.failing + outside.failing);
    const double spread =
        real(inside.cases) * real(outside.cases) * fails * (real(inside.cases + outside.cases) - fails);
    return spread > 0
               ? (real(inside.failing) * real(outside.cases) - real(outside.failing) * real(inside.cases)) /
                     std::sqrt(spread)
               : 0;
  }
};

}  // namespace

std::optional<Explanation::Condition> find_condition(const Examples& examples, const format::Format& format) {
  const std::vector<const Example*> rows = rows_of(examples, format);
  if (rows.empty() || rows[0] != &examples[0]) return std::nullopt;
  Rows is_studied(rows.size());
  Rows fails(rows.size());
  std::array<std::size_t, 2> turns{};
  for (std::size_t row = 0; row < rows.size(); ++row) {
    fails[row] = rows[row]->fails;
    is_studied[row] = turns[fails[row] ? 1 : 0]++ % 2 == 0;
  }
  const Half studied{is_studied, fails & is_studied};
  const Half held_out{~is_studied, fails - is_studied};

  std::vector<Trait> traits = traits_of(rows, is_studied, format);
  std::vector<std::pair<double, const Trait*>> ranked;
  for (const Trait& trait : traits)
    ranked.emplace_back(studied.correlation_of(trait.rows) - kWeightOfCost * trait.cost, &trait);
  std::ranges::stable_sort(ranked, std::greater(), [](const auto& each) { return each.first; });
  std::erase_if(ranked, [seen = std::set<Rows>()](const auto& each) mutable {
    return !seen.insert(each.second->rows).second;
  });

  Trait best;
  double highest = 0;
  const auto consider = [&](const Rows& truths, double cost, const auto& text) {
    const double score = truths[0] ? studied.correlation_of(truths) - cost : 0;
    if (score > highest) best = {text(), cost, truths};
    highest = std::max(highest, score);
  };
  for (const auto& [score, trait] : ranked)
    consider(trait->rows, kWeightOfCost * trait->cost, [&, one = trait] { return one->text; });
  for (std::size_t i = 0; i < std::min(kTraitsJoined, ranked.size()) && highest < 1 - kCostOfJoining; ++i) {
    for (std::size_t j = i + 1; j < ranked.size(); ++j) {
      const Trait& first = *ranked[i].second;
      const Trait& second = *ranked[j].second;
      const double cost = kCostOfJoining + kWeightOfCost * (first.cost + second.cost);
      consider(first.rows & second.rows, cost, [&] { return first.text + " and " + second.text; });
      consider(first.rows | second.rows, cost, [&] { return first.text + " or " + second.text; });
    }
  }
  if (best.text.empty()) return std::nullopt;

  Explanation::Condition condition = held_out.counts_of(best.rows);
  condition.text = best.text;
  const double correlation = held_out.correlation_of(best.rows);
  const bool stands =
      correlation >= kLeastCorrelation && condition.inside.failing >= kFewestBorneOut &&
      correlation * std::sqrt(static_cast<double>(held_out.rows.count())) >= kLeastSignificance;
  return stands ? std::optional(condition) : std::nullopt;
}

}  // namespace stress::why
