#include "compile/java/java_source.hpp"

#include <utility>

#include "compile/lexer.hpp"
#include "util/text.hpp"

namespace stress {
namespace {

bool declares_type(const Token& token) {
  return token == "class" || token == "interface" || token == "enum" || token == "record";
}

struct Outline {
  std::string package;
  std::string public_class;
  Words with_main;       // binary names, such as Outer$Inner
  Words with_bare_main;  // it takes no arguments: newer JDKs start there, but it may be any method
  std::vector<JavaType> types;
};

Outline outline(const std::vector<Token>& tokens, std::string_view source) {
  Outline found;
  Words scopes;  // a type's name for its body, nothing for any other block
  std::string declared;
  bool is_public = false;
  std::size_t boundary = 0;  // the end of the last import or type
  const auto end_of = [&](const Token& token) {
    return static_cast<std::size_t>(token.text.data() - source.data()) + token.text.size();
  };
  for (std::size_t i = 0; i + 2 < tokens.size(); ++i) {
    const Token& token = tokens[i];
    if (token == "package" && scopes.empty()) {
      while (++i < tokens.size() && tokens[i] != ";") found.package += tokens[i].text;
      if (i < tokens.size()) boundary = end_of(tokens[i]);
    } else if (token == ";" && scopes.empty()) {
      boundary = end_of(token);
    } else if (token == "public" && scopes.empty()) {
      is_public = true;
    } else if (declares_type(token) && tokens[i + 1].kind == Token::Kind::word &&
               (i == 0 || tokens[i - 1] != ".")) {
      declared = tokens[i + 1].text;
      if (std::exchange(is_public, false)) found.public_class = declared;
      if (scopes.empty()) found.types.push_back({declared, boundary, source.size()});
    } else if (token == "{") {
      scopes.push_back(std::exchange(declared, ""));
      is_public = false;
    } else if (token == "}" && !scopes.empty()) {
      if (scopes.size() == 1 && !scopes.back().empty()) found.types.back().end = boundary = end_of(token);
      scopes.pop_back();
    } else if (token == "void" && tokens[i + 1] == "main" && tokens[i + 2] == "(" && !has(scopes, "")) {
      const bool is_bare = i + 3 < tokens.size() && tokens[i + 3] == ")";
      (is_bare ? found.with_bare_main : found.with_main).push_back(join(scopes, "$"));
    }
  }
  return found;
}

std::string choose_main(const Words& candidates, const std::string& file_class, const std::string& stem) {
  if (candidates.empty() || has(candidates, file_class)) return file_class;
  return has(candidates, stem) ? stem : candidates.front();
}

}  // namespace

std::string JavaSource::text_of(const JavaType& type) const {
  const std::size_t imports_end = types.front().begin;
  const auto skipped = std::ranges::count(text.substr(imports_end, type.begin - imports_end), '\n');
  return text.substr(0, imports_end) + std::string(static_cast<std::size_t>(skipped), '\n') +
         text.substr(type.begin, type.end - type.begin);
}

JavaSource read_java(std::string_view source, const std::string& stem) {
  JavaSource java{.text = std::string(source)};
  std::vector<Token> tokens = tokenize(source);
  for (const Token& token : tokens) {
    if (token.kind != Token::Kind::comment) continue;
    const auto begin = java.text.begin() + (token.text.data() - source.data());
    std::replace_if(
        begin, begin + std::ssize(token.text), [](char c) { return c != '\n'; }, ' ');
  }
  std::erase_if(tokens, [](const Token& token) { return token.kind == Token::Kind::comment; });
  const Outline found = outline(tokens, source);
  java.package = found.package;
  java.has_main = !found.with_main.empty() || !found.with_bare_main.empty();
  // Around a main that is outside any class, every class is a nested one.
  if (has(found.with_main, "") || has(found.with_bare_main, "")) {
    java.file_name = "Main.java";
    java.main_class = "Main";
    return java;
  }
  const std::string file = found.public_class.empty() ? "Main" : found.public_class;
  java.file_name = file + ".java";
  java.types = found.types;
  java.main_class = (found.package.empty() ? "" : found.package + ".") +
                    choose_main(found.with_main.empty() ? found.with_bare_main : found.with_main, file, stem);
  return java;
}

}  // namespace stress
