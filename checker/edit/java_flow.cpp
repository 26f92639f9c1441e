#include "edit/java_flow.hpp"

#include <fmt/core.h>

#include <set>

#include "edit/syntax/types.hpp"

namespace stress::edit {
namespace {

// A lambda or an inner class can use only a variable that is set once.
bool may_be_captured(const Variable& variable, const Source& source) {
  const std::string_view code = source[variable.scope];
  return contains(code, "->") || contains(code, "public ") || contains(code, "class ");
}

std::string_view blank_value(const Variable& variable, std::string_view declaration) {
  const auto is_primitive = [](const Token& token) {
    return is_among(token.text, "int long short byte char float double boolean");
  };
  if (contains(variable.type, "[]") || std::ranges::none_of(tokenize(declaration), is_primitive))
    return "null";
  return variable.type == kTruthType ? "false" : "0";
}

}  // namespace

Changes proofs_of_flow(const Outline& outline) {
  const Source& source = outline.source;
  std::map<std::size_t, Change> changes;
  const auto replace = [&](std::string_view token, std::string text) {
    changes[source.span_of(token).begin] = {source.span_of(token), std::move(text)};
  };
  for (const auto& [name, variable] : outline.variables) {
    if (!variable.unset_at || outline.statements[variable.statement].kind != Statement::Kind::declaration)
      continue;
    const Statement& statement = outline.statements[variable.statement];
    const bool is_local = statement.function != kNoStatement;
    if (is_local && (may_be_captured(variable, source) || outline.tokens[*variable.unset_at + 1] == "["))
      continue;
    const std::string_view type = source[{statement.span.begin, source.span_of(name).begin}];
    for (const Token& token : tokenize(type)) {
      if (token == "final") replace(token.text, "");
    }
    if (is_local) replace(name, fmt::format("{} = {}", name, blank_value(variable, type)));
  }
  std::set<std::size_t> methods;  // that return a value
  for (const Statement& statement : outline.statements) {
    if (statement.keyword == "return" && !statement.expressions.empty() &&
        statement.function != kNoStatement && outline.statements[statement.function].parent == kNoStatement)
      methods.insert(statement.function);
  }
  for (const std::size_t method : methods) {
    const Lexemes tokens(source, outline.statements[method].span);
    if (tokens[tokens.size() - 1] != "}") continue;
    replace(tokens[tokens.find("{", 0, tokens.size() - 1)], "{ if (true) {");
    replace(tokens[tokens.size() - 1], "} throw new java.lang.Error(); }");
  }
  Changes sorted;
  for (auto& [offset, change] : changes) sorted.push_back(std::move(change));
  return sorted;
}

}  // namespace stress::edit
