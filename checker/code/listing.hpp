#pragma once

#include <fmt/format.h>

#include <cstdint>

#include "util/text.hpp"

namespace stress::code {

enum class Syntax : std::uint8_t { cpp, python };

// The same in each language, as format strings.
struct Phrase {
  std::string_view cpp;
  std::string_view python;
};

// Thrown for a rule or a layout that cannot be put into the language.
struct Unwritable {
  std::string why;
};

// Source text, a line at a time.
class Listing {
 public:
  explicit Listing(Syntax syntax, int depth = 0) : syntax_(syntax), depth_(depth) {}

  [[nodiscard]] Syntax syntax() const { return syntax_; }
  [[nodiscard]] bool is_cpp() const { return syntax_ == Syntax::cpp; }

  template <class... Parts>
  [[nodiscard]] std::string say(Phrase phrase, const Parts&... parts) const {
    return fmt::format(fmt::runtime(is_cpp() ? phrase.cpp : phrase.python), parts...);
  }

  // A phrase that is empty in this language adds nothing.
  template <class... Parts>
  void add(Phrase phrase, const Parts&... parts) {
    add_lines(say(phrase, parts...));
  }
  void add_lines(std::string_view text);

  // One line, whatever the text holds.
  void comment(std::string_view text);

  // A block that stays empty is left out, unless it has another branch.
  template <class... Parts>
  void open(Phrase head, const Parts&... parts) {
    open_block(say(head, parts...));
  }
  void open_branch(std::size_t place, std::size_t branches, const std::string& condition);
  void close();

  [[nodiscard]] std::string text() const { return lines_.empty() ? "" : join(lines_, "\n") + "\n"; }

 private:
  struct Block {
    std::size_t head;
    bool is_branch = false;
  };

  void open_block(const std::string& head);

  Syntax syntax_;
  int depth_;
  Words lines_;
  std::vector<Block> blocks_;
};

// A literal that both languages read as this text.
std::string literal(std::string_view text, char quote = '"');

}  // namespace stress::code
