#include "format/check/token_values.hpp"

namespace stress::format {
namespace {

std::optional<Number> read_real(std::string_view token, std::size_t decimals) {
  const bool is_negative = token.starts_with('-');
  if (is_negative) token.remove_prefix(1);
  const std::size_t point = std::min(token.find('.'), token.size());
  std::string_view fraction = token.substr(std::min(point + 1, token.size()));
  while (fraction.size() > decimals && fraction.back() == '0') fraction.remove_suffix(1);
  if (point == 0 || fraction.size() > decimals || token.ends_with('.')) return std::nullopt;
  const std::string digits =
      std::string(token.substr(0, point)).append(fraction).append(decimals - fraction.size(), '0');
  if (!std::all_of(digits.begin(), digits.end(), is_digit)) return std::nullopt;
  return is_negative ? -Number::from_digits(digits) : Number::from_digits(digits);
}

bool could_come(const Node& node, Cursor& cursor, const Tree& tree) {
  if (node.kind == Node::Kind::literal) return cursor.take() == node.literal;
  const Variable& variable = tree.variables[node.id];
  const std::string_view token = variable.has_spaces ? cursor.take_rest() : cursor.take();
  if (variable.kind == Variable::Kind::string) {
    const auto& alphabet = tree.variables[variable.characters].choices;
    return !token.empty() &&
           std::all_of(token.begin(), token.end(), [&](char c) { return has(alphabet, c); });
  }
  return value_of_token(token, variable, tree).has_value();
}

}  // namespace

std::optional<Number> value_of_token(std::string_view token, const Variable& variable, const Tree& tree) {
  std::optional<Number> value;
  if (variable.kind == Variable::Kind::word) {
    value = tree.code_of(token);
  } else {
    value = variable.decimals == 0 ? Number::read(token) : read_real(token, variable.decimals);
  }
  if (value && !variable.choices.empty() && !(value->is_word() && has(variable.choices, value->word())))
    value.reset();
  return value;
}

std::optional<std::size_t> form_of_line(const Node& forms, const Cursor& cursor, const Tree& tree) {
  std::optional<std::size_t> nearest;
  for (std::size_t form = 0; form < forms.children.size(); ++form) {
    Cursor ahead = cursor;
    const std::vector<Node>& nodes = forms.children[form].children;
    const auto stop = std::find_if(nodes.begin(), nodes.end(), [&](const Node& node) {
      return node.kind == Node::Kind::repetition || !could_come(node, ahead, tree);
    });
    if (stop == nodes.end() ? ahead.at_line_end() : stop->kind == Node::Kind::repetition) return form;
    if (!nearest && stop != nodes.begin()) nearest = form;
  }
  return nearest;
}

}  // namespace stress::format
