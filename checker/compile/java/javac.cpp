#include "compile/java/javac.hpp"

#include <array>

namespace stress {
namespace {

// javac writes FILE or JAR(MEMBER), and JDK 8 puts Kind[...] around either.
Path file_in(std::string_view name) {
  if (name.ends_with(']')) {
    name.remove_suffix(1);
    name.remove_prefix(name.find('[') + 1);
  }
  return name.ends_with(')') ? name.substr(0, name.rfind('(')) : name;
}

// The last of the `options` may also be joined to its value.
Words path_in(const Words& flags, const Words& options) {
  const std::string joined = options.back() + "=";
  std::string_view value;
  for (std::size_t i = 0; i < flags.size(); ++i) {
    if (flags[i].starts_with(joined)) value = std::string_view(flags[i]).substr(joined.size());
    if (i > 0 && has(options, flags[i - 1])) value = flags[i];
  }
  Words path;
  if (value.empty()) return path;
  for (const std::string_view entry : split(value, ':')) path.push_back(fs::current_path() / entry);
  return path;
}

}  // namespace

JavacOutput read_javac_output(std::string_view output) {
  constexpr std::string_view kLoading = "[loading ";
  constexpr auto kSteps =
      std::to_array<std::string_view>({"[parsing ", "[search path ", "[checking ", "[wrote ", "[total "});
  JavacOutput result;
  for (const std::string_view line : lines_of(output)) {
    const auto starts = [&](std::string_view step) { return line.starts_with(step); };
    if (starts(kLoading) && line.ends_with(']')) {
      const Path file = file_in(line.substr(kLoading.size(), line.size() - kLoading.size() - 1));
      if (!has(result.loaded, file)) result.loaded.push_back(file);
    } else if (std::none_of(kSteps.begin(), kSteps.end(), starts)) {
      result.messages.append(line).push_back('\n');
    }
  }
  return result;
}

Words class_path_in(const Words& flags) { return path_in(flags, {"-cp", "-classpath", "--class-path"}); }

Words source_path_in(const Words& flags) {
  const Words path = path_in(flags, {"-sourcepath", "--source-path"});
  return path.empty() ? class_path_in(flags) : path;
}

}  // namespace stress
