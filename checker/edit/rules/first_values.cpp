// Local variables of C and C++ that seem to be read before they are set.
#include <fmt/core.h>

#include "edit/rules/rules.hpp"
#include "edit/syntax/types.hpp"

namespace stress::edit {
namespace {

std::size_t after_subscripts(std::size_t name, const Lexemes& tokens) {
  std::size_t at = name + 1;
  while (tokens[at] == "[") at = tokens.skip(at);
  return at;
}

std::optional<std::size_t> first_mention(const Variable& variable, std::size_t at, const Outline& outline) {
  for (const Lexemes& tokens = outline.tokens; at < tokens.size(); ++at) {
    const std::size_t offset = tokens.span(at, at).begin;
    if (offset >= variable.scope.end) break;
    if (tokens[at] == variable.name && outline.variable(variable.name, offset) == &variable) return at;
  }
  return std::nullopt;
}

// Those that suit what is done with the variable here; none if it may be set here.
Words values_for_use(std::size_t name, bool is_narrow, const Lexemes& tokens) {
  const std::size_t sign = after_subscripts(name, tokens);
  if (tokens[sign] == "*=") return {"1"};
  if (is_among(tokens[sign], "+= -= |= ^= ++ --") || is_among(tokens[name - 1], "++ --")) return {"0"};
  bool is_read = is_among(tokens[sign], "< <= > >= == !=") ||
                 is_among(tokens[name - 1], "< <= > >= == != !") ||
                 (tokens[name - 2] == "if" && tokens[sign] == ")");
  if (tokens[sign] == "=") {
    const std::size_t end = tokens.find("; , )", sign, tokens.size());
    for (std::size_t at = sign; at < end; ++at) is_read = is_read || tokens[at] == tokens[name];
  }
  if (!is_read) return {};
  return is_narrow ? Words{"0", "2e9", "-2e9"} : Words{"0", "1e18", "-1e18"};
}

}  // namespace

// These come before all others, since any edit may change the garbage into a value that happens to pass.
void give_first_value(const Spot& spot) {
  const Lexemes& tokens = spot.outline.tokens;
  if (spot.source.dialect() > Dialect::cpp || spot.statement.kind != Statement::Kind::declaration) return;
  const std::string_view declared = spot.source[spot.statement.span];
  if (contains(declared, "<")) return;  // a container starts empty
  for (const auto& [name, variable] : spot.outline.variables) {
    const bool is_plain = variable.type.starts_with(kNumberType) || variable.type.starts_with(kTruthType);
    if (variable.statement != spot.index || !variable.unset_at || !is_plain) continue;
    const std::size_t end = after_subscripts(*variable.unset_at, tokens);
    const auto use = first_mention(variable, end, spot.outline);
    Words values = use ? values_for_use(*use, spot.statement.keyword == "int", tokens) : Words();
    if (!values.empty() && variable.type != kNumberType) values = {variable.type == kTruthType ? "0" : "{0}"};
    const Span declarator = tokens.span(*variable.unset_at, end);
    for (std::size_t i = 0; i < values.size(); ++i) {
      spot.offer(0.1 * static_cast<double>(i),
                 {{declarator, fmt::format("{} = {}", spot.source[declarator], values[i])}});
    }
  }
}

}  // namespace stress::edit
