#include "problem/settings_text.hpp"

#include "util/error.hpp"

namespace stress {
namespace {

constexpr int kMostKeyParts = 8;

// The length of the TOML string that `text` starts with.
std::size_t string_length(std::string_view text) {
  const char mark = text.front();
  const std::string triple(3, mark);
  const std::string_view quotes = text.substr(0, text.starts_with(triple) ? 3 : 1);
  std::size_t end = quotes.size();
  while (end < text.size() && !text.substr(end).starts_with(quotes))
    end += mark == '"' && text[end] == '\\' ? 2 : 1;
  return text.find_first_not_of(mark, end);  // a multi-line string may end in quotes of its own
}

}  // namespace

std::string read_settings_text(const Path& path) {
  const std::string shown = os::shortest(path);
  if (fs::is_other(path) && fs::weakly_canonical(path) != "/dev/null")
    throw UsageError("{} is a device or a pipe; make it a plain file", shown);
  if (fs::is_regular_file(path) && fs::file_size(path) > kLargestSettingsFile) {
    throw UsageError("{} is larger than {}, the limit for a file of settings; shorten it", shown,
                     format_size(kLargestSettingsFile));
  }
  return os::read_text(path);
}

void check_key_depth(std::string_view toml, const Path& path) {
  int parts = 1;
  for (std::string_view rest = toml; !rest.empty();) {
    const char c = rest.front();
    if (c == '=' || c == ',' || c == '\n') parts = 1;
    if (c == '.' && ++parts > kMostKeyParts) {
      throw UsageError("{}:{}: a key has at most {} dotted parts; shorten it, or put the text in quotes",
                       path.string(), 1 + std::count(toml.data(), rest.data(), '\n'), kMostKeyParts);
    }
    const std::size_t length = c == '#' ? rest.find('\n') : c == '"' || c == '\'' ? string_length(rest) : 1;
    rest.remove_prefix(std::min(length, rest.size()));
  }
}

}  // namespace stress
