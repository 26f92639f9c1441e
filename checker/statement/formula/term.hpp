#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace stress::statement {

// Something that a statement says has no translation; the message says why.
struct Unreadable : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// A formula, or a part of a layout's picture.
struct Term {
  enum class Kind {
    number,
    name,     // parts: its subscripts
    literal,  // text that stands in the input as it is
    dots,
    call,  // of an operator or a function; "+" has any number of parts, and "-" one
    list,  // a, b
    tuple,
    set,
    chain,    // parts: operands, with a literal for the relation between each two
    run,      // x_1 ... x_n. text: its index; parts: the first index, the last, then what is repeated
    line,     // of a picture
    written,  // text: the short notation
  };

  Kind kind = Kind::number;
  std::string text;
  std::vector<Term> parts;

  bool operator==(const Term& other) const;
  [[nodiscard]] bool is(Kind other) const { return kind == other; }
  [[nodiscard]] bool calls(std::string_view function) const { return kind == Kind::call && text == function; }
  [[nodiscard]] bool is_bare_name() const { return kind == Kind::name && parts.empty(); }
};

using Terms = std::vector<Term>;

Term number_term(std::int64_t value);
Term name_term(std::string name);
Term call_term(std::string function, Terms arguments);
Term relation_term(Term left, std::string relation, Term right);

// Whether the term or any part of it, however deep, passes the test.
bool any_part(const Term& term, const std::function<bool(const Term&)>& test);
bool mentions(const Term& term, std::string_view bare_name);
bool has_names(const Term& term);
bool has_subscripts(const Term& term);

// Sums come out with like terms collected, so that equal subscripts compare equal.
Term simplified(const Term& term);
Term plus(const Term& left, const Term& right);
Term minus(const Term& left, const Term& right);
Term substituted(const Term& term, std::string_view bare_name, const Term& value);

// The value of a small integer, or of a sum of them.
std::optional<std::int64_t> constant_of(const Term& term);

// What may become of a fraction: `x <= n/2` allows rounding down, and `x >= n/2` rounding up.
enum class Rounding { none, down, up };

// An arithmetic term whose names are already those of the short notation.
std::string notation_of(const Term& term, Rounding rounding);
std::string quoted_literal(std::string_view text);

}  // namespace stress::statement
