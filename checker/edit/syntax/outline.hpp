#pragma once

#include <map>

#include "edit/syntax/expression.hpp"

namespace stress::edit {

constexpr std::size_t kNoStatement = SIZE_MAX;

// An expression that is no part of another.
struct Expression {
  enum class Use {
    effect,     // the statement is just this
    value,      // as of a variable, or of a `return`
    condition,  // of a branch or a loop
    step,       // an effect in the head of a loop
    size,       // of an array
  };

  Node node;
  Use use = Use::value;
  bool is_constant = false;  // the compiler may need its value
  std::string_view type;     // as it is written, of the variable that it is the first value of
};

struct Statement {
  enum class Kind { simple, declaration, branch, loop, function, other };

  Kind kind = Kind::simple;
  std::string_view keyword;  // its first token
  Span span;                 // with its body
  std::size_t parent = kNoStatement;
  bool is_in_block = false;             // others may be put beside it
  Span otherwise;                       // the `else` that it follows
  std::size_t function = kNoStatement;  // the innermost that it is in
  std::size_t previous = kNoStatement;  // in its block
  std::size_t next = kNoStatement;
  bool has_else = false;
  std::vector<Expression> expressions;
};

struct Variable {
  std::string_view name;
  std::string type;  // see types.hpp
  Span scope;
  std::size_t statement = kNoStatement;  // that declares it, or first assigns it
  std::string_view initial;              // its first value
  std::optional<std::size_t> unset_at;   // the token of its name, if its declaration gives it none
};

// As much of a program's structure as edits need. Macros stay as they are written.
struct Outline {
  // Throws TooIntricate.
  explicit Outline(const Source& text);

  // The innermost of this name at an offset, or null.
  [[nodiscard]] const Variable* variable(std::string_view name, std::size_t at) const;
  [[nodiscard]] unsigned line_of(std::size_t statement) const;

  // Whether it is part of a small function for fast input, as templates have them. Those are seldom wrong.
  [[nodiscard]] bool is_in_reader(std::size_t statement) const;

  // Adds a statement, after `previous` in its block if that is one.
  std::size_t add(Statement statement, std::size_t previous);

  const Source& source;
  Lexemes tokens;
  std::vector<Statement> statements;  // each before its body
  std::multimap<std::string_view, Variable> variables;
  std::string_view library;                              // what a function such as max needs before its name
  std::map<std::string_view, std::string_view> aliases;  // of types, by typedef, using or #define
};

void outline_python(Outline& outline);
void outline_braces(Outline& outline);  // C, C++ and Java

}  // namespace stress::edit
