#pragma once

#include <string_view>
#include <vector>

namespace stress {

struct Token {
  enum class Kind { word, number, literal, symbol, comment, directive };
  Kind kind;
  std::string_view text;  // points into the source

  bool operator==(std::string_view other) const { return text == other; }
};

enum class Comments { slashes, hashes };

// Splits C, C++, Java or Python finely enough to tell code from comments and strings. A symbol is one
// character; a directive is a whole preprocessor line. Never fails: the compiler judges what is malformed.
std::vector<Token> tokenize(std::string_view source, Comments comments = Comments::slashes);

}  // namespace stress
