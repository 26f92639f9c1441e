#include "compile/hooks/trace_map.hpp"

#include <fmt/core.h>

#include <set>

#include "util/text.hpp"

namespace stress {

std::string TraceMap::text() const {
  std::string text = std::to_string(comparisons);
  for (const Block& block : blocks) {
    text += fmt::format("\n{}", block.function);
    for (const Line& line : block.lines) text += fmt::format(" {} {}", line.file, line.number);
  }
  return text;
}

TraceMap TraceMap::read(std::string_view text, std::vector<Path> files) {
  const auto take = [](std::string_view& rest) { return to_number<unsigned>(take_token(rest)); };
  TraceMap map{.files = std::move(files), .comparisons = take(text).value()};
  for (std::string_view rest : lines_of(trim(text))) {
    Block& block = map.blocks.emplace_back(Block{take(rest).value()});
    while (const auto file = take(rest)) block.lines.push_back({*file, take(rest).value()});
  }
  return map;
}

std::vector<TraceMap::Line> TraceMap::lines_never_run(const std::vector<bool>& ran) const {
  std::set<unsigned> called;
  for (std::size_t i = 0; i < blocks.size(); ++i) {
    if (ran[i]) called.insert(blocks[i].function);
  }
  std::set<Line> lines;
  for (const Block& block : blocks) {
    if (called.contains(block.function)) lines.insert(block.lines.begin(), block.lines.end());
  }
  for (std::size_t i = 0; i < blocks.size(); ++i) {
    if (!ran[i]) continue;
    for (const Line& line : blocks[i].lines) lines.erase(line);
  }
  return {lines.begin(), lines.end()};
}

}  // namespace stress
