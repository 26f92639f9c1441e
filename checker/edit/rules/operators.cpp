#include <fmt/core.h>

#include "edit/rules/rules.hpp"
#include "edit/syntax/types.hpp"

namespace stress::edit {
namespace {

// Operators that may each stand for another. The cheapest row that has both counts.
struct Kin {
  std::string_view symbols;
  double cost;
};

constexpr Kin kKinOfOperators[] = {
    {"< <=", 1},    {"> >=", 1},     {"/ //", 1.5},     {"/= //=", 1.5},       {"== !=", 2},
    {"&& ||", 1.8}, {"and or", 1.8}, {"+ -", 2},        {"+= -= =", 2.2},      {"++ --", 2.5},
    {"< >", 2.3},   {"<= >=", 2.3},  {"== <=", 2},      {"== >=", 2},          {"< <= > >= == !=", 2.6},
    {"<< >>", 3},   {"& | ^", 3},    {"&= |= ^= =", 3}, {"+ - * / // %", 3.5}, {"+= -= *= /= //= %= =", 3.5},
    {"is ==", 2},   {"^ **", 2},     {"* **", 4},       {"% &", 2.5}};

bool is_streamed(const Spot& spot) {
  return spot.node->binding == Binding::shift && spot.type != kNumberType;
}

std::string call_of(std::string_view function, std::string_view a, std::string_view b,
                    const Outline& outline) {
  if (outline.source.dialect() == Dialect::c)
    return fmt::format("{0} {2} {1} ? {0} : {1}", a, b, function == "max" ? ">" : "<");
  return fmt::format("{}{}({}, {})", outline.library, function, a, b);
}

}  // namespace

void change_operator(const Spot& spot) {
  const Node& node = *spot.node;
  if (node.kind != Node::Kind::binary && !is_among(node.symbol, "++ --")) return;
  const bool is_python = spot.source.is_python();
  const bool assigns_truth = node.is_assignment() && type_of(node.children[0], spot.outline) == kTruthType;
  for (const Kin& kin : kKinOfOperators) {
    if (!is_among(node.symbol, kin.symbols) || is_streamed(spot) || (assigns_truth && kin.symbols[0] != '&'))
      continue;
    for (const std::string_view other : split(kin.symbols, ' ')) {
      if (is_python || !is_among(other, "// //= ** is")) spot.offer_symbol(kin.cost, other);
    }
  }
  if (node.is_binary("=") && spot.is(Spot::condition)) spot.offer_symbol(1, "==");
  if (node.is_binary("==") && spot.parent == nullptr && spot.traits == 0) spot.offer_symbol(1, "=");
  if (node.is_binary("in")) spot.offer_symbol(3, "not in");
  if (node.kind == Node::Kind::binary && node.symbol == "not in") spot.offer_symbol(3, "in");
  if (node.kind == Node::Kind::postfix && spot.parent != nullptr)
    spot.offer_instead(3, {std::string(node.symbol) + spot.text_of(node.children[0]), 0, Binding::prefix});
  if (node.kind == Node::Kind::prefix && spot.parent != nullptr)
    spot.offer_instead(3, {spot.text_of(node.children[0]) + std::string(node.symbol)});
  if (spot.source.is_java() && node.is_binary("== !=") && node.children[1].kind != Node::Kind::number) {
    spot.offer_instead(
        2, {fmt::format("{}{}.equals({})", node.symbol == "==" ? "" : "!",
                        spot.text_of(node.children[0], Binding::operand), spot.text_of(node.children[1]))});
  }
}

void drop_operand(const Spot& spot) {
  const Node& node = *spot.node;
  const auto keep = [&](double cost, const Node& operand) {
    spot.offer_instead(cost, {spot.text_of(operand), 0, operand.binding});
  };
  if (node.kind == Node::Kind::prefix && node.symbol != "new") keep(2.5, node.children[0]);
  if (node.kind == Node::Kind::call && spot.traits != 0 && !spot.is(Spot::base)) {
    const Node& function = node.children[0];
    if (function.kind == Node::Kind::member && function.children[0].symbol != "Math")
      keep(4, function.children[0]);
    for (const Node& argument : std::span(node.children).subspan(1)) keep(3, argument);
  }
  if (node.kind == Node::Kind::index && spot.source.is_python()) keep(4, node.children[0]);
  if (node.kind == Node::Kind::call && spot.source.is_python() && node.children.size() > 2)
    spot.offer(3.5,
               {{{node.children[node.children.size() - 2].span.end, node.children.back().span.end}, ""}});
  if (node.kind != Node::Kind::binary || node.is_assignment() || node.is_binary("? : for < <= > >= == !="))
    return;
  keep(spot.is(Spot::offset) ? 1.5 : 2.3, node.children[0]);
  if (!is_streamed(spot)) keep(node.binding <= Binding::conjunction ? 2.3 : 3, node.children[1]);
}

void swap_operands(const Spot& spot) {
  const Node& node = *spot.node;
  const auto swap = [&](double cost, const Node& a, const Node& b, Binding least) {
    spot.offer(cost, {{a.span, spot.text_of(b, least)}, {b.span, spot.text_of(a, least)}});
  };
  const bool is_joined = node.is_binary("+") && spot.type != kNumberType;
  if (node.is_binary("- / // % ** && and :") || is_joined)
    swap(3, node.children[0], node.children[1], node.needs_of(node.children[1]));
  if (node.is_binary("=") && node.children[1].kind != Node::Kind::binary &&
      node.children[1].kind != Node::Kind::number)
    swap(4.5, node.children[0], node.children[1], Binding::none);
  const Node& first = node.children.empty() ? node : node.children[0];
  if (node.kind == Node::Kind::index && first.kind == Node::Kind::index && first.children.size() == 2 &&
      node.children.size() == 2)
    swap(2.8, first.children[1], node.children[1], Binding::none);
  if (is_streamed(spot) && first.binding == Binding::shift) {
    swap(3.3, first.children[1], node.children[1], Binding::none);
    if (const Node& before = first.children[0]; before.binding == Binding::shift)
      swap(3.3, before.children[1], node.children[1], Binding::none);
  }
  if ((node.kind != Node::Kind::call && node.kind != Node::Kind::list) ||
      is_among(node.function(), "min max"))
    return;
  constexpr std::size_t kMostSwapped = 6;
  for (std::size_t i = node.kind == Node::Kind::call ? 1 : 0;
       i + 1 < std::min(node.children.size(), kMostSwapped); ++i)
    swap(3.3, node.children[i], node.children[i + 1], Binding::none);
}

void regroup(const Spot& spot) {
  const Node& node = *spot.node;
  if (node.kind == Node::Kind::group && spot.parent != nullptr &&
      node.children[0].binding < spot.parent->needs_of(node))
    spot.offer(3, {{node.span, spot.text_of(node.children[0])}});
  if (node.kind != Node::Kind::binary || node.binding <= Binding::choice || is_streamed(spot)) return;
  const auto enclose = [&](const Node& first, const Node& last) {
    const Span span{first.span.begin, last.span.end};
    spot.offer(2.8, {{span, fmt::format("({})", spot.source[span])}});
  };
  const Node& left = node.children[0];
  const Node& right = node.children[1];
  if (left.kind == Node::Kind::binary) enclose(left.children[1], right);
  if (right.kind == Node::Kind::binary) enclose(left, right.children[0]);
  // Divide last, so that nothing is rounded away.
  if (node.is_binary("*") && left.is_binary("/ //")) {
    spot.offer_instead(3, {fmt::format("{} * {} {} {}", spot.text_of(left.children[0]), spot.text_of(right),
                                       left.symbol, spot.text_of(left.children[1])),
                           0, Binding::product});
  }
}

void round_up(const Spot& spot) {
  const Node& node = *spot.node;
  if (!node.is_binary("/ //")) return;
  const std::string divisor = spot.text_of(node.children[1]);
  const auto number = to_number<int>(divisor);
  spot.offer_instead(
      3, {fmt::format("({} + {}) {} {}", spot.text_of(node.children[0], Binding::sum),
                      number ? std::to_string(*number - 1) : divisor + " - 1", node.symbol, divisor),
          0, Binding::product});
}

void shift_range(const Spot& spot) {
  const Node& node = *spot.node;
  if (node.function() != "range" || node.children.size() != 2) return;
  const std::string end = spot.text_of(node.children[1], Binding::sum);
  spot.offer_instead(2, {fmt::format("range(1, {})", end)});
  spot.offer_instead(2.2, {fmt::format("range(1, {} + 1)", end)});
  spot.offer_instead(3.5, {fmt::format("range(-1, {})", end)});
  for (const Piece& start : spot.nearby.numbers) {
    spot.offer_instead(4, {fmt::format("range({}, {})", start.text, end), start.cost});
    spot.offer_instead(4, {fmt::format("range({} + 1, {})", start.text, end), start.cost});
  }
}

void keep_extreme(const Spot& spot) {
  const Node& node = *spot.node;
  if (!node.is_binary("=") || type_of(node.children[0], spot.outline) != kNumberType) return;
  const Node& value = node.children[1];
  for (const char* function : {"max", "min"})
    spot.offer(3.3, {{value.span,
                      call_of(function, spot.text_of(node.children[0]), spot.text_of(value), spot.outline)}});
}

void reduce_update(const Spot& spot) {
  const Node& node = *spot.node;
  if (!node.is_binary("+= -= *=")) return;
  const std::string target = spot.text_of(node.children[0]);
  for (const Piece& modulus : spot.nearby.moduli) {
    const std::string value =
        spot.text_of(node.children[1], node.symbol == "+=" ? Binding::sum : Binding::product);
    const bool may_go_negative = node.symbol == "-=" && !spot.source.is_python();
    spot.offer_instead(2.5, {fmt::format("{0} = ({0} {1} {2}{3}) % {4}", target, node.symbol[0], value,
                                         may_go_negative ? " + " + modulus.text : "", modulus.text),
                             modulus.cost + (spot.clues.has_large_numbers ? 0 : 3), Binding::assignment});
  }
}

}  // namespace stress::edit
