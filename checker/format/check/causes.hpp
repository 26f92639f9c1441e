#pragma once

#include "format/check/property_tracker.hpp"

// The words for what an input holds where it breaks a constraint.
namespace stress::format {

std::string shortened(std::string_view token);

// "a[2] is 5 and n is 3"
std::string describe_values(const Expression& truth, const Tree& tree, const Values& values);

// "a is 5 again"
std::string describe_turn(const Property& property, const Tree& tree, const Values& values);

// "the graph has 2 parts"
std::string describe_lack(const Property& property, const PropertyTracker& tracker);

}  // namespace stress::format
