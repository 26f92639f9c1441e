#pragma once

#include "statement/text/copying/page.hpp"
#include "statement/text/document.hpp"

namespace stress::statement {

// Whether the line is a label such as "time limit per test", with or without its value.
bool gives_limit(std::string_view line);

// The limits, the files and a mark of several answers, which may stand anywhere on a page.
void read_limits_and_files(const Page& page, Facts& facts);

// How answers are judged.
void read_judging(const std::vector<Document::Block>& blocks, Facts& facts);

}  // namespace stress::statement
