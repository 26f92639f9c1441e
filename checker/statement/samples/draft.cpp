#include "statement/samples/draft.hpp"

#include <fmt/core.h>

#include "format/notation.hpp"

namespace stress::statement::layout {
namespace {

constexpr std::pair<const char*, const char*> kOrders[] = {{" is sorted", " is increasing"},
                                                           {" is non-increasing", " is decreasing"}};

class NoTape : public format::Chance {
 public:
  std::uint64_t draw(std::uint64_t natural, std::uint64_t, std::uint32_t, Draw::Kind) override {
    return natural;
  }
  void open_element() override {}
};

std::optional<std::string> small_input(const format::Format& format, unsigned seed) {
  constexpr std::uint64_t kLengthReach = 6;
  constexpr std::uint64_t kValueReach = 30;
  format::Style style{seed, {}, {}};
  for (const format::Dimension& dimension : format.dimensions())
    style.reach.push_back(dimension.is_length ? kLengthReach : kValueReach);
  NoTape chance;
  return format.draw(style, chance);
}

}  // namespace

std::string Draft::bounds_of(Slot variable) const {
  const auto [least, greatest] = *ranges[variable];
  const std::string name = is_string[variable] ? '|' + names[variable] + '|' : names[variable];
  if (caps[variable])
    return fmt::format("{} <= {} <= {}{}", least, name, names[*caps[variable]], least == 0 ? "-1" : "");
  return least == greatest ? fmt::format("{} = {}", name, least)
                           : fmt::format("{} <= {} <= {}", least, name, greatest);
}

std::string Draft::notation() const {
  Words lines;
  for (Slot variable = 0; variable < ranges.size(); ++variable) {
    if (ranges[variable]) lines.push_back(bounds_of(variable));
  }
  append(lines, kinds);
  append(lines, limits);
  append(lines, joined_properties());
  return layout.notation(names) + join(lines, "\n") + '\n';
}

Words Draft::joined_properties() const {
  Words lines = properties;
  // Said as one, an order without ties is drawn directly.
  for (const std::string& name : names) {
    for (const auto& [weak, strict] : kOrders) {
      if (has(lines, name + weak) && std::erase(lines, name + " is distinct") > 0)
        std::ranges::replace(lines, name + weak, name + strict);
    }
  }
  return lines;
}

std::optional<format::Format> Draft::format() const {
  try {
    const format::Notation read = format::read_notation(notation());
    return read.unread.empty() ? std::optional(read.format) : std::nullopt;
  } catch (const format::NotationError&) {
    return std::nullopt;
  }
}

Words small_inputs(const format::Format& format, unsigned seeds) {
  Words inputs;
  for (unsigned seed = 1; seed <= seeds; ++seed) {
    std::optional<std::string> input = small_input(format, seed);
    if (input && !has(inputs, *input)) inputs.push_back(std::move(*input));
  }
  return inputs;
}

bool starves(const format::Format& format) {
  constexpr unsigned kTries = 24;
  int drawn = 0;
  for (unsigned seed = 1; seed <= kTries && drawn < 2; ++seed) drawn += small_input(format, seed) ? 1 : 0;
  return drawn < 2;
}

bool is_sound(const Draft& draft, const Words& samples) {
  constexpr unsigned kTries = 8;
  const std::optional<format::Format> format = draft.format();
  if (!format) return false;
  if (std::ranges::any_of(samples, [&](auto& sample) { return format->check(sample).violation.has_value(); }))
    return false;
  unsigned seed = 1;
  while (seed <= kTries && small_input(*format, seed)) ++seed;
  return seed > kTries;
}

}  // namespace stress::statement::layout
