#include "format/notation/underscores.hpp"

#include "format/notation/tokens.hpp"

namespace stress::format {

std::string with_subscripts(const Source& constraint, const Tree& tree) {
  const Tokens tokens(constraint);
  const bool has_property = tokens.find("is").has_value();
  std::string text;
  std::size_t copied = 0;
  for (const Token& token : tokens.all()) {
    if (token.is("is")) break;
    const std::size_t mark = token.text.rfind('_');
    if (token.kind != Token::Kind::name || mark == std::string::npos || tree.find(token.text) != kNone)
      continue;
    const std::string name = token.text.substr(0, mark);
    const std::string subscript = token.text.substr(mark + 1);
    const int list = tree.find(name);
    if (list == kNone || tree.variables[list].kind == Variable::Kind::string ||
        tree.scope_of(list) == tree.case_of(tree.scope_of(list)))
      continue;
    const bool is_position = to_number<int>(subscript) || tree.find(subscript) != kNone;
    if (!is_position && subscript.size() != 1) continue;
    text += constraint.text.substr(copied, token.begin - copied) + name;
    if (is_position || !has_property) text += "[" + subscript + "]";
    copied = token.end;
  }
  return text + constraint.text.substr(copied);
}

}  // namespace stress::format
