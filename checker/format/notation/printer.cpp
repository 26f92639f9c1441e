#include "format/notation/printer.hpp"

#include <fmt/core.h>

#include "format/notation/tokens.hpp"

namespace stress::format {
namespace {

std::string print_line(const Node& node, const Tree& tree) {
  if (node.is_blank()) return node.kind == Node::Kind::gap ? "blank between" : "blank";
  Words parts;
  for (const Node& child : node.children) parts.push_back(print_line(child, tree));
  switch (node.kind) {
    case Node::Kind::value:
      return tree.variables[node.id].name;
    case Node::Kind::literal:
      return Number::read(node.literal) ? node.literal : in_quotes(node.literal);
    case Node::Kind::repetition:
      return fmt::format("{}[{}]", parts[0], tree.scopes[node.id].count_source.text);
    default:
      return join(parts, node.kind == Node::Kind::forms ? " | " : " ");
  }
}

std::string print_heading(const Scope& scope, bool is_one_line, const Tree& tree) {
  const char* word = scope.kind == Scope::Kind::cases ? "cases" : is_one_line ? "lines" : "times";
  const std::string ending = scope.sentinel.empty() ? "end" : in_quotes(join(scope.sentinel, " "));
  return fmt::format("{}{}:",
                     scope.repeats == kNone ? fmt::format("{} {}", scope.count_source.text, word)
                                            : fmt::format("{} until {}", word, ending),
                     scope.counter == kNone ? "" : " with " + tree.variables[scope.counter].name);
}

void print_block(const Node& block, const std::string& indent, const Tree& tree, std::string& text) {
  for (const Node& node : block.children) {
    if (node.kind != Node::Kind::repetition) {
      text += indent + print_line(node, tree) + '\n';
      continue;
    }
    const Scope& scope = tree.scopes[node.id];
    const bool is_one_line = node.children.size() == 1 && node.children[0].kind != Node::Kind::repetition;
    text += indent + print_heading(scope, is_one_line, tree);
    if (scope.kind == Scope::Kind::cases) {
      const bool is_last = &node == &block.children.back();
      text += is_last ? "\n" : " {\n";
      print_block(node, is_last ? indent : indent + "  ", tree, text);
      if (!is_last) text += indent + "}\n";
    } else {
      text += is_one_line ? " " : "\n";
      print_block(node, is_one_line ? "" : indent + "  ", tree, text);
    }
  }
}

}  // namespace

std::string print_notation(const Tree& tree) {
  std::string text;
  print_block(tree.layout, "", tree, text);
  for (const Source& constraint : tree.constraints) {
    if (!constraint.text.empty()) text += constraint.text + '\n';
  }
  return text;
}

}  // namespace stress::format
