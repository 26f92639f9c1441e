#include <span>

#include "code/reader/patterns.hpp"
#include "code/reader/reader.hpp"
#include "format/notation/stated.hpp"

namespace stress::code {

void Reader::read_strictly(const Node& line, std::size_t first) {
  // When something has been read on this line: always, or if one of these holds.
  bool has_begun = first > 0;
  Words if_begun;
  const auto read_space = [&](Words conditions) {
    if (has_begun) return out.add({"inf.readSpace();", ""});
    if (!conditions.empty()) out.add({"if ({}) inf.readSpace();", ""}, join(conditions, " || "));
  };
  for (const Node& item : std::span(line.children).subspan(first)) {
    const int id = value_of(item);
    const bool ends_line = takes_rest(item) && &item == &line.children.back();
    if (!is_list(item)) {
      if (has_begun && ends_line && may_be_empty(item)) {
        out.add({"if (inf.curChar() == ' ') inf.readSpace();", ""});
      } else {
        read_space(if_begun);
      }
      is_literal(item) ? out.add({"inf.readToken({});", ""}, any_of_these({item.literal}))
                       : read_strictly(id, ends_line);
      if (ends_line) return;
    } else if (line.children.size() == 1 && tree.variables[id].is_convex && !variables.is_digits(id)) {
      variables.assign(
          id,
          fmt::format("inf.read{}s({}, {}, \"{}\")", variables.type(id) == "int" ? "Int" : "Long",
                      formulas.count(item.id), take_limits(id), variables.name(id)),
          1);
      repeat(item.id, [&] { settle(id); });
    } else {
      prepare(item.id);
      repeat(item.id, [&] {
        Words conditions = if_begun;
        conditions.push_back(variables.index(item.id) + " > 0");
        read_space(conditions);
        read_strictly(id, false);
      });
    }
    if (is_list(item)) if_begun.push_back(formulas.count(item.id) + " > 0");
    has_begun = has_begun || !may_be_empty(item);
  }
  out.add({"inf.readEoln();", ""});
}

void Reader::read_strictly(int id, bool ends_line) {
  const Variable& variable = tree.variables[id];
  const auto read = [&](std::string_view what, const std::string& limits, std::string_view more = "") {
    variables.assign(id, fmt::format("inf.read{}({}, \"{}\"){}", what, limits, variables.name(id), more));
  };
  if (variable.kind == Variable::Kind::string) {
    const auto [low, high] = checks.take_bounds(variable.length);
    const auto part = [&](const Expression& e) {
      return e.op == Op::constant ? e.number.text()
                                  : fmt::format("\" + to_string({}) + \"", formulas.text(e));
    };
    std::string pattern = literal(class_of(tree.variables[variable.characters].choices));
    pattern.insert(pattern.size() - 1, "{" + part(low) + (low == high ? "" : "," + part(high)) + "}");
    read(ends_line ? "Line" : "Token", pattern);
  } else if (variable.kind == Variable::Kind::word) {
    Words words;
    for (const std::int64_t code : variable.choices) words.push_back(tree.text_of(id, code));
    read("Token", any_of_these(words), variables.is_character(id) ? "[0]" : "");
  } else if (variables.is_digits(id)) {
    read("Token", kAnyInteger);
  } else if (variable.decimals > 0) {
    const auto [low, high] = checks.take_bounds(id);
    read("StrictDouble", fmt::format("{}, {}, 0, {}", real_text(low.number, variable.decimals),
                                     real_text(high.number, variable.decimals), variable.decimals));
  } else {
    read(variables.type(id) == "int" ? "Int" : "Long", take_limits(id));
    if (has_gaps_in_range(id)) checks.require(is_a_choice(id));
  }
  settle(id);
}

// testlib reads unsigned integers under the same names, so one of two wide limits must be a long long.
std::string Reader::take_limits(int id) {
  const auto [low, high] = checks.take_bounds(id);
  const std::string_view limits = variables.type(id) == "int" ? "{}, {}"
                                  : high.op == Op::constant   ? "{}, {}LL"
                                  : low.op == Op::constant    ? "{}LL, {}"
                                                              : "(long long)({}), {}";
  return fmt::format(fmt::runtime(limits), formulas.text(low), formulas.text(high));
}

}  // namespace stress::code
