#pragma once

#include "format/model/tree.hpp"

// Expressions with their types, which exist only while a relation is read.
namespace stress::format {

constexpr int kMostDecimals = 18;

struct Operand {
  enum class Type : std::uint8_t { number, character, word, string, literal, truth };

  Expression value;
  Type type = Type::number;
  int decimals = 0;         // the value is the number times this power of ten
  bool is_rounded = false;  // by a division
};

// Thrown for operands that do not fit their operation.
struct Mismatch {
  std::string why;
};

Operand numeral(std::string_view text);  // 12, 0.5 or 2e5
Operand operand_of(Expression variable, const Tree& tree);
Expression integer(const Operand& operand);
Operand size_of(Operand operand, const Tree& tree);  // |x|
Operand apply(Op op, Operand a, Operand b);
Expression compare(std::string_view comparator, Operand a, Operand b, Tree& tree);

}  // namespace stress::format
