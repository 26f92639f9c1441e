#include "statement/samples/columns.hpp"

namespace stress::statement::layout {
bool is_decimal(std::string_view token) {
  const std::size_t point = token.find('.');
  if (point == std::string_view::npos) return is_integer(token);
  const std::string_view whole = token.substr(0, point);
  const std::string_view part = token.substr(point + 1);
  return (whole == "-0" || integer_in(whole)) && !part.empty() && std::ranges::all_of(part, is_digit);
}

namespace {

std::optional<Slot> giver_of_length(const Columns& columns, Slot string) {
  // The latest first: a grid's width follows its height.
  for (Slot giver = string; giver-- > 0;) {
    const auto agrees = [&](const Reading& reading) {
      return std::ranges::all_of(reading.tokens, [&](const std::string& token) {
        return reading.scope[giver] == static_cast<Integer>(token.size());
      });
    };
    if (columns[giver].kind == Column::Kind::integer && std::ranges::all_of(columns[string].readings, agrees))
      return giver;
  }
  return std::nullopt;
}

Column::Kind kind_of(const Column& column, const Columns& columns) {
  const auto all = [&](auto test) { return std::ranges::all_of(column.tokens, test); };
  const std::size_t longest = std::ranges::max(column.tokens, {}, &std::string::size).size();
  const bool is_binary =
      all([](const std::string& token) { return token.find_first_not_of("01") == token.npos; });
  const bool is_round = all([](const std::string& token) { return std::ranges::count(token, '1') <= 2; });
  const bool is_measured = column.length && columns[*column.length].step != column.step;
  const bool spells_digits = (is_measured && longest >= 3) || (is_binary && !is_round && longest >= 5);
  const bool has_points =
      all([](const std::string& token) { return is_decimal(token) && contains(token, "."); });
  if (spells_digits && !column.is_count && !has_points) return Column::Kind::string;
  if (all([](const std::string& token) { return integer_in(token).has_value(); }))
    return Column::Kind::integer;
  if (all(is_integer)) return Column::Kind::huge_integer;
  return all(is_decimal) ? Column::Kind::real : Column::Kind::string;
}

}  // namespace

std::string with_tokens(SampleLines sample, const std::vector<Reading>& readings) {
  for (const Reading& reading : readings) {
    Words& line = sample[reading.line].tokens;
    std::ranges::copy(reading.tokens, line.begin() + static_cast<std::ptrdiff_t>(reading.column));
  }
  std::string text;
  for (const Line& line : sample) text += join(line.tokens, " ") + '\n';
  return text;
}

std::optional<Columns> columns_of(const Layout& layout, const std::vector<SampleLines>& samples) {
  Columns columns(layout.variables);
  for (std::size_t at = 0; at < layout.steps.size(); ++at) {
    for (const Form& form : layout.steps[at].forms) {
      for (const Field& field : form.fields) {
        Column& column = columns[field.variable];
        column.step = at;
        column.is_list = field.length.has_value();
        column.is_repeated = layout.steps[at].repeat != Step::Repeat::once;
        column.is_count = layout.counts_with(field.variable);
      }
    }
  }
  for (std::size_t at = 0; at < samples.size(); ++at) {
    std::vector<Reading> readings;
    const std::optional<Stop> stop = follow(layout, samples[at], &readings);
    if (!stop || stop->line != samples[at].size()) return std::nullopt;
    for (Reading& reading : readings) {
      Column& column = columns[reading.variable];
      append(column.tokens, reading.tokens);
      column.samples.push_back(at);
      column.readings.push_back(std::move(reading));
    }
  }
  for (Slot variable = 0; variable < columns.size(); ++variable) {
    Column& column = columns[variable];
    if (column.tokens.empty()) continue;
    column.length = giver_of_length(columns, variable);
    column.kind = kind_of(column, columns);
    const bool is_letter = std::ranges::all_of(column.tokens, [](auto& token) { return token.size() == 1; });
    if (column.kind != Column::Kind::string || is_letter) column.length.reset();
    if (column.length) columns[*column.length].is_count = true;
    if (column.kind != Column::Kind::integer) continue;
    for (const std::string& token : column.tokens) column.values.push_back(*integer_in(token));
  }
  return columns;
}

}  // namespace stress::statement::layout
