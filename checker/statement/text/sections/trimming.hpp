#pragma once

#include "statement/text/sections/outline.hpp"

// What a paste holds that says nothing about a full input.
namespace stress::statement {

// Drops the menus, side boxes, title and limits that come before the story.
void drop_page_top(Chapters& chapters);

// Drops what holds only in a subtask, and makes constraints of what is said to hold in all.
void drop_subtasks(Chapters& chapters);

}  // namespace stress::statement
