#pragma once

#include "statement/layout/layout.hpp"
#include "statement/layout/mention.hpp"

namespace stress::statement::layout {

// The likeliest layouts that fit all samples, likeliest first. No sample is empty. Without samples the
// wording decides alone, and without mentions the samples do.
std::vector<Layout> search_layouts(std::vector<SampleLines> samples, const Wording& wording);

}  // namespace stress::statement::layout
