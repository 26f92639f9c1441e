#include "statement/formula/term.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "util/text.hpp"

namespace stress::statement {
namespace {

// Keeps every product of two factors within 64 bits.
constexpr std::int64_t kLargestFactor = 1'000'000;

std::optional<std::int64_t> small_number(const Term& term) {
  const auto value = term.is(Term::Kind::number) ? to_number<std::int64_t>(term.text) : std::nullopt;
  return value && *value >= -kLargestFactor && *value <= kLargestFactor ? value : std::nullopt;
}

class LinearSum {
 public:
  void add(const Term& term, std::int64_t factor) {
    if (const auto value = small_number(term)) {
      constant_ += *value * factor;
    } else if (term.calls("+") || term.calls("-")) {
      for (const Term& part : term.parts) add(part, term.calls("-") ? -factor : factor);
    } else if (const auto scale = term.calls("*") ? small_number(term.parts[0]) : std::nullopt;
               scale && std::abs(*scale * factor) <= kLargestFactor) {
      add(term.parts[1], *scale * factor);
    } else if (const auto like = std::ranges::find(addends_, term, &Addend::first); like != addends_.end()) {
      like->second += factor;
    } else {
      addends_.emplace_back(term, factor);
    }
  }

  [[nodiscard]] Term term() const {
    Terms parts;
    for (const bool positive : {true, false}) {
      for (const auto& [addend, factor] : addends_) {
        if (factor == 0 || (factor > 0) != positive) continue;
        Term part = std::abs(factor) == 1 ? addend : call_term("*", {number_term(std::abs(factor)), addend});
        parts.push_back(positive ? part : call_term("-", {part}));
      }
    }
    if (parts.empty()) return number_term(constant_);
    if (constant_ > 0) parts.push_back(number_term(constant_));
    if (constant_ < 0) parts.push_back(call_term("-", {number_term(-constant_)}));
    return parts.size() == 1 ? parts[0] : call_term("+", parts);
  }

