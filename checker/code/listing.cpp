#include "code/listing.hpp"

#include <boost/locale/utf.hpp>

namespace stress::code {
namespace {

constexpr std::size_t kIndent = 4;
constexpr std::size_t kLongestLine = 100;

// Control characters, and those that end a line or turn it round in an editor.
bool is_visible(char32_t c) {
  return c >= ' ' && (c < 0x7f || c > 0x9f) && (c < 0x2028 || c > 0x202e) && (c < 0x2066 || c > 0x2069);
}

}  // namespace

void Listing::add_lines(std::string_view text) {
  for (const std::string_view line : lines_of(text))
    lines_.push_back(std::string(line.empty() ? 0 : depth_ * kIndent, ' ').append(line));
}

void Listing::comment(std::string_view text) {
  namespace utf = boost::locale::utf;
  std::string plain;
  for (auto next = text.begin(); next != text.end();) {
    const auto first = next;
    const utf::code_point c = utf::utf_traits<char>::decode(next, text.end());
    plain += utf::is_valid_codepoint(c) && is_visible(c) ? std::string(first, next) : " ";
  }
  plain = trim(plain);
  const bool swallows_next_line = plain.ends_with('\\') || plain.ends_with("?\?/");
  add({"// {}{}", "# {}{}"}, plain, swallows_next_line ? " ." : "");
}

void Listing::open_block(const std::string& head) {
  blocks_.push_back({lines_.size()});
  add({"{} {{", "{}:"}, head);
  ++depth_;
}

void Listing::open_branch(std::size_t place, std::size_t branches, const std::string& condition) {
  if (place == 0) {
    open({"if ({})", "if {}"}, condition);
  } else {
    if (is_cpp()) lines_.pop_back();
    open(place + 1 == branches ? Phrase{"}} else", "else"} : Phrase{"}} else if ({})", "elif {}"}, condition);
  }
  blocks_.back().is_branch = true;
}

void Listing::close() {
  const auto [head, is_branch] = blocks_.back();
  const std::size_t length = lines_.size() - head - 1;
  const std::string last(trim(lines_.back()));
  blocks_.pop_back();
  --depth_;
  if (is_branch || length > 1) return add({"}}", ""});
  if (length == 0) return lines_.pop_back();
  if (!is_cpp()) return;
  lines_[head].resize(lines_[head].size() - 2);
  if (lines_[head].size() + last.size() >= kLongestLine || last.starts_with("for ")) {
    lines_[head] += " {";
    return add({"}}", ""});
  }
  lines_[head] += " " + last;
  lines_.pop_back();
}

std::string literal(std::string_view text, char quote) {
  std::string written(1, quote);
  for (const char c : text) {
    const bool may_be_trigraph = c == '?' && written.ends_with('?');
    if (c < ' ' || c > '~' || may_be_trigraph) {
      written += fmt::format("\\{:03o}", static_cast<unsigned char>(c));
    } else {
      written += c == quote || c == '\\' ? std::string{'\\', c} : std::string{c};
    }
  }
  return written + quote;
}

}  // namespace stress::code
