#include "edit/rules/nearby.hpp"

#include <fmt/core.h>

#include "edit/syntax/types.hpp"

namespace stress::edit {
namespace {

constexpr std::size_t kFarthestStatement = 40;
constexpr std::size_t kMostAlike = 12;  // pieces of one kind
constexpr std::size_t kMostTested = 6;  // variables in new conditions
constexpr std::size_t kLongestPiece = 40;
constexpr double kCostOfDistance = 0.1;  // for each piece that is nearer

void add_piece(Pieces& pieces, std::string_view text, Binding binding = Binding::operand, double cost = 0) {
  const bool is_new = std::ranges::find(pieces, text, &Piece::text) == pieces.end();
  if (is_new && pieces.size() < kMostAlike && text.size() <= kLongestPiece && !contains(text, "\n"))
    pieces.push_back(
        {std::string(text), cost + kCostOfDistance * static_cast<double>(pieces.size()), binding});
}

// Whether it means the same at another offset, and does nothing but give a value.
bool can_move(const Node& expression, std::size_t to, const Outline& outline) {
  bool can = true;
  expression.for_each([&](const Node& node) {
    const bool is_pure = !node.is_assignment() && !is_among(node.symbol, "++ --") &&
                         (node.kind != Node::Kind::call ||
                          is_among(node.function(), "len size length abs get sum min max charAt"));
    can = can && is_pure &&
          (node.kind != Node::Kind::name ||
           outline.variable(node.symbol, node.span.begin) == outline.variable(node.symbol, to));
  });
  return can;
}

// Java refuses a local variable that may have none.
bool has_value(const Variable& variable, std::size_t at, const Outline& outline) {
  if (!outline.source.is_java() || !variable.initial.empty() || variable.statement == kNoStatement)
    return true;
  const Statement& declaration = outline.statements[variable.statement];
  if (declaration.kind != Statement::Kind::declaration || declaration.function == kNoStatement) return true;
  return std::ranges::any_of(outline.statements, [&](const Statement& each) {
    return each.keyword == variable.name && each.span.begin > declaration.span.begin && each.span.end <= at;
  });
}

bool is_modulus(const Variable& variable) {
  const auto signs = {"998244353", "1000000007", "1e9+7", "1e9 + 7", "9+7", "9 + 7", "000_007", "244_353"};
  return variable.type == kNumberType &&
         (contains(lowercase(variable.name), "mod") ||
          std::ranges::any_of(signs, [&](const char* sign) { return contains(variable.initial, sign); }));
}

void add_simple_conditions(Nearby& nearby, const Source& source) {
  const auto add = [&](std::string text, double cost) {
    nearby.conditions.push_back(
        {std::move(text), cost, source.is_python() ? Binding::comparison_in_python : Binding::equality});
  };
  const auto first_of = [](const Pieces& pieces, std::size_t most) {
    return std::span(pieces).first(std::min(pieces.size(), most));
  };
  const auto tested = first_of(nearby.numbers, kMostTested);
  for (const auto pieces : {tested, first_of(nearby.elements, kMostTested - 2)}) {
    for (const Piece& number : pieces) {
      for (const char* test : {"== 0", "!= 0", "> 0", "== 1", "> 1", ">= 0"})
        add(fmt::format("{} {}", number.text, test), 0.3 + number.cost);
      for (const char* test : {"!= 1", "< 0", "== 2", "!= -1", "% 2 == 0", "% 2 != 0"})
        add(fmt::format("{} {}", enclosed(number, test[0] == '%' ? Binding::product : Binding::sum), test),
            1.2 + number.cost);
    }
  }
  for (auto left = tested.begin(); left != tested.end(); ++left) {
    for (auto right = left + 1; right != tested.end(); ++right) {
      for (const char* test : {"==", "!=", "<", "<=", ">", ">="})
        add(fmt::format("{} {} {}", left->text, test, right->text), 0.7 + left->cost + right->cost);
    }
  }
}

}  // namespace

std::string enclosed(const Piece& piece, Binding least) {
  return piece.binding < least ? "(" + piece.text + ")" : piece.text;
}

Nearby::Nearby(const Outline& outline, std::size_t statement, std::size_t here,
               const std::vector<bool>& ran) {
  const Statement& own = outline.statements[statement];
  const auto add_variable = [&](std::string_view name) {
    const Variable* const variable = outline.variable(name, here);
    const bool is_field = own.function == kNoStatement && !outline.source.is_python();
    if (variable != nullptr && is_field && variable->statement >= statement) return;  // it has no value yet
    if (variable != nullptr && !has(variables, variable) && name != "_" &&
        has_value(*variable, here, outline))
      variables.push_back(variable);
  };
  Pieces flags;
  const auto look_at = [&](const Node& node) {
    using enum Node::Kind;
    const std::string_view code = outline.source[node.span];
    if (node.kind == name) add_variable(node.symbol);
    if (node.kind == number) add_piece(constants, code);
    if (node.kind == text) add_piece(texts, code);
    if (node.is_binary("% %=") && can_move(node.children[1], here, outline) &&
        node.children[1].kind != binary && outline.source[node.children[1].span] != "2")
      add_piece(moduli, outline.source[node.children[1].span], Binding::operand, 0.3);
    if (node.is_binary("< <= > >= == != in") && can_move(node, here, outline))
      add_piece(conditions, code, node.binding);
    const bool is_element =
        node.kind == index || node.kind == call || node.kind == member || node.is_binary("- *");
    if (is_element && type_of(node, outline) == kNumberType && can_move(node, here, outline))
      add_piece(elements, code, node.binding);
    if (is_element && type_of(node, outline) == kTruthType && can_move(node, here, outline))
      add_piece(flags, code);
  };
  for (const auto& [name, variable] : outline.variables) {
    if (is_modulus(variable) && outline.variable(name, here) == &variable) add_piece(moduli, name);
  }
  for (std::size_t step = 0; step < 2 * kFarthestStatement; ++step) {
    const std::size_t other = step % 2 == 0 ? statement + step / 2 : statement - (step + 1) / 2;
    if (other >= ran.size() || (!ran[other] && outline.statements[other].function != own.function)) continue;
    for (const Expression& expression : outline.statements[other].expressions)
      expression.node.for_each(look_at);
  }
  for (const auto& [name, variable] : outline.variables) {
    if (variable.statement < ran.size() && ran[variable.statement]) add_variable(name);
  }
  numbers = variables_of(kNumberType);
  for (const char* usual : {"998244353", "1000000007"}) add_piece(moduli, usual, Binding::operand, 1.5);
  const Source& source = outline.source;
  for (const Piece& list : variables_of("number[]")) {
    const char* const measure = source.is_python() ? "len({})" : source.is_java() ? "{}.length" : "{}.size()";
    if (source.dialect() != Dialect::c && list.cost < 3 * kCostOfDistance)
      elements.push_back({fmt::format(fmt::runtime(measure), list.text), 0.5 + list.cost});
  }
  for (const Piece& flag : variables_of(kTruthType)) add_piece(flags, flag.text);
  for (const Piece& flag : flags) {
    conditions.push_back(flag);
    conditions.push_back({(source.is_python() ? "not " : "!") + flag.text, flag.cost,
                          source.is_python() ? Binding::comparison_in_python : Binding::prefix});
  }
  add_simple_conditions(*this, source);
}

Pieces Nearby::variables_of(std::string_view type) const {
  Pieces alike;
  for (const Variable* variable : variables) {
    if (variable->type == type) add_piece(alike, variable->name);
  }
  return alike;
}

}  // namespace stress::edit
