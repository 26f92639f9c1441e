#include "statement/samples/stamps.hpp"

#include <fmt/core.h>

#include "statement/layout/layout.hpp"

namespace stress::statement::layout {
namespace {

constexpr std::string_view kDigits = "0123456789";

// The token with one of its numbers lowered by one, or halfway to the least of its width; never to 0.
Words lowered(const std::string& token) {
  Words found;
  for (std::size_t start = token.find_first_of(kDigits), end = 0; start != token.npos;
       start = token.find_first_of(kDigits, end)) {
    end = std::min(token.find_first_not_of(kDigits, start), token.size());
    const std::size_t width = end - start;
    const std::optional<Integer> value = to_number<Integer>(token.substr(start, width));
    if (!value) continue;
    const Integer least = token[start] == '0' ? 1 : *to_number<Integer>('1' + std::string(width - 1, '0'));
    if (*value <= least) continue;
    for (const Integer lower : {*value - 1, least + (*value - least) / 2})
      found.push_back(fmt::format("{}{:0{}}{}", token.substr(0, start), lower, width, token.substr(end)));
  }
  return found;
}

}  // namespace

std::set<std::string> stamps_like(std::set<std::string> tokens, std::size_t most) {
  Words nearest_first(tokens.begin(), tokens.end());
  for (std::size_t at = 0; at < nearest_first.size() && tokens.size() < most; ++at) {
    for (const std::string& token : lowered(nearest_first[at]))
      if (tokens.size() < most && tokens.insert(token).second) nearest_first.push_back(token);
  }
  return tokens;
}

}  // namespace stress::statement::layout
