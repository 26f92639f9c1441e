#include "statement/samples/completion.hpp"

#include <fmt/core.h>

#include <map>

#include "statement/samples/domains.hpp"
#include "statement/samples/properties.hpp"

namespace stress::statement::layout {
namespace {

constexpr Integer kDefaultSpan = 9;
constexpr Integer kLeastSpan = 3;
constexpr std::size_t kTellingValues = 3;

// Whether the name stands in the line, and not as in `|name|`.
bool speaks_of(std::string_view line, const std::string& name) {
  const auto spells = [&](std::size_t at) {
    return at < line.size() && (is_alphanumeric(line[at]) || contains("_|", line.substr(at, 1)));
  };
  for (std::size_t at = line.find(name); at != std::string_view::npos; at = line.find(name, at + 1)) {
    if (!spells(at - 1) && !spells(at + name.size())) return true;
  }
  return false;
}

bool declares(const Words& rules, const std::string& name, std::string_view kind) {
  return std::ranges::any_of(rules, [&](std::string_view rule) {
    const std::size_t at = rule.find(kind);
    const std::size_t start = rule.rfind(':', at) + 1;
    return at != std::string_view::npos && speaks_of(rule.substr(start, at - start), name);
  });
}

Draft draft_of_column(const Layout& layout, const Words& names, Slot slot, const Column& column) {
  Draft draft = empty_draft(layout, names);
  describe_column(draft, slot, column);
  return draft;
}

}  // namespace

Completion::Completion(const Layout& layout, const Naming& naming, Columns columns)
    : layout_(layout), naming_(naming), columns_(std::move(columns)) {
  for (Slot slot = 0; slot < columns_.size(); ++slot) {
    const Column& column = columns_[slot];
    Column& first = columns_[*slot_of(naming.of_slots[slot])];
    if (&first == &column || column.tokens.empty()) continue;
    first.kind = first.tokens.empty() ? column.kind : std::max(first.kind, column.kind);
    append(first.tokens, column.tokens);
    first.values.insert(first.values.end(), column.values.begin(), column.values.end());
  }
}

Supplements Completion::kinds(const Words& rules) const {
  Supplements found;
  for (const Variable& variable : naming_.names.variables) {
    const std::string& name = variable.name;
    if (declares(rules, name, " is a string of") || declares(rules, name, " is one of") ||
        declares(rules, name, " is real") || declares(rules, name, " is balanced"))
      continue;
    const Slot slot = *slot_of(name);
    const Field& field = *layout_.fields()[slot];
    Column column = columns_[slot];
    const bool is_seen = !column.tokens.empty();
    const bool is_bounded = std::ranges::any_of(rules, [&](const std::string& rule) {
      return contains(rule, "<") && !contains(rule, "count(") && speaks_of(rule, name);
    });
    const bool is_measured =
        field.characters || std::ranges::any_of(rules, [&](const std::string& rule) {
          return contains(rule, '|' + name + '|') || contains(rule, "count(" + name + ',');
        });
    const bool looks_text = is_seen && column.kind == Column::Kind::string;
    if (field.characters || !std::ranges::all_of(column.tokens, is_decimal) ||
        ((variable.is_text || looks_text) && !is_bounded)) {
      column.kind = Column::Kind::string;
      const Words lines = !is_seen      ? Words{name + " is a string of a-z"}
                          : is_measured ? Words{name + " is a string of " + alphabet_of(column)}
                                        : draft_of_column(layout_, naming_.of_slots, slot, column).kinds;
      for (const std::string& line : lines)
        found.push_back({line, name, Supplement::Gives::characters, is_seen});
    } else if (variable.is_real || (is_seen && column.kind == Column::Kind::real)) {
      found.push_back(
          {fmt::format("{} is real with {} decimals", name, std::max<std::size_t>(decimals_of(column), 1)),
           name, Supplement::Gives::decimals, is_seen});
    }
  }
  return found;
}

std::optional<Supplement> Completion::bounds(const format::Unbounded& unbounded, const Words& rules) const {
  const std::string name = replace_all(unbounded.name, "|", "");
  const std::optional<Slot> slot = slot_of(name);
  if (!slot) return std::nullopt;
  Column column = columns_[*slot];
  const bool is_seen = !column.tokens.empty();
  const bool is_length = name != unbounded.name;
  if (is_length && column.length) {
    const std::string& length = naming_.of_slots[*column.length];
    const bool is_told = std::ranges::find(naming_.names.variables, length, &Variable::name)->is_length;
    return Supplement{.line = unbounded.name + " = " + length, .name = unbounded.name, .is_told = is_told};
  }
  if (is_length) {
    for (std::string& token : column.tokens) token = std::to_string(token.size());
  }
  std::vector<Integer> values;
  for (const std::string& token : column.tokens) {
    const std::optional<Integer> whole = integer_in(token.substr(0, token.find('.')));
    if (!whole && !is_decimal(token) && !is_integer(token)) return std::nullopt;
    if (!whole && !token.starts_with("-0")) return Supplement{bounds_of_huge(name, column), name};
    values.push_back(whole.value_or(0));
    if (contains(token, ".")) values.push_back(values.back() + (token[0] == '-' ? -1 : 1));
  }
  Integer least = is_seen ? std::min<Integer>(std::ranges::min(values), 1)
                          : std::min<Integer>(integer_in(unbounded.upper).value_or(1), 1);
  if (const auto lower = integer_in(unbounded.lower)) least = *lower;
  // Several values show where a range ends, and one length that recurs is the only one.
  const bool is_shown = is_seen && !column.is_count &&
                        (is_length ? std::ranges::count(values, values[0]) == std::ssize(values) &&
                                         (values.size() >= kTellingValues || values[0] == 1)
                                   : values.size() >= kTellingValues && std::ranges::max(values) > least);
  if (is_shown && is_length && unbounded.lower.empty()) least = values[0];
  const Integer span = is_shown ? 0 : column.is_count || is_length || !is_seen ? kDefaultSpan : kLeastSpan;
  const Integer greatest = std::max(is_seen ? std::ranges::max(values) : least, least + span);
  std::string line = unbounded.name;
  if (unbounded.lower.empty()) line = fmt::format("{} <= {}", least, line);
  // Once they have a least value, a limit on their sum gives a greatest.
  const bool is_summed = unbounded.lower.empty() && std::ranges::any_of(rules, [&](const std::string& rule) {
                           return contains(rule, "sum " + unbounded.name + ' ');
                         });
  const std::optional<Slot> count = is_shown && !is_length && least >= 0 ? count_above(*slot) : std::nullopt;
  if (unbounded.upper.empty() && !is_summed)
    line += " <= " + (count ? naming_.of_slots[*count] : std::to_string(greatest));
  return Supplement{line, unbounded.name, Supplement::Gives::bounds, is_seen};
}

Supplements Completion::least_counts(const format::Format& format, const Words& rules) const {
  Supplements found;
  for (const format::Dimension& dimension : format.dimensions()) {
    const std::optional<Slot> slot = slot_of(dimension.name);
    if (!slot || !dimension.is_length || dimension.lower != "0" || dimension.upper == "0" ||
        has(columns_[*slot].values, 0))
      continue;
    const auto bounds_below = [&](std::string_view rule) {
      const std::size_t less = rule.find('<');
      const std::size_t more = rule.rfind('>');
      return (less != std::string_view::npos && speaks_of(rule.substr(less), dimension.name)) ||
             (more != std::string_view::npos && speaks_of(rule.substr(0, more), dimension.name));
    };
    if (std::ranges::none_of(rules, bounds_below))
      found.push_back({"1 <= " + dimension.name, dimension.name, Supplement::Gives::bounds,
                       !columns_[*slot].tokens.empty()});
  }
  return found;
}

Words Completion::shared_rules(const Words& samples, const Supplements& unbounded) const {
  const Words& names = naming_.of_slots;
  const auto is_plain = [&](const Column& column) {
    return !column.tokens.empty() && std::ranges::count(names, names[&column - columns_.data()]) == 1;
  };
  if (!std::ranges::all_of(columns_, is_plain)) return {};
  Draft draft = draft_of(layout_, columns_, names);
  add_shared_properties(draft, columns_, samples);
  Words rules;
  for (Slot slot = 0; slot < names.size(); ++slot) {
    const bool is_unbounded = std::ranges::count(unbounded, names[slot], &Supplement::name) > 0;
    const bool is_end = columns_[slot].is_repeated && !columns_[slot].is_list &&
                        std::ranges::count(draft.caps, draft.caps[slot]) > 1;
    if (draft.caps[slot] && (is_unbounded || is_end)) rules.push_back(draft.bounds_of(slot));
    if (draft.is_string[slot] && draft.ranges[slot] &&
        (std::ranges::count(unbounded, '|' + names[slot] + '|', &Supplement::name) > 0 ||
         (columns_[slot].tokens.size() >= kTellingValues &&
          draft.ranges[slot]->least == draft.ranges[slot]->greatest)))
      rules.push_back(draft.bounds_of(slot));
    if (const std::optional<Slot> length = columns_[slot].length)
      rules.push_back(fmt::format("|{}| = {}", names[slot], names[*length]));
    if (!is_unbounded) continue;
    std::ranges::copy_if(draft.limits, std::back_inserter(rules),
                         [&](const std::string& limit) { return limit.starts_with(names[slot] + ' '); });
  }
  if (!draft.limits.empty() && draft.limits[0].starts_with("repeats")) rules.push_back(draft.limits[0]);
  append(rules, draft.joined_properties());
  return rules;
}

std::optional<Slot> Completion::count_above(Slot slot) const {
  const Column& column = columns_[slot];
  if (column.kind != Column::Kind::integer ||
      std::ranges::count(naming_.of_slots, naming_.of_slots[slot]) > 1 ||
      std::ranges::max(column.values) <= 2)
    return std::nullopt;
  for (Slot count = 0; count < slot; ++count) {
    const auto is_within = [&](const Reading& reading) {
      return std::ranges::all_of(reading.tokens, [&](const std::string& token) {
        return integer_in(token) <= reading.scope[count];
      });
    };
    if ((count == 0 || columns_[count].is_count) && !layout_.counts_cases(count) &&
        std::ranges::all_of(column.readings, is_within))
      return count;
  }
  return std::nullopt;
}

std::optional<Slot> Completion::slot_of(std::string_view name) const {
  const auto found = std::ranges::find(naming_.of_slots, name);
  return found == naming_.of_slots.end() ? std::nullopt
                                         : std::optional<Slot>(found - naming_.of_slots.begin());
}

Words doubts_about(const Supplements& supplements) {
  std::map<std::pair<Supplement::Gives, bool>, Words> names;
  for (const Supplement& supplement : supplements) {
    if (supplement.is_told) continue;
    Words& alike = names[{supplement.gives, supplement.is_seen}];
    if (!has(alike, '`' + supplement.name + '`')) alike.push_back('`' + supplement.name + '`');
  }
  Words doubts;
  for (const auto& [kind, alike] : names) {
    const char* const what = kind.first == Supplement::Gives::bounds       ? "bounds"
                             : kind.first == Supplement::Gives::characters ? "characters"
                                                                           : "decimals";
    doubts.push_back(fmt::format("the {} of {} {}", what, join(alike, ", "),
                                 kind.second ? "come from the samples" : "are assumed"));
  }
  return doubts;
}

}  // namespace stress::statement::layout
