#pragma once

#include "statement/lexicon/heading.hpp"
#include "statement/text/copying/page.hpp"

namespace stress::statement {

// What stands under one heading.
struct Chapter {
  Heading topic = Heading::story;
  std::string heading;  // as it was written
  Page lines;
};

using Chapters = std::vector<Chapter>;

// The first has no heading. A menu's words open none, and of two translations the English one stays.
Chapters chapters_of(const Page& page);

}  // namespace stress::statement
