// Declarations with wider types, and the reading and printing that must follow them.
#include <set>

#include "edit/rules/rules.hpp"

namespace stress::edit {
namespace {

using Names = std::set<std::string_view>;

// The changes of the narrow types among these tokens.
Changes wider_types(Span span, const Outline& outline) {
  const Lexemes tokens(outline.source, span);
  const bool is_java = outline.source.is_java();
  const std::map<std::string_view, const char*> wider{{"int", is_java ? "long" : "long long"},
                                                      {"float", "double"},
                                                      {"Integer", "Long"},
                                                      {"nextInt", "nextLong"},
                                                      {"parseInt", "parseLong"}};
  Changes changes;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const auto found = wider.find(tokens[at]);
    const bool is_wide = is_among(tokens[at - 1], "long short") || outline.aliases.contains(tokens[at]);
    if (found != wider.end() && !is_wide && tokens[at + 1] != "main")
      changes.push_back({tokens.span(at, at), found->second});
  }
  return changes;
}

// What declares types: all of a declaration, and the head of a function.
Span declaring_part(std::size_t index, const Outline& outline) {
  const Statement& statement = outline.statements[index];
  const std::string_view code = outline.source[statement.span];
  if (statement.kind == Statement::Kind::declaration && statement.keyword != "define") return statement.span;
  const bool has_head = statement.kind == Statement::Kind::function || statement.keyword == "for";
  const std::size_t length =
      has_head && !contains(code.substr(0, code.find('{')), "main") ? code.find_first_of("{;") : 0;
  return {statement.span.begin, statement.span.begin + std::min(length, code.size())};
}

bool names_any(const Node& expression, const Names& names) {
  if (expression.kind == Node::Kind::name) return names.contains(expression.symbol);
  const auto operands = std::span(expression.children)
                            .first(expression.kind == Node::Kind::index ? 1 : expression.children.size());
  return std::ranges::any_of(operands, [&](const Node& child) { return names_any(child, names); });
}

// The conversions of a `scanf` or a `printf` whose arguments have become wider.
void follow_format(const Node& call, const Names& names, const Source& source, Changes& changes) {
  if (!is_among(call.function(), "scanf printf") || call.children.size() < 2 || source.is_java()) return;
  const std::string_view format = source[call.children[1].span];
  std::size_t at = 0;
  for (const Node& argument : std::span(call.children).subspan(2)) {
    at = format.find_first_not_of("0123456789.-%", format.find('%', at));
    if (at == std::string_view::npos) return;
    const bool is_narrow = format[at] == 'd' || (format[at] == 'f' && call.function() == "scanf");
    if (is_narrow && names_any(argument, names))
      changes.push_back({source.span_of(format.substr(at, 1)), format[at] == 'd' ? "lld" : "lf"});
  }
}

Changes widened(const std::vector<std::size_t>& declarations, const Outline& outline) {
  Changes changes;
  Names names;
  for (const std::size_t index : declarations) {
    const Changes own = wider_types(declaring_part(index, outline), outline);
    changes = combined(changes, own).value_or(changes);
    for (const auto& [name, variable] : outline.variables) {
      if (!own.empty() && variable.statement == index) names.insert(name);
    }
  }
  Changes formats;
  for (const Statement& statement : outline.statements) {
    for (const Expression& expression : statement.expressions)
      expression.node.for_each(
          [&](const Node& node) { follow_format(node, names, outline.source, formats); });
  }
  return combined(changes, formats).value_or(changes);
}

// Something that is a product, or that grows.
bool declares_total(const Spot& spot) {
  const Lexemes& tokens = spot.outline.tokens;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const std::size_t after = tokens[at + 1] == "[" ? tokens.skip(at + 1) : at + 1;
    const Variable* const variable = is_among(tokens[after], "+= *= * ++")
                                         ? spot.outline.variable(tokens[at], tokens.span(at, at).begin)
                                         : nullptr;
    if (variable != nullptr && variable->statement == spot.index) return true;
  }
  return spot.statement.kind == Statement::Kind::declaration &&
         contains(spot.source[spot.statement.span], "*");
}

// Java's must stay narrow.
bool declares_subscript(const Spot& spot) {
  const Lexemes& tokens = spot.outline.tokens;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (tokens[at] != "[" || tokens[at + 2] == "[" || tokens[at + 2] == ".") continue;
    const Variable* const variable = spot.outline.variable(tokens[at + 1], tokens.span(at, at).begin);
    if (variable != nullptr && variable->statement == spot.index) return true;
  }
  return false;
}

}  // namespace

void widen_declaration(const Spot& spot) {
  if (spot.source.is_python()) return;
  const Span declaring = declaring_part(spot.index, spot.outline);
  const bool is_real = contains(spot.source[declaring], "float");
  if (declaring.is_empty() || (!spot.clues.has_large_numbers && !is_real)) return;
  if (spot.source.is_java() && declares_subscript(spot)) return;
  const bool is_counter = spot.statement.keyword == "for";
  if (Changes changes = widened({spot.index}, spot.outline); !changes.empty())
    spot.offer((spot.declares_for_clue() ? 1.2
                : declares_total(spot)   ? 1.5
                                         : 2.5) +
                   (is_counter ? 2 : 0),
               std::move(changes));
}

std::optional<Edit> widen_everything(const Outline& outline, const Clues& clues,
                                     const std::vector<bool>& ran) {
  if (outline.source.dialect() > Dialect::cpp || !clues.has_large_numbers) return std::nullopt;
  Edit edit{"a wider type", 3};
  for (std::size_t index = 0; index < ran.size(); ++index) {
    if (ran[index] && !wider_types(declaring_part(index, outline), outline).empty())
      edit.statements.push_back(index);
  }
  edit.changes = widened(edit.statements, outline);
  return edit.changes.empty() ? std::nullopt : std::optional(std::move(edit));
}

}  // namespace stress::edit
