#include "judge/inputs/argument_template.hpp"

#include "util/error.hpp"

namespace stress {
namespace {

std::string fill_ranges(std::string_view word, std::uint32_t& ranges, const RangePicker& pick) {
  std::string filled;
  for (std::size_t open = 0; (open = word.find('[')) != std::string_view::npos;) {
    filled += word.substr(0, open);
    word.remove_prefix(open + 1);
    const std::size_t close = word.find(']');
    const std::string_view inside = word.substr(0, close == std::string_view::npos ? 0 : close);
    const std::size_t dots = inside.find("..");
    const auto low = to_number<std::int64_t>(inside.substr(0, dots));
    const auto high =
        dots == std::string_view::npos ? std::nullopt : to_number<std::int64_t>(inside.substr(dots + 2));
    if (!low || !high) {  // some other use of brackets, such as a testlib pattern
      filled += '[';
      continue;
    }
    if (*low > *high)
      throw UsageError("--gen-args: the range [{}] is empty; put the lower bound first", inside);
    const auto least = static_cast<std::uint64_t>(*low);
    filled += std::to_string(
        static_cast<std::int64_t>(least + pick(static_cast<std::uint64_t>(*high) - least, ranges++)));
    word.remove_prefix(close + 1);
  }
  return filled.append(word);
}

}  // namespace

Words fill_arguments(const Words& pattern, std::uint32_t seed, const RangePicker& pick) {
  const std::string number = std::to_string(seed);
  Words arguments;
  bool placed = false;
  std::uint32_t ranges = 0;
  for (const std::string& word : pattern) {
    placed = placed || contains(word, "{seed}");
    arguments.push_back(replace_all(fill_ranges(word, ranges, pick), "{seed}", number));
  }
  if (!placed) arguments.push_back(number);
  return arguments;
}

}  // namespace stress
