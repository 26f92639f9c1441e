#pragma once

#include "statement/layout/layout.hpp"
#include "statement/layout/mention.hpp"

namespace stress::statement::layout {

struct Effort {
  std::size_t rivals;
  int margin;         // of their cost, over the likeliest
  std::size_t lines;  // that the search may follow
  std::size_t ways;   // that it pursues from one place in the samples and the wording
};

constexpr Effort kQuick{5, 4, 200'000, 8};
constexpr Effort kThorough{14, 18, 1'500'000, 60};  // for a guess, whose rivals the programs judge

// The likeliest layouts that fit all samples, likeliest first. No sample is empty. Without samples the
// wording decides alone, and without mentions the samples do.
std::vector<Layout> search_layouts(std::vector<SampleLines> samples, const Wording& wording,
                                   const Effort& effort = kQuick);

}  // namespace stress::statement::layout
