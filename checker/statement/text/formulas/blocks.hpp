#pragma once

#include "statement/text/copying/page.hpp"
#include "statement/text/document.hpp"
#include "statement/text/formulas/markup.hpp"

namespace stress::statement {

// A block whose formulas are still as they were written.
struct MarkedBlock {
  Document::Block block;    // without its lines
  std::vector<Spans> rows;  // one of text, or each line of a layout
};

// Divides a section into paragraphs, items and layouts.
std::vector<MarkedBlock> blocks_of(const Page& lines, Document::Section section);

}  // namespace stress::statement
