#include "format/check/causes.hpp"

#include <fmt/core.h>

namespace stress::format {
namespace {

constexpr std::size_t kMostNamed = 4;
constexpr std::size_t kLongestShown = 40;

std::string name_of(const Expression& part, const Tree& tree, const Values& values) {
  const auto holds_it = [&](const Variable& string) {
    return part.op == Op::element && string.characters == part.id;
  };
  const auto string = std::find_if(tree.variables.begin(), tree.variables.end(), holds_it);
  std::string name = (string != tree.variables.end() ? *string : tree.variables[part.id]).name;
  for (const Expression& subscript : part.operands)
    name += fmt::format("[{}]", values.evaluate(subscript)->text());
  return name;
}

std::string phrase_of(const Expression& part, const Number& value, const Tree& tree, const Values& values) {
  if (part.op != Op::sum)
    return fmt::format("{} is {}", name_of(part, tree, values), shortened(tree.text_of(part.id, value)));
  const Expression& term = tree.sums[part.id].term;
  const int decimals = term.op == Op::variable ? tree.variables[term.id].decimals : 0;
  return fmt::format("the {} is {}", term.is_truth() ? "count" : "sum", shortened(value.text(decimals)));
}

}  // namespace

std::string shortened(std::string_view token) {
  return token.size() <= kLongestShown ? std::string(token)
                                       : std::string(token.substr(0, kLongestShown)) + "...";
}

std::string describe_values(const Expression& truth, const Tree& tree, const Values& values) {
  Words phrases;
  visit(truth, [&](const Expression& part) {
    const bool is_value = part.op == Op::variable || part.op == Op::element || part.op == Op::sum;
    const auto value = is_value ? values.evaluate(part) : std::nullopt;
    if (!value || phrases.size() == kMostNamed) return;
    if (std::string phrase = phrase_of(part, *value, tree, values); !has(phrases, phrase))
      phrases.push_back(std::move(phrase));
  });
  return join(phrases, " and ");
}

std::string describe_turn(const Property& property, const Tree& tree, const Values& values) {
  Words phrases;
  for (const int member : property.members)
    phrases.push_back(describe_values(reference(member), tree, values));
  return join(phrases, " and ") + (property.kind <= Property::Kind::counted ? " again" : "");
}

std::string describe_lack(const Property& property, const PropertyTracker& tracker) {
  if (property.kind == Property::Kind::counted) return "a value occurs too seldom";
  if (property.kind == Property::Kind::balanced) return "a bracket is left open";
  if (property.kind == Property::Kind::acyclic) return "the edges make a cycle";
  return fmt::format("the graph has {} parts", shortened(tracker.components().text()));
}

}  // namespace stress::format
