#include "problem/dormant.hpp"

#include <fmt/format.h>

#include "util/hash.hpp"

namespace stress {

std::string_view comment_sign(const Path& file) {
  return file.extension() == ".py" || file.extension() == ".rb" ? "#" : "//";
}

std::string make_dormant(const Path& file, std::string_view text) {
  return fmt::format("{} stress ignores this file until you edit it ({:08x}).\n{}", comment_sign(file),
                     hash(text) >> 32, text);
}

bool is_dormant(const Path& file) {
  const std::string text = replace_all(os::try_read_file(file).value_or(""), "\r\n", "\n");
  return text == make_dormant(file, text.substr(text.find('\n') + 1));
}

}  // namespace stress
