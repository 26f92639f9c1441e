#include "compile/includes.hpp"

namespace stress {

std::string_view included_by(std::string_view line) {
  for (const std::string_view word : {"#", "include"}) {
    line = trim(line);
    if (!line.starts_with(word)) return {};
    line.remove_prefix(word.size());
  }
  line = trim(line);
  const std::size_t end = line.find_first_of("\">", 1);
  const bool quoted = line.starts_with('"') || line.starts_with('<');
  return quoted && end != std::string_view::npos ? line.substr(1, end - 1) : std::string_view();
}

std::set<Path> quoted_headers(const Path& source) {
  std::set<Path> headers;
  for (std::vector pending{source}; !pending.empty();) {
    const Path includer = pending.back();
    pending.pop_back();
    const std::string text = os::try_read_file(includer).value_or("");
    for (const std::string_view line : lines_of(text)) {
      const std::string_view name = included_by(line);
      if (name.empty() || name.data()[-1] != '"') continue;
      std::error_code unreachable;
      const Path header = fs::weakly_canonical(includer.parent_path() / name, unreachable);
      if (headers.insert(header).second && fs::is_regular_file(header, unreachable))
        pending.push_back(header);
    }
  }
  return headers;
}

}  // namespace stress
