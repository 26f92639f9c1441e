#pragma once

#include "code/walk.hpp"

// What a token may be, as testlib's readers and Python's take it.
namespace stress::code {

inline constexpr char kAnyInteger[] = "\"0|-?[1-9][0-9]*\"";

std::string any_of_these(Words words);
std::string class_of(std::vector<std::int64_t> codes);
std::string real_text(const Number& scaled, int decimals);

}  // namespace stress::code
