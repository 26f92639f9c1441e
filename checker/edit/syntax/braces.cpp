// The outline of a program in C, C++ or Java.
#include <utility>

#include "edit/syntax/declarations.hpp"
#include "edit/syntax/types.hpp"

namespace stress::edit {
namespace {

constexpr int kDeepestStatement = 200;

// Each `read` function takes the place of a first token and the end of what surrounds it, and returns the
// place after what it has read.
class BraceReader {
 public:
  explicit BraceReader(Outline& outline) : outline_(outline), tokens_(outline.tokens) {}

  // What stands outside functions: in the file, a namespace or a class.
  void read_members(std::size_t at, std::size_t end) {
    const std::size_t opening = at;
    while (at < end) {
      if (tokens_[at] == "template") at = tokens_.skip_type_arguments(at + 1);
      if (is_among(tokens_[at], "public private protected") && tokens_[at + 1] == ":") at += 2;
      const std::size_t brace = tokens_.find("{ ;", at, end);
      const std::size_t sign = tokens_.find("=", at, brace);
      const std::size_t parameters = tokens_.find("(", at, brace);
      const bool has_body = tokens_[brace] == "{" && (sign == brace || tokens_[sign - 1] == "operator");
      if (has_body && tokens_.find("class struct namespace interface record", at, parameters) < parameters) {
        read_members(brace + 1, tokens_.skip(brace) - 1);
        at = tokens_.skip(brace);
      } else if (has_body && (parameters < brace || outline_.source.is_java())) {
        if (tokens_.find("constexpr consteval enum", at, brace) == brace)
          read_function(at, parameters, brace, kNoStatement);
        at = tokens_.skip(brace);
      } else {
        const std::size_t stop = tokens_.find(";", brace, end);
        const bool is_prototype = parameters < sign && !is_among(tokens_[at], "vector std string");
        // A member is in reach of the methods above it.
        if (at < stop && !is_prototype)
          read_simple(at, stop, add(at, {}), tokens_.span(opening > 0 ? opening : at, end));
        at = stop + 1;
      }
    }
  }

 private:
  using enum Statement::Kind;
  using Use = Expression::Use;

  // Where a statement stands.
  struct Place {
    std::size_t parent = kNoStatement;
    bool is_in_block = false;
    std::size_t previous = kNoStatement;
    Span otherwise;
  };

  Statement& operator[](std::size_t statement) { return outline_.statements[statement]; }

  std::size_t add(std::size_t first, const Place& place) {
    return outline_.add(
        {other, tokens_[first], tokens_.span(first, first), place.parent, place.is_in_block, place.otherwise},
        place.previous);
  }

  void add_expression(std::size_t statement, std::size_t first, std::size_t end, Use use) {
    if (first < end) (*this)[statement].expressions.push_back({parse_expression(tokens_, first, end), use});
  }

  void read_function(std::size_t first, std::size_t parameters, std::size_t brace, std::size_t parent) {
    const std::size_t index = add(first, {parent});
    (*this)[index].kind = function;
    const Span span = (*this)[index].span = tokens_.span(first, tokens_.skip(brace));
    if (parameters < brace) read_parameters(outline_, index, parameters, span);
    if (parent == kNoStatement && parameters > first + 1 && parameters < brace) {
      const std::string_view name = tokens_[parameters - 1];
      const std::string result =
          declared_type(outline_.source[tokens_.span(first, parameters - 1)], outline_);
      outline_.variables.emplace(name, Variable{name, result + "()", outline_.source.whole()});
    }
    read_block(brace, index);
  }

  void read_block(std::size_t brace, std::size_t parent) {
    const std::size_t end = tokens_.skip(brace) - 1;
    std::size_t previous = kNoStatement;
    for (std::size_t at = brace + 1; at < end;) {
      if (is_among(tokens_[at], "case default") || (tokens_.is_word(at) && tokens_[at + 1] == ":")) {
        at = tokens_.find(": ->", at, end) + 1;
        previous = kNoStatement;
      } else if (tokens_[at] == ";") {
        ++at;
      } else {
        at = read_statement(
            at, end, {parent, tokens_[at - 1] != "->", std::exchange(previous, outline_.statements.size())});
      }
    }
  }

