#pragma once

#include "shrink/trials.hpp"

namespace stress::shrink {

// Whether two draws could be from successive turns of a loop: a bound mostly stays, or moves by one, as that
// of a tree's parent does.
bool follows_on(const Draw& earlier, const Draw& later);

// Sites are costly to work out in Python and Java, so the late draws of a long tape all have this one.
inline constexpr std::uint32_t kUnknownSite = 0;

// Gives such draws the sites of the loop that was running, for as long as their bounds fit it. Otherwise one
// list would seem to be two, of which only the second follows its count.
void continue_last_loop(Draws& draws);

}  // namespace stress::shrink
