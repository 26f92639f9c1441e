#include "statement/samples/domains.hpp"

#include <fmt/core.h>

#include <cstdlib>
#include <set>

namespace stress::statement::layout {
namespace {

constexpr Integer kShortestLength = 2;  // many problems rule out a length of 1
constexpr Integer kSafeLength = 4;      // and few this one
constexpr Integer kLeastSingle = 5;
constexpr std::size_t kFewChoices = 6;
constexpr std::size_t kMostChoices = 200;
constexpr std::size_t kEnoughVariants = 24;

Words names_for(const Layout& layout, const Columns& columns) {
  Words names;
  for (Slot variable = 0; variable < columns.size(); ++variable) {
    const Column& column = columns[variable];
    const std::string_view letters = layout.counts_cases(variable)         ? "tq"
                                     : column.is_count                     ? "nmkq"
                                     : column.kind == Column::Kind::string ? "sw"
                                     : column.is_single()                  ? "xyz"
                                                                           : "abcdefgh";
    std::string name;
    for (std::size_t i = 0; name.empty() || has(names, name); ++i)
      name = letters[i % letters.size()] + (i < letters.size() ? "" : std::to_string(i / letters.size() + 1));
    names.push_back(name);
  }
  return names;
}

std::string choice_among(const std::string& name, const std::set<std::string>& tokens) {
  Words choices;
  for (const std::string& token : tokens)
    choices.push_back(is_integer(token) || std::ranges::all_of(token, is_alphanumeric) ? token
                                                                                       : '"' + token + '"');
  return fmt::format("{} is one of {}", name, join(choices, " "));
}

Range range_of_integer(const Layout& layout, const Column& column, Slot variable) {
  const auto [least, greatest] = std::ranges::minmax(column.values);
  if (column.is_count) {
    const Integer shortest = layout.counts_cases(variable) ? 1 : kShortestLength;
    return {std::min(least, shortest), std::max(greatest, kSafeLength)};
  }
  // One or two values say little of where a range starts.
  if (column.values.size() <= 2 && least > kLeastSingle) {
    const Integer round = *integer_in('1' + std::string(std::to_string(least).size() - 1, '0'));
    return {std::max({least / 2, kLeastSingle, round < least ? round : 0}), greatest};
  }
  return {least, greatest};
}

void describe_real(Draft& draft, const std::string& name, const Column& column) {
  const auto [least, greatest] = std::ranges::minmax(
      column.tokens, {}, [](const std::string& token) { return std::strtold(token.c_str(), nullptr); });
  // As with an integer, one value says little of where a range starts.
  const Integer whole = integer_in(least.substr(0, least.find('.'))).value_or(0);
  const std::string lower = least == greatest && whole > 1 ? std::to_string(whole / 2) : least;
  draft.kinds.push_back(fmt::format("{} is real with {} decimals", name, decimals_of(column)));
  draft.kinds.push_back(fmt::format("{} <= {} <= {}", lower, name, greatest));
}

// Such as 11:02 or 2d6, or numbers among which stands a ?: their characters cannot go in any order.
bool holds_codes(const Column& column) {
  const auto has_digit = [](const std::string& token) { return std::ranges::any_of(token, is_digit); };
  const auto has_sign = [](const std::string& token) { return !std::ranges::all_of(token, is_alphanumeric); };
  const auto is_code = [&](const std::string& token) {
    return has_digit(token) && (token.size() == 2 || !std::ranges::all_of(token, is_digit));
  };
  return std::ranges::all_of(column.tokens, is_code) ||
         (std::ranges::any_of(column.tokens, has_digit) && std::ranges::any_of(column.tokens, has_sign));
}

// Adds codes with one number lowered, by one or halfway to the least of its width: upper bounds are the ones
// in doubt.
std::set<std::string> with_variants(std::set<std::string> codes) {
  constexpr std::string_view kDigits = "0123456789";
  Words nearest_first(codes.begin(), codes.end());
  for (std::size_t at = 0; at < nearest_first.size() && codes.size() < kEnoughVariants; ++at) {
    const std::string code = nearest_first[at];
    for (std::size_t start = 0, end = 0; (start = code.find_first_of(kDigits, end)) != code.npos;) {
      end = std::min(code.find_first_not_of(kDigits, start), code.size());
      const std::size_t width = end - start;
      const auto value = to_number<Integer>(code.substr(start, width));
      const auto least = code[start] == '0' ? 1 : to_number<Integer>('1' + std::string(width - 1, '0'));
      if (!value || *value <= *least) continue;
      for (const Integer lower : {*value - 1, *least + (*value - *least) / 2}) {
        const auto variant = fmt::format("{}{:0{}}{}", code.substr(0, start), lower, width, code.substr(end));
        if (codes.size() < kEnoughVariants && codes.insert(variant).second) nearest_first.push_back(variant);
      }
    }
  }
  return codes;
}

// Such as Smith.
bool holds_names(const Column& column) {
  const auto is_upper = [](char c) { return c != lowercase(c); };
  const auto is_name = [&](const std::string& token) {
    return token.size() > 1 && is_upper(token[0]) && std::none_of(token.begin() + 1, token.end(), is_upper);
  };
  return std::ranges::all_of(column.tokens, is_name);
}

void describe_string(Draft& draft, Slot variable, const Column& column) {
  const std::string& name = draft.names[variable];
  const std::set<std::string> different(column.tokens.begin(), column.tokens.end());
  const bool recurs = different.size() <= kFewChoices && column.tokens.size() >= 2 * different.size();
  const bool are_codes = !recurs && holds_codes(column);
  const std::set<std::string> choices = are_codes ? with_variants(different) : different;
  const bool keeps_form = (are_codes || holds_names(column)) &&
                          choices.size() > (column.is_single() ? 2 : 1) && choices.size() <= kMostChoices;
  const bool can_quote =
      std::ranges::none_of(different, [](auto& token) { return token.find_first_of("\" ") != token.npos; });
  if (!column.length && can_quote && (recurs || keeps_form)) {
    draft.kinds.push_back(choice_among(name, choices));
    return;
  }
  draft.is_string[variable] = true;
  draft.kinds.push_back(fmt::format("{} is a string of {}", name, alphabet_of(column)));
  if (column.length) {
    draft.kinds.push_back(fmt::format("|{}| = {}", name, draft.names[*column.length]));
    return;
  }
  const auto [shortest, longest] = std::ranges::minmax(column.tokens, {}, &std::string::size);
  Range range{static_cast<Integer>(shortest.size()), static_cast<Integer>(longest.size())};
  if (column.tokens.size() == 1 || (range.least < range.greatest && column.tokens.size() <= kFewChoices))
    range.least = std::min(range.least, kShortestLength);
  draft.ranges[variable] = range;
}

}  // namespace

// The largest integers of the samples are only known to be allowed as they stand.
std::string bounds_of_huge(const std::string& name, const Column& column) {
  const auto is_less = [](std::string_view a, std::string_view b) {
    if ((a[0] == '-') != (b[0] == '-')) return a[0] == '-';
    if (a[0] == '-') std::swap(a, b);
    return std::pair(a.size(), a) < std::pair(b.size(), b);
  };
  const auto [least, greatest] = std::ranges::minmax(column.tokens, is_less);
  return fmt::format("{} <= {} <= {}", is_less(least, "1") ? least : "1", name, greatest);
}

std::string alphabet_of(const Column& column) {
  std::set<char> seen;
  for (const std::string& token : column.tokens) seen.insert(token.begin(), token.end());
  // A dash between two characters would make a range.
  const bool has_dash = seen.erase('-') > 0;
  std::string alphabet;
  for (const char c : seen) alphabet += c == '"' || c == '\\' ? std::string{'\\', c} : std::string{c};
  if (has_dash) alphabet += '-';
  return std::ranges::all_of(alphabet, is_alphanumeric) ? alphabet : '"' + alphabet + '"';
}

std::size_t decimals_of(const Column& column) {
  std::size_t decimals = 0;
  for (const std::string& token : column.tokens)
    if (contains(token, ".")) decimals = std::max(decimals, token.size() - token.find('.') - 1);
  return decimals;
}

Draft empty_draft(const Layout& layout, const Words& names) {
  Draft draft{.layout = layout, .names = names};
  draft.ranges.resize(names.size());
  draft.caps.resize(names.size());
  draft.is_string.resize(names.size());
  return draft;
}

void describe_column(Draft& draft, Slot variable, const Column& column) {
  const std::string& name = draft.names[variable];
  switch (column.kind) {
    case Column::Kind::integer:
      draft.ranges[variable] = range_of_integer(draft.layout, column, variable);
      break;
    case Column::Kind::huge_integer:
      draft.kinds.push_back(bounds_of_huge(name, column));
      break;
    case Column::Kind::real:
      describe_real(draft, name, column);
      break;
    case Column::Kind::string:
      describe_string(draft, variable, column);
      break;
  }
}

Draft draft_of(const Layout& layout, const Columns& columns, const Words& names) {
  Draft draft = empty_draft(layout, names.empty() ? names_for(layout, columns) : names);
  for (Slot variable = 0; variable < columns.size(); ++variable)
    describe_column(draft, variable, columns[variable]);
  return draft;
}

}  // namespace stress::statement::layout
