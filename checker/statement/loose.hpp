#pragma once

#include "statement/text/document.hpp"

namespace stress::statement {

// Reads an input section in prose. Where a sentence tells of lines in no known way, it tries what such lines
// might hold, and takes the first guess under which all samples check. With no sample it does not guess.
Statement read_prose_section(const Document& document, const std::string& name);

}  // namespace stress::statement
