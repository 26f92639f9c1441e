#include "guess/chance.hpp"

#include <random>
#include <set>

namespace stress::guess {

using namespace statement::layout;

namespace {

constexpr int kRedraws = 100;
constexpr int kLuckyRedraws = 16;  // this many are no longer seldom

class Redrawer {
 public:
  Redrawer(const Draft& draft, const Columns& columns) : draft_(draft), columns_(columns) {
    for (const Column& column : columns) {
      const std::string all = join(column.tokens, "");
      const std::set<char> alphabet(all.begin(), all.end());
      alphabets_.emplace_back(alphabet.begin(), alphabet.end());
    }
  }

  std::string redrawn(const SampleLines& sample) {
    std::vector<Reading> readings;
    follow(draft_.layout, sample, &readings);
    for (Reading& reading : readings) {
      for (std::string& token : reading.tokens) token = other_token(reading, token);
    }
    return with_tokens(sample, readings);
  }

 private:
  Integer between(Integer least, Integer greatest) {
    return least + static_cast<Integer>(random_() % static_cast<std::uint64_t>(greatest - least + 1));
  }

  template <class Items>
  auto one_of(const Items& items) {
    return items[between(0, std::ssize(items) - 1)];
  }

  std::string other_token(const Reading& reading, const std::string& token) {
    const Slot variable = reading.variable;
    std::optional<Range> range = draft_.ranges[variable];
    if (columns_[variable].is_count || has(draft_.caps, variable)) return token;
    if (draft_.is_string[variable]) {
      std::string text(range ? between(range->least, range->greatest) : token.size(), ' ');
      for (char& c : text) c = one_of(alphabets_[variable]);
      return text;
    }
    if (!range) return one_of(columns_[variable].tokens);
    if (const std::optional<Slot> cap = draft_.caps[variable])
      range->greatest = *reading.scope[*cap] + range->least - 1;
    return std::to_string(between(range->least, range->greatest));
  }

  const Draft& draft_;
  const Columns& columns_;
  Words alphabets_;
  std::mt19937_64 random_{1};
};

}  // namespace

bool chance_explains(const std::string& property, Draft draft, const Columns& columns,
                     const std::vector<SampleLines>& samples) {
  draft.limits.clear();
  draft.properties.clear();
  const std::optional<format::Format> without = draft.format();
  draft.properties = {property};
  const std::optional<format::Format> with = draft.format();
  if (!with || !without) return false;
  Redrawer redrawer(draft, columns);
  const auto has_property = [&](const SampleLines& sample) {
    const std::string input = redrawer.redrawn(sample);
    return !with->check(input).violation || without->check(input).violation;
  };
  int lucky = 0;
  for (int redraw = 0; redraw < kRedraws && lucky < kLuckyRedraws; ++redraw)
    lucky += std::ranges::all_of(samples, has_property) ? 1 : 0;
  return lucky == kLuckyRedraws;
}

}  // namespace stress::guess