  std::size_t read_body(std::size_t at, std::size_t end, std::size_t parent, Span otherwise = {}) {
    if (at >= end || tokens_[at] == ";") return at + 1;
    if (tokens_[at] != "{") return read_statement(at, end, {.parent = parent, .otherwise = otherwise});
    read_block(at, parent);
    return tokens_.skip(at);
  }

  std::size_t read_statement(std::size_t first, std::size_t end, const Place& place) {
    if (++depth_ > kDeepestStatement) throw TooIntricate();
    const std::size_t index = add(first, place);
    const std::size_t after = std::min(read_parts(first, end, index), end);
    (*this)[index].span = tokens_.span(first, after);
    if ((*this)[index].kind == loop) end_scopes_of_head(first, index);
    --depth_;
    return after;
  }

  std::size_t read_parts(std::size_t first, std::size_t end, std::size_t index) {
    const std::string_view word = tokens_[first];
    const bool has_head = tokens_.is_word(first) && tokens_[first + 1] == "(";
    const std::size_t body = has_head ? tokens_.skip(first + 1) : first + 1;
    if (word == "{") return read_body(first, end, index);
    if (is_among(word, "struct class union")) {
      const std::size_t stop = tokens_.find(outline_.source.is_java() ? "{" : ";", first, end);
      return tokens_.skip(stop);
    }
    if (is_among(word, "do try")) return read_guarded(body, end, index);
    const bool is_macro_loop = tokens_.is_word(first) && !is_among(word, "return throw") &&
                               (tokens_[body] == "{" || (has_head && tokens_.is_word(body)));
    if (!is_macro_loop && !(has_head && is_among(word, "if while for switch"))) {
      const std::size_t stop = tokens_.find(";", first, end);
      if (stop < end) read_simple(first, stop, index, tokens_.span(stop, end + 1));
      return stop + 1;
    }
    (*this)[index].kind = is_among(word, "if switch") ? branch : loop;
    if (has_head) read_head(first, body - 1, index, tokens_.span(first, end));
    const std::size_t after = read_body(body, end, index);
    if (word != "if" || after >= end || tokens_[after] != "else") return after;
    (*this)[index].has_else = true;
    return read_body(after + 1, end, index,
                     {tokens_.span(after, after).begin, tokens_.span(after + 1, after + 1).begin});
  }

  // A `do` with its `while`, or a `try` with its handlers.
  std::size_t read_guarded(std::size_t body, std::size_t end, std::size_t index) {
    std::size_t at = read_body(body, end, index);
    if ((*this)[index].keyword == "do") {
      (*this)[index].kind = loop;
      add_expression(index, at + 2, tokens_.skip(at + 1) - 1, Use::condition);
      return tokens_.skip(at + 1) + 1;
    }
    while (at < end && is_among(tokens_[at], "catch finally"))
      at = read_body(tokens_.find("{", at, end), end, index);
    return at;
  }

  void read_head(std::size_t keyword, std::size_t end, std::size_t index, Span scope) {
    const std::size_t first = keyword + 2;
    const std::size_t semicolon = tokens_.find(";", first, end);
    if (is_among(tokens_[keyword], "if while")) {
      if (semicolon == end) add_expression(index, first, end, Use::condition);
    } else if (tokens_[keyword] == "for") {
      if (!read_declaration(outline_, index, first, semicolon, scope)) add_steps(index, first, semicolon);
      const std::size_t second = tokens_.find(";", semicolon + 1, end);
      add_expression(index, semicolon + 1, second, Use::condition);
      add_steps(index, second + 1, end);
    } else {
      for (Node& argument : parse_expressions(tokens_, first, end)) {
        const bool is_counter =
            argument.span.begin == tokens_.span(first, first).begin && tokens_[first + 1] == ",";
        if (is_counter || is_undeclared(argument)) {
          declare_by_macro(argument, index, scope);
        } else {
          (*this)[index].expressions.push_back({std::move(argument)});
        }
      }
    }
  }