 private:
  using Addend = std::pair<Term, std::int64_t>;
  std::vector<Addend> addends_;
  std::int64_t constant_ = 0;
};

enum Tightness { kSum, kProduct, kPower, kAtom };

Tightness tightness_of(const Term& term) {
  if (term.calls("floor") || term.calls("ceil")) return kSum;
  if (term.is(Term::Kind::written) && contains(term.text, "sum ")) return kSum;
  if (term.calls("+") || term.calls("-") || term.text.starts_with('-')) return kSum;
  if (term.calls("*") || term.calls("/") || term.calls("%")) return kProduct;
  return term.calls("^") ? kPower : kAtom;
}

std::string operand_notation(const Term& term, Tightness least, Rounding rounding = Rounding::none) {
  const std::string text = notation_of(term, rounding);
  return tightness_of(term) < least ? "(" + text + ")" : text;
}

Rounding opposite(Rounding rounding) {
  if (rounding == Rounding::none) return rounding;
  return rounding == Rounding::up ? Rounding::down : Rounding::up;
}

std::string sum_notation(const Terms& parts, Rounding rounding) {
  const auto divides = [](const Term& part) {
    return any_part(part, [](const Term& inner) { return inner.calls("/"); });
  };
  if (std::ranges::count_if(parts, divides) > 1) rounding = Rounding::none;
  std::string text;
  for (const Term& part : parts) {
    const std::string addend = notation_of(part, rounding);
    text += text.empty() || addend.starts_with('-') ? addend : "+" + addend;
  }
  return text;
}

std::string quotient_notation(const Term& dividend, const Term& divisor, Rounding rounding) {
  if (rounding == Rounding::none) throw Unreadable("a fraction that cannot be rounded");
  const std::string below = "/" + operand_notation(divisor, kPower);
  if (rounding == Rounding::down) return operand_notation(dividend, kProduct) + below;
  return operand_notation(plus(dividend, minus(divisor, number_term(1))), kProduct) + below;
}

}  // namespace

bool Term::operator==(const Term& other) const {
  return kind == other.kind && text == other.text && parts == other.parts;
}

Term number_term(std::int64_t value) { return {Term::Kind::number, std::to_string(value), {}}; }
Term name_term(std::string name) { return {Term::Kind::name, std::move(name), {}}; }

Term call_term(std::string function, Terms arguments) {
  return {Term::Kind::call, std::move(function), std::move(arguments)};
}

Term relation_term(Term left, std::string relation, Term right) {
  return {Term::Kind::chain,
          "",
          {std::move(left), {Term::Kind::literal, std::move(relation), {}}, std::move(right)}};
}

bool any_part(const Term& term, const std::function<bool(const Term&)>& test) {
  return test(term) ||
         std::ranges::any_of(term.parts, [&](const Term& part) { return any_part(part, test); });
}

bool mentions(const Term& term, std::string_view bare_name) {
  return any_part(term, [&](const Term& part) { return part.is_bare_name() && part.text == bare_name; });
}

bool has_names(const Term& term) {
  return any_part(term, [](const Term& part) { return part.is(Term::Kind::name); });
}

bool has_subscripts(const Term& term) {
  return any_part(term, [](const Term& part) { return part.is(Term::Kind::name) && !part.parts.empty(); });
}

Term simplified(const Term& term) {
  return term.calls("+") || term.calls("-") ? plus(term, number_term(0)) : term;
}

Term plus(const Term& left, const Term& right) {
  LinearSum sum;
  sum.add(left, 1);
  sum.add(right, 1);
  return sum.term();
}

Term minus(const Term& left, const Term& right) { return plus(left, call_term("-", {right})); }

Term substituted(const Term& term, std::string_view bare_name, const Term& value) {
  if (term.is_bare_name()) return term.text == bare_name ? value : term;
  Term result{term.kind, term.text, {}};
  for (const Term& part : term.parts) result.parts.push_back(substituted(part, bare_name, value));
  const auto is_dots = [](const Term& part) { return part.is(Term::Kind::dots); };
  return term.calls("+") && result != term && !any_part(term, is_dots) ? simplified(result) : result;
}

std::optional<std::int64_t> constant_of(const Term& term) { return small_number(plus(term, number_term(0))); }

std::string notation_of(const Term& term, Rounding rounding) {
  const Terms& parts = term.parts;
  if (term.is(Term::Kind::number) || term.is(Term::Kind::written)) return term.text;
  if (term.is(Term::Kind::literal)) return quoted_literal(term.text);
  if (term.calls("+")) return sum_notation(parts, rounding);
  if (term.calls("-"))
    return "-" + operand_notation(
                     parts[0],
                     parts[0].calls("*") && parts[0].parts[0].is(Term::Kind::number) ? kProduct : kPower,
                     opposite(rounding));
  if (term.calls("/")) return quotient_notation(parts[0], parts[1], rounding);
  if (term.calls("*") || term.calls("%")) {
    return operand_notation(parts[0], kProduct) + term.text + operand_notation(parts[1], kPower);
  }
  if (term.calls("^")) return operand_notation(parts[0], kAtom) + "^" + operand_notation(parts[1], kAtom);
  if (parts.size() == 1) {
    if (term.calls("abs")) return "|" + notation_of(parts[0], Rounding::none) + "|";
    if (term.calls("floor")) return notation_of(parts[0], Rounding::down);
    if (term.calls("ceil")) return notation_of(parts[0], Rounding::up);
  } else if (term.calls("min") || term.calls("max") || term.calls("gcd")) {
    Words arguments;
    for (const Term& part : parts)
      arguments.push_back(notation_of(part, term.calls("gcd") ? Rounding::none : rounding));
    return term.text + "(" + join(arguments, ", ") + ")";
  }
  throw Unreadable("a formula that is not arithmetic");
}

std::string quoted_literal(std::string_view text) {
  return '"' + replace_all(replace_all(text, "\\", "\\\\"), "\"", "\\\"") + '"';
}

}  // namespace stress::statement
