#pragma once

#include "guess/layout.hpp"

namespace stress::guess {

// The likeliest layouts that fit all samples, likeliest first. No sample is empty.
std::vector<Layout> rival_layouts(const std::vector<Sample>& samples);

}  // namespace stress::guess
