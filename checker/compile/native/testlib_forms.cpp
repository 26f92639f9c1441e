#include "compile/native/testlib_forms.hpp"

#include <optional>

#include "compile/lexer.hpp"
#include "util/text.hpp"

namespace stress {
namespace {

// Its parts are places among the tokens.
struct TopDeclaration {
  std::size_t start = 0;  // after any template<...>
  std::size_t last = 0;
  std::optional<std::size_t> word_static;
  std::optional<std::size_t> body;  // of a function
  bool is_template = false;
  bool is_inline = false;
  bool is_member = false;  // a function that its class has declared
  bool has_value = false;
  bool names_no_object = false;  // a type, an alias, or what is `extern` already
};

class FormWriter {
 public:
  explicit FormWriter(std::string_view code) : code_(code), tokens_(tokenize(code)) {
    std::erase_if(tokens_, [](const Token& token) { return token.kind == Token::Kind::directive; });
  }

  std::string write(TestlibForm form) {
    for (std::size_t i = 0; i < tokens_.size();) {
      const TopDeclaration declaration = read(i);
      i = declaration.last + 1;
      if (declaration.is_inline || declaration.names_no_object || i > tokens_.size()) continue;
      if (form != TestlibForm::whole && !declaration.is_template) {
        share(declaration, form);
      } else if (declaration.body) {
        put_before(declaration.start, "inline ");
      }
    }
    return text_.append(code_);
  }

 private:
  [[nodiscard]] std::string_view at(std::size_t i) const { return i < tokens_.size() ? tokens_[i].text : ""; }

  [[nodiscard]] std::size_t closing(std::size_t i) const {
    const std::string_view open = at(i);
    const std::string_view close = open == "(" ? ")" : open == "{" ? "}" : ">";
    for (int depth = 0; i < tokens_.size(); ++i) {
      if (at(i) == open) ++depth;
      if (at(i) == close && --depth == 0) break;
    }
    return i;
  }

  [[nodiscard]] TopDeclaration read(std::size_t i) const {
    TopDeclaration found{.start = i};
    bool has_parameters = false;
    for (; i < tokens_.size() && at(i) != ";"; ++i) {
      if (at(i) == "template" && at(i + 1) == "<") {
        i = closing(i + 1);
        found = {.start = i + 1, .is_template = true};
      } else if (at(i) == "__attribute__") {
        i = closing(i + 1);
      } else if (at(i) == "(") {
        if (!has_parameters) found.is_member = at(i - 2) == ":" || at(i - 2) == "~";
        has_parameters = true;
        i = closing(i);
      } else if (at(i) == "{") {
        if (has_parameters && !found.has_value) found.body = i;
        i = closing(i);
        if (found.body || at(found.start) == "namespace") break;
      } else {
        if (at(i) == "static") found.word_static = i;
        found.has_value = found.has_value || at(i) == "=";
        found.is_inline = found.is_inline || at(i) == "inline" || at(i) == "constexpr";
      }
    }
    found.last = i;
    const std::string_view first = at(found.start);
    const bool is_type = has(Words{"class", "struct", "enum", "union"}, first);
    found.names_no_object =
        has(Words{"typedef", "using", "extern", "namespace", "static_assert", ";"}, first) ||
        (is_type && !found.body && (at(i - 1) == "}" || i == found.start + 2));
    return found;
  }

  // Gives both forms the same function or object.
  void share(const TopDeclaration& declaration, TestlibForm form) {
    const bool declares = form == TestlibForm::declarations;
    if (declares && declaration.body && declaration.is_member)
      return erase(declaration.start, declaration.last);
    if (declaration.has_value) put_before(declaration.start, "inline ");
    if (declares && !declaration.has_value) put_before(declaration.start, "extern ");
    if (declaration.word_static) erase(*declaration.word_static, *declaration.word_static);
    if (!declares || !declaration.body) return;
    erase(*declaration.body, declaration.last);
    text_ += ';';
  }

  void put_before(std::size_t i, std::string_view text) {
    const auto before = static_cast<std::size_t>(at(i).data() - code_.data());
    text_.append(code_.substr(0, before)).append(text);
    code_.remove_prefix(before);
  }

  void erase(std::size_t first, std::size_t last) {
    put_before(first, "");
    code_.remove_prefix(static_cast<std::size_t>(at(last).data() - code_.data()) + at(last).size());
  }

  std::string_view code_;  // what is not yet written
  std::vector<Token> tokens_;
  std::string text_;
};

}  // namespace

std::string in_form(std::string_view code, TestlibForm form) { return FormWriter(code).write(form); }

}  // namespace stress
