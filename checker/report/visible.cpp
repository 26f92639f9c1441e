#include "report/visible.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/nowide/utf/utf.hpp>

namespace stress {
namespace {

namespace utf = boost::nowide::utf;

// Controls, odd spaces, and the marks that reorder or hide text.
bool is_invisible(utf::code_point c) {
  return (c >= 0x80 && c <= 0xa0) || c == 0xad || c == 0x61c || (c >= 0x2000 && c <= 0x200f) ||
         (c >= 0x2028 && c <= 0x202f) || (c >= 0x205f && c <= 0x206f) || c == 0xfeff;
}

std::string escape(unsigned char byte) {
  if (byte == '\n') return "\\n";
  if (byte == '\r') return "\\r";
  return byte == '\t' ? "\\t" : fmt::format("\\x{:02x}", byte);
}

}  // namespace

std::string visible(std::string_view text, bool keep_layout) {
  std::string shown;
  for (const char *at = text.data(), *end = at + text.size(); at != end;) {
    const char* next = at;
    const utf::code_point c = utf::utf_traits<char>::decode(next, end);
    if (keep_layout && (c == '\n' || c == '\t')) {
      shown += *at++;
    } else if (c == utf::illegal || c == utf::incomplete || c < 0x20 || c == 0x7f) {
      shown += escape(static_cast<unsigned char>(*at++));
    } else {
      shown += is_invisible(c) ? fmt::format("\\u{:04x}", c) : std::string(at, next);
      at = next;
    }
  }
  return shown;
}

std::size_t display_width(std::string_view text) {
  // fmt pads by display width, and no character is wider than its bytes.
  return 2 * text.size() - pad(text, text.size()).size();
}

std::string pad(std::string_view text, std::size_t width) {
  return width == 0 ? std::string(text) : fmt::format("{:<{}}", text, width);
}

}  // namespace stress
