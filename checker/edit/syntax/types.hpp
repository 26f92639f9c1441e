#pragma once

#include "edit/syntax/outline.hpp"

// Types, as far as they tell which values may take each other's place. One is a name below, an element's type
// with "[]" for each level, a result's with "()", or any other by its first word. It is empty if unknown.
namespace stress::edit {

constexpr std::string_view kNumberType = "number";
constexpr std::string_view kTruthType = "truth";
constexpr std::string_view kTextType = "text";

// Of a type as it is written in C, C++ or Java.
std::string declared_type(std::string_view written, const Outline& outline);

std::string type_of(const Node& node, const Outline& outline);

}  // namespace stress::edit
