#pragma once

#include "statement/layout/mention.hpp"

namespace stress::statement::layout {

// The mentions of one line, whose items are names, runs, and perhaps a key.
std::vector<Mention> mentions_of_line(const Terms& items, const Mention& pattern);

// The forms of a line that the story shows, or blocks that start with a key.
Terms forms_shown(const Document& document, const Sentences& sentences);

// What the blocks of the section on the input show; nothing if they follow no rule. `prose` may tell of a
// number of tests that they leave out. With `rolls`, "a_1 a_2 a_3" is a list.
std::optional<Wording> pictured_wording(const Document& document, const Terms& forms, const Wording& prose,
                                        bool rolls);

}  // namespace stress::statement::layout
