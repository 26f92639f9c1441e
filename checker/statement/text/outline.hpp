#pragma once

#include "statement/text/page.hpp"

namespace stress::statement {

// What stands under one heading.
struct Chapter {
  enum class Topic {
    story,
    constraints,
    input,
    output,
    interaction,
    notes,
    examples,
    sample_input,
    sample_output
  };

  Topic topic = Topic::story;
  std::string heading;  // as it was written
  Page lines;
};

std::vector<Chapter> chapters_of(const Page& page);

}  // namespace stress::statement
