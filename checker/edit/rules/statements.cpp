#include <fmt/core.h>

#include "edit/rules/rules.hpp"
#include "edit/syntax/types.hpp"

namespace stress::edit {
namespace {

using Kind = Statement::Kind;

constexpr std::size_t kLongestMoved = 400;

// Whether it is whole without its neighbours, and nothing in the language needs it to be where it is.
bool is_free(const Statement& statement, const Outline& outline) {
  const auto continues = [](const Statement& each) {
    return is_among(each.keyword, "elif else except finally");
  };
  if (statement.kind == Kind::declaration || statement.kind > Kind::loop || continues(statement))
    return false;
  if (statement.next != kNoStatement && continues(outline.statements[statement.next])) return false;
  if (statement.span.end - statement.span.begin > kLongestMoved) return false;
  if (!outline.source.is_java() || statement.expressions.empty()) return true;
  const Node& effect = statement.expressions[0].node;
  const Variable* const assigned =
      effect.is_binary("=") ? outline.variable(effect.children[0].symbol, effect.span.begin) : nullptr;
  const bool gives_first_value = assigned != nullptr && assigned->initial.empty() &&
                                 assigned->statement != kNoStatement &&
                                 outline.statements[assigned->statement].function != kNoStatement;
  return statement.keyword != "return" && !gives_first_value;
}

// Whether the names that it takes from outside mean the same at an offset.
bool fits_at(const Statement& statement, std::size_t offset, const Outline& outline) {
  const Source& source = outline.source;
  return source.is_python() || std::ranges::all_of(tokenize(source[statement.span]), [&](const Token& token) {
           const Variable* const variable = outline.variable(token.text, source.span_of(token.text).begin);
           return variable == nullptr || variable->scope.begin > statement.span.begin ||
                  outline.variable(token.text, offset) == variable;
         });
}

bool jumps(const Statement& statement) { return is_among(statement.keyword, "return break continue throw"); }

std::string ended(std::string_view code, const Source& source) {
  return fmt::format("{}{}", code, source.is_python() ? "" : ";");
}

std::string reindented(const Statement& statement, const Statement& beside, const Source& source) {
  return replace_all(source[statement.span], fmt::format("\n{}", source.indent_at(statement.span.begin)),
                     fmt::format("\n{}", source.indent_at(beside.span.begin)));
}

std::string gap_at(const Statement& statement, const Source& source) {
  return source.starts_line(statement.span.begin)
             ? fmt::format("\n{}", source.indent_at(statement.span.begin))
             : " ";
}

Change put_before(const Statement& statement, const std::string& code, const Source& source) {
  return {{statement.span.begin, statement.span.begin}, code + gap_at(statement, source)};
}

Change put_after(const Statement& statement, const std::string& code, const Source& source) {
  return {{statement.span.end, statement.span.end}, gap_at(statement, source) + code};
}

Change removal_of(const Statement& statement, const Source& source) {
  const bool is_alone = statement.previous == kNoStatement && statement.next == kNoStatement;
  if (source.is_python()) return {statement.span, is_alone || !statement.is_in_block ? "pass" : ""};
  return {statement.span, statement.is_in_block ? "" : "{}"};
}

// The first or the last statement of a body; null if it has none, or they are not in a block.
const Statement* end_of_body(std::size_t owner, bool is_last, const Outline& outline) {
  const Statement* found = nullptr;
  for (std::size_t each = owner + 1; each < outline.statements.size(); ++each) {
    const Statement& statement = outline.statements[each];
    if (!outline.statements[owner].span.holds(statement.span)) break;
    if (statement.parent == owner && (is_last || found == nullptr)) found = &statement;
  }
  return found != nullptr && found->is_in_block ? found : nullptr;
}

bool is_in_loop(const Statement& statement, const Outline& outline) {
  if (statement.parent == kNoStatement || statement.parent == statement.function) return false;
  const Statement& parent = outline.statements[statement.parent];
  return parent.kind == Kind::loop || is_in_loop(parent, outline);
}

bool mentions(const Statement& statement, std::string_view name, const Source& source) {
  return has(tokenize(source[statement.span], source.is_python() ? Comments::hashes : Comments::slashes),
             name);
}

Words resets_of(const Variable& variable, const Outline& outline) {
  const Source& source = outline.source;
  const std::string_view name = variable.name;
  const std::string_view first =
      variable.type == kTruthType && variable.initial.empty() ? "false" : variable.initial;
  Words resets;
  if (!first.empty() && !first.starts_with("{") && !contains(first, "input") && !contains(first, ".next"))
    resets.push_back(fmt::format("{} = {}", name, first));
  if (variable.type == kNumberType) resets.push_back(fmt::format("{} = 0", name));
  if (variable.type == kNumberType || variable.type == kTruthType || source.is_python()) return resets;
  if (source.dialect() != Dialect::c) resets.push_back(fmt::format("{}.clear()", name));
  if (!variable.type.ends_with("[]")) return resets;
  const std::string_view declared = source[outline.statements[variable.statement].span];
  if (source.is_java()) resets.push_back(fmt::format("java.util.Arrays.fill({}, 0)", name));
  if (!source.is_java() && contains(declared, "[") && !contains(declared, "<"))
    resets.push_back(fmt::format("memset({0}, 0, sizeof {0})", name));
  if (source.dialect() == Dialect::cpp) {
    resets.push_back(variable.type.ends_with("[][]")
                         ? fmt::format("for (auto& row : {}) row.clear()", name)
                         : fmt::format("std::fill({0}.begin(), {0}.end(), 0)", name));
  }
  return resets;
}

}  // namespace

void drop_statement(const Spot& spot) {
  if (is_free(spot.statement, spot.outline))
    spot.offer(spot.statement.kind == Kind::simple ? 2.3 : 3.3, {removal_of(spot.statement, spot.source)});
}

void move_statement(const Spot& spot) {
  const Statement& statement = spot.statement;
  const auto& all = spot.outline.statements;
  if (!is_free(statement, spot.outline) || !statement.is_in_block) return;
  const auto move = [&](double cost, const auto put, const Statement* beside) {
    if (beside == nullptr || !beside->is_in_block) return;
    Change added = put(*beside, reindented(statement, *beside, spot.source), spot.source);
    if (jumps(*beside) && added.span.begin == beside->span.end) return;
    if (fits_at(statement, added.span.begin, spot.outline))
      spot.offer(cost, {removal_of(statement, spot.source), std::move(added)});
  };
  if (statement.next != kNoStatement) move(3.5, put_after, &all[statement.next]);
  if (statement.previous != kNoStatement) {
    move(3.6, put_before, &all[statement.previous]);
    if (all[statement.previous].kind <= Kind::loop)
      move(3.2, put_after, end_of_body(statement.previous, true, spot.outline));
  }
  if (statement.next != kNoStatement && all[statement.next].kind <= Kind::loop)
    move(3.6, put_before, end_of_body(statement.next, false, spot.outline));
  if (statement.parent == kNoStatement || all[statement.parent].kind > Kind::loop) return;
  move(statement.next == kNoStatement ? 3 : 4.5, put_after, &all[statement.parent]);
  move(statement.previous == kNoStatement ? 3.6 : 5, put_before, &all[statement.parent]);
}

void change_keyword(const Spot& spot) {
  const Statement& statement = spot.statement;
  const auto offer = [&](double cost, std::string_view word) {
    spot.offer(cost, {{spot.source.span_of(statement.keyword), std::string(word)}});
  };
  const bool is_python = spot.source.is_python();
  if (statement.keyword == "if" && !statement.has_else) offer(3, "while");
  if (statement.keyword == "while") offer(3.5, "if");
  if (statement.keyword == "elif") offer(2.8, "if");
  if (statement.keyword == "break") offer(2.5, "continue");
  if (statement.keyword == "continue") offer(2.5, "break");
  if (statement.keyword == "return" && is_in_loop(statement, spot.outline))
    for (const char* jump : {"continue", "break"})
      spot.offer(3.5, {{statement.span, ended(jump, spot.source)}});
  if (is_python && statement.function != kNoStatement && contains(spot.source[statement.span], "exit(") &&
      statement.kind == Kind::simple)
    spot.offer(2.5, {{statement.span, "return"}});
  if (!statement.otherwise.is_empty()) spot.offer(2.8, {{statement.otherwise, ""}});
  const bool follows_branch = statement.previous != kNoStatement &&
                              is_among(spot.outline.statements[statement.previous].keyword, "if elif");
  if (statement.keyword != "if" || !follows_branch) return;
  // All of both statements, so that the change lies in none of them alone.
  const Span both{spot.outline.statements[statement.previous].span.begin, statement.span.begin};
  if (is_python) offer(2.8, "elif");
  if (!is_python) spot.offer(4, {{both, fmt::format("{}else ", spot.source[both])}});
}

void guard_statement(const Spot& spot) {
  const Statement& statement = spot.statement;
  const bool is_python = spot.source.is_python();
  if (statement.kind != Kind::simple || !is_free(statement, spot.outline) ||
      (is_python && !statement.is_in_block))
    return;
  for (const Piece& condition : spot.nearby.conditions) {
    const std::string head =
        is_python ? fmt::format("if {}: ", condition.text) : fmt::format("if ({}) ", condition.text);
    spot.offer(5.6 + condition.cost, {{statement.span, head + std::string(spot.source[statement.span])}});
  }
}

void leave_loop(const Spot& spot) {
  const Statement& statement = spot.statement;
  const Source& source = spot.source;
  if (!statement.is_in_block || statement.next != kNoStatement || statement.parent == kNoStatement ||
      spot.outline.statements[statement.parent].kind != Kind::branch || jumps(statement))
    return;
  Words exits = source.is_python() ? Words{"exit()"} : source.is_java() ? Words() : Words{"return 0"};
  if (statement.function != kNoStatement && source.dialect() != Dialect::c) exits.emplace_back("return");
  if (is_in_loop(statement, spot.outline)) exits.insert(exits.begin(), {"break", "continue"});
  for (const std::string& exit : exits) spot.offer(3, {put_after(statement, ended(exit, source), source)});
}

// At the start of a loop's body or a function's, of what it uses but does not declare.
void reset_variable(const Spot& spot) {
  const Statement& statement = spot.statement;
  const bool is_repeated =
      statement.kind == Kind::loop || (statement.kind == Kind::function && !spot.source.is_python());
  const Statement* const first = is_repeated ? end_of_body(spot.index, false, spot.outline) : nullptr;
  if (first == nullptr) return;
  for (const Variable* variable : spot.nearby.variables) {
    if (variable->statement == kNoStatement || variable->type.ends_with("()")) continue;
    const Statement& declaration = spot.outline.statements[variable->statement];
    if (statement.span.holds(declaration.span) ||
        is_among(declaration.keyword, "const constexpr define final"))
      continue;
    const double cost = mentions(statement, variable->name, spot.source) ? 3.2 : 4.5;
    if (!fits_at(declaration, first->span.begin, spot.outline)) continue;
    for (const std::string& reset : resets_of(*variable, spot.outline))
      spot.offer(cost, {put_before(*first, ended(reset, spot.source), spot.source)});
  }
}

void add_step(const Spot& spot) {
  const Statement& statement = spot.statement;
  const Source& source = spot.source;
  const Node* const effect = statement.kind == Kind::simple && !statement.expressions.empty()
                                 ? &statement.expressions[0].node
                                 : nullptr;
  // A result that was thrown away, as of `s.strip()`.
  if (effect != nullptr && effect->kind == Node::Kind::call &&
      effect->children[0].kind == Node::Kind::member &&
      statement.expressions[0].use == Expression::Use::effect && source.dialect() >= Dialect::java)
    spot.offer(4, {{effect->span, fmt::format("{} = {}", source[effect->children[0].children[0].span],
                                              source[effect->span])}});
  if (!statement.is_in_block || is_among(statement.keyword, "elif else except finally")) return;
  const auto offer = [&](double cost, const std::string& code) {
    spot.offer(cost, {put_before(statement, ended(code, source), source)});
  };
  if (spot.index == 0 && source.is_python() && spot.clues.line != 0)
    offer(2, "import sys; sys.setrecursionlimit(10**6)");
  if (statement.kind > Kind::loop) return;
  for (const Piece& list : spot.nearby.variables_of("number[]")) {
    if (is_in_loop(statement, spot.outline) && statement.kind != Kind::loop) break;
    if (source.is_python()) offer(4.3 + list.cost, list.text + ".sort()");
    if (source.is_java()) offer(4.3 + list.cost, fmt::format("java.util.Arrays.sort({})", list.text));
    if (source.dialect() == Dialect::cpp)
      offer(4.3 + list.cost, fmt::format("std::sort({0}.begin(), {0}.end())", list.text));
  }
  // A nearby statement that is needed here too.
  constexpr std::size_t kReach = 8;
  for (std::size_t other = spot.index - std::min(spot.index, kReach);
       other < std::min(spot.index + kReach, spot.outline.statements.size()); ++other) {
    const Statement& model = spot.outline.statements[other];
    if (model.kind != Kind::simple || model.function != statement.function || model.expressions.empty() ||
        model.keyword == "return")
      continue;
    if (!fits_at(model, statement.span.begin, spot.outline)) continue;
    const std::string code(source[model.span]);
    spot.offer(6, {put_before(statement, code, source)});
    if (statement.next == kNoStatement && !jumps(statement))
      spot.offer(5.5, {put_after(statement, code, source)});
  }
}

}  // namespace stress::edit
