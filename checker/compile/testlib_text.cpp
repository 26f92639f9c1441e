#include "compile/testlib_text.hpp"

#include <utility>

#include "compile/lexer.hpp"
#include "util/text.hpp"

namespace stress {
namespace {

// A line such as: # 12 "a.h" 2
struct LineMarker {
  std::string_view place;  // up to its flags
  bool enters;
  bool returns;

  static std::optional<LineMarker> of(std::string_view line) {
    if (line.size() < 3 || !line.starts_with("# ") || !is_digit(line[2])) return std::nullopt;
    const std::size_t flags = line.rfind('"') + 1;
    return LineMarker{line.substr(0, flags), line.substr(flags).starts_with(" 1"),
                      line.substr(flags).starts_with(" 2")};
  }

  [[nodiscard]] bool is_in_testlib() const {
    return place.ends_with("/testlib.h\"") || place.ends_with("\"testlib.h\"");
  }
};

// The place of the bracket that closes the one at `i`.
std::size_t closing_bracket(const std::vector<Token>& tokens, std::size_t i) {
  const std::string_view open = tokens[i].text;
  const std::string_view close = open == "(" ? ")" : open == "{" ? "}" : ">";
  for (int depth = 0; i + 1 < tokens.size(); ++i) {
    if (tokens[i] == open) ++depth;
    if (tokens[i] == close && --depth == 0) break;
  }
  return i;
}

// Puts `inline` before each function that is defined outside any braces.
std::string with_inline_functions(std::string_view code) {
  std::vector<Token> tokens = tokenize(code);
  std::erase_if(tokens, [](const Token& token) { return token.kind == Token::Kind::directive; });
  struct Declaration {
    std::size_t start = 0;  // after any template<...>
    bool has_parameters = false;
    bool has_value = false;
    bool is_inline = false;
  } current;
  std::string text;
  for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
    const Token& token = tokens[i];
    if (token == "template" && tokens[i + 1] == "<") {
      i = closing_bracket(tokens, i + 1);
      current.start = i + 1;
    } else if (token == "__attribute__") {
      i = closing_bracket(tokens, i + 1);
    } else if (token == "(") {
      current.has_parameters = true;
      i = closing_bracket(tokens, i);
    } else if (token == "{" || token == ";") {
      if (token == "{" && current.has_parameters && !current.has_value && !current.is_inline) {
        const auto before = static_cast<std::size_t>(tokens[current.start].text.data() - code.data());
        text.append(code.substr(0, before)).append("inline ");
        code.remove_prefix(before);
      }
      if (token == "{") i = closing_bracket(tokens, i);
      current = {.start = i + 1};
    } else {
      current.has_value = current.has_value || token == "=";
      current.is_inline = current.is_inline || token == "inline";
    }
  }
  return text.append(code);
}

// What testlib does at every exit, though in vain unless the program has asked for it. It is a quarter of a
// generator's code.
void drop_idle_exit_work(TestlibText& cut) {
  if (!contains(cut.rest, "_scorer") && !contains(cut.rest, "registerScorer"))
    cut.head = replace_all(cut.head, "if (testlibMode == _scorer)", "if (false)");
  if (contains(cut.rest, "validator") || contains(cut.rest, "registerValidation")) return;
  for (const std::string log : {"TestOverviewLog", "TestMarkup", "TestCase"})
    cut.head = replace_all(cut.head, "validator.write" + log + "();", ";");
}

}  // namespace

std::optional<TestlibText> cut_after_testlib(std::string_view preprocessed) {
  TestlibText cut{.head = "# 1 \"testlib.h\" 3\n"};  // as a system header, which most of it was
  std::string own_lines;                             // testlib's, since it last included something
  int depth = 0;
  int testlib_depth = 0;
  for (const std::string_view line : lines_of(preprocessed)) {
    const bool is_in_testlib = testlib_depth != 0 && depth == testlib_depth;
    if (const auto marker = LineMarker::of(line)) {
      if (marker->enters || marker->returns) cut.head += with_inline_functions(std::exchange(own_lines, ""));
      if (marker->returns && is_in_testlib) {
        const auto end = static_cast<std::size_t>(line.data() - preprocessed.data()) + line.size();
        cut.rest.append(marker->place).append(preprocessed.substr(end));
        drop_idle_exit_work(cut);
        return cut;
      }
      depth += marker->enters ? 1 : marker->returns ? -1 : 0;
      if (marker->enters && testlib_depth == 0 && marker->is_in_testlib()) testlib_depth = depth;
    } else if (!trim(line).empty()) {
      (is_in_testlib ? own_lines : cut.head).append(line).push_back('\n');
      cut.head_has_own_code = cut.head_has_own_code || depth == 0;
    }
  }
  return std::nullopt;
}

}  // namespace stress
