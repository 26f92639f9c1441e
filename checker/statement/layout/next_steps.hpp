#pragma once

#include "statement/layout/follow.hpp"

namespace stress::statement::layout {

template <class Part>
struct Priced {
  Part part;
  int cost;
};

// Whether it is such as ends an input: "0 0", "END".
bool looks_closing(const Line& line);

// The steps that might come next in a layout, by the look of the samples' lines at which it stopped.
std::vector<Priced<Step>> next_steps(const Layout& layout, const std::vector<SampleLines>& samples,
                                     const std::vector<Stop>& stops);

}  // namespace stress::statement::layout