  // What a loop's head declares ends with its body.
  void end_scopes_of_head(std::size_t keyword, std::size_t index) {
    for (std::size_t at = keyword; at < tokens_.skip(keyword + 1); ++at) {
      for (auto [each, end] = outline_.variables.equal_range(tokens_[at]); each != end; ++each) {
        if (each->second.statement == index) each->second.scope.end = (*this)[index].span.end;
      }
    }
  }

  void add_steps(std::size_t index, std::size_t first, std::size_t end) {
    for (Node& step : parse_expressions(tokens_, first, end))
      (*this)[index].expressions.push_back({std::move(step), Use::step});
  }

  [[nodiscard]] bool is_undeclared(const Node& node) const {
    return node.kind == Node::Kind::name && outline_.variable(node.symbol, node.span.begin) == nullptr;
  }

  void declare_by_macro(const Node& name, std::size_t index, Span scope) {
    outline_.variables.emplace(name.symbol, Variable{name.symbol, std::string(kNumberType), scope, index});
  }

  // What ends with the semicolon at `stop`.
  void read_simple(std::size_t first, std::size_t stop, std::size_t index, Span scope) {
    const std::string_view word = tokens_[first];
    (*this)[index].span = tokens_.span(first, stop + 1);
    if (is_among(word, "typedef using")) return read_alias(outline_, first, stop);
    scope.begin = std::min(scope.begin, (*this)[index].span.begin);
    const bool is_in_function = (*this)[index].function != kNoStatement;
    if (read_declaration(outline_, index, first, stop, scope)) {
      (*this)[index].kind = declaration;
    } else if (is_among(word, "return throw break continue")) {
      (*this)[index].kind = simple;
      add_expression(index, first + 1, stop, Use::value);
    } else if (is_in_function && !(is_among(word, "this super") && tokens_[first + 1] == "(")) {
      (*this)[index].kind = simple;
      for (Node& effect : parse_expressions(tokens_, first, stop))
        (*this)[index].expressions.push_back({std::move(effect), Use::effect});
      notice_declaring_macro(index, scope);
    }
    read_lambdas(first, stop, index);
  }

  // As in `INT(n, m);`.
  void notice_declaring_macro(std::size_t index, Span scope) {
    Statement& statement = (*this)[index];
    const auto is_it = [&](const Macro& macro) { return macro.name == statement.keyword; };
    if (statement.expressions.empty() || std::ranges::none_of(tokens_.macros, is_it)) return;
    const Node& call = statement.expressions[0].node;
    for (std::size_t i = 1; call.kind == Node::Kind::call && i < call.children.size(); ++i) {
      if (!is_undeclared(call.children[i])) continue;
      declare_by_macro(call.children[i], index, scope);
      statement.kind = declaration;
    }
    if (statement.kind == declaration) statement.expressions.clear();
  }

  void read_lambdas(std::size_t first, std::size_t end, std::size_t index) {
    std::size_t parameters = end;
    for (std::size_t at = first; at < end; ++at) {
      if (tokens_[at] == "(") parameters = at;
      const std::size_t after = tokens_.skip(at);
      if (tokens_[at] != "{" || tokens_.find("; for if while", at + 1, after) == after) continue;
      read_function(std::min(parameters, at), std::min(parameters, at), at, index);
      at = after - 1;
    }
  }

  Outline& outline_;
  const Lexemes& tokens_;
  int depth_ = 0;
};

}  // namespace

void outline_braces(Outline& outline) {
  read_macros(outline);
  BraceReader(outline).read_members(0, outline.tokens.size());
}

}  // namespace stress::edit
