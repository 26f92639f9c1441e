#pragma once

#include <set>

#include "compile/language.hpp"

// A C or C++ grader may include a solution's file, and so be a whole program.
namespace stress {

// The source to compile in place of the request's: the grader, or a copy that includes the request's source
// where the grader includes another solution. Nothing if the two are to be linked.
std::optional<Path> grader_including_source(const Language& language, const BuildRequest& request);

// The functions and classes that have their bodies in a text, outside any class.
std::set<std::string> defined_names(std::string_view source);

}  // namespace stress
