#include "edit/syntax/declarations.hpp"

#include "edit/syntax/types.hpp"

namespace stress::edit {
namespace {

// The place of the first name that is declared, or `end`.
std::size_t find_declared_name(const Lexemes& tokens, std::size_t first, std::size_t end) {
  if (!tokens.is_word(first) ||
      is_among(tokens[first], "return throw new delete goto assert else case break continue yield"))
    return end;
  for (std::size_t at = first; at < end;) {
    if (tokens[at] == "[" && is_among(tokens[at - 1], "auto & &&")) return at;
    if (tokens[at] == "[" && tokens[at + 1] == "]") {
      at += 2;
    } else if (is_among(tokens[at], ":: . * & &&")) {
      ++at;
    } else if (!tokens.is_word(at) || is_among(tokens[at], "and or not")) {
      break;
    } else if (at > first && !is_among(tokens[at - 1], ":: .") &&
               (at + 1 == end || is_among(tokens[at + 1], "= , ( { :") ||
                (tokens[at + 1] == "[" && tokens[at] != "auto" && !tokens.is_word(tokens.skip(at + 1)) &&
                 (tokens[at + 2] != "]" || !is_among(tokens[at], "int long char double boolean String"))))) {
      return at;
    } else {
      at = tokens.skip_type_arguments(at + 1);
    }
  }
  return end;
}

bool names_a_variable(const Node& value, const Outline& outline) {
  bool found = false;
  value.for_each([&](const Node& node) {
    const Variable* const variable =
        node.kind == Node::Kind::name ? outline.variable(node.symbol, node.span.begin) : nullptr;
    if (variable == nullptr || variable->statement == kNoStatement) return;
    found = found || !is_among(outline.statements[variable->statement].keyword, "const constexpr define");
  });
  return found;
}

}  // namespace

bool read_declaration(Outline& outline, std::size_t statement, std::size_t first, std::size_t end,
                      Span scope) {
  const Lexemes& tokens = outline.tokens;
  std::size_t at = find_declared_name(tokens, first, end);
  if (at == end) return false;
  const std::string type = declared_type(outline.source[tokens.span(first, at)], outline);
  const std::string_view last_word = tokens[at - 1];
  const bool is_local = outline.statements[statement].function != kNoStatement;
  const bool is_java = outline.source.is_java();
  const bool is_static = !is_java && (!is_local || tokens.find("static constexpr", first, at) < at);
  const bool may_be_constant = !is_java && tokens.find("const", first, at) < at;
  const auto add = [&](Node node, Expression::Use use, bool is_first_value = false) {
    const bool is_constant =
        is_static || ((may_be_constant || use == Expression::Use::size) && !names_a_variable(node, outline));
    outline.statements[statement].expressions.push_back(
        {std::move(node), use, is_constant, is_first_value ? last_word : ""});
  };
  const auto declare = [&](std::size_t name, const std::string& its_type, std::string_view initial,
                           bool is_unset = false) {
    if (!tokens.is_word(name)) return;
    outline.variables.emplace(tokens[name], Variable{tokens[name], its_type, scope, statement, initial,
                                                     is_unset ? std::optional(name) : std::nullopt});
  };
  if (tokens[at] == "[") {
    for (std::size_t name = at; name < tokens.skip(at); ++name) declare(name, std::string(kNumberType), "");
  }
  while (at < end) {
    while (is_among(tokens[at], "* &")) ++at;
    const std::size_t name = at;
    std::string own_type = type;
    for (at = tokens.skip(at); at < end && tokens[at] == "["; at = tokens.skip(at)) {
      own_type += "[]";
      if (tokens[at + 1] != "]")
        add(parse_expression(tokens, at + 1, tokens.skip(at) - 1), Expression::Use::size);
    }
    std::size_t stop = at;
    while (stop < end && tokens[stop] != ",")
      stop = std::max(tokens.skip(stop), tokens.skip_type_arguments(stop));
    std::string_view initial;
    if (is_among(tokens[at], "= :") && at + 1 < stop) {
      Node value = parse_expression(tokens, at + 1, stop);
      if (own_type.empty()) own_type = type_of(value, outline);
      if (tokens[at] == ":" && type.empty() && own_type.ends_with("[]")) own_type.resize(own_type.size() - 2);
      if (tokens[at] == "=") initial = outline.source[value.span];
      const bool is_aggregate =
          value.kind == Node::Kind::list || (value.kind == Node::Kind::text && own_type.ends_with("[]"));
      if (!is_aggregate) add(std::move(value), Expression::Use::value, tokens[at] == "=" && own_type == type);
    } else if (at < stop && tokens[at] == "(") {
      for (Node& argument : parse_expressions(tokens, at + 1, tokens.skip(at) - 1))
        add(std::move(argument), Expression::Use::value);
    }
    if (is_local) scope.begin = tokens.span(name, stop).end;
    declare(name, own_type, initial,
            at == stop && !is_static && outline.statements[statement].kind != Statement::Kind::function);
    at = stop + 1;
  }
  return true;
}

void read_parameters(Outline& outline, std::size_t function, std::size_t first, Span scope) {
  const Lexemes& tokens = outline.tokens;
  const std::size_t end = tokens.skip(first) - 1;
  for (std::size_t at = first + 1, stop = at; at < end; at = ++stop) {
    while (stop < end && tokens[stop] != ",")
      stop = std::max(tokens.skip(stop), tokens.skip_type_arguments(stop));
    read_declaration(outline, function, at, stop, scope);
  }
  outline.statements[function].expressions.clear();
}

void read_alias(Outline& outline, std::size_t first, std::size_t end) {
  const Lexemes& tokens = outline.tokens;
  if (end < first + 3) return;
  if (tokens[first] == "typedef")
    outline.aliases[tokens[end - 1]] = outline.source[tokens.span(first + 1, end - 1)];
  if (tokens[first + 2] == "=")
    outline.aliases[tokens[first + 1]] = outline.source[tokens.span(first + 3, end)];
}

void read_macros(Outline& outline) {
  for (const Macro& macro : outline.tokens.macros) {
    const Lexemes body(outline.source, macro.body);
    if (macro.has_parameters || body.size() == 0) continue;
    Node value = parse_expression(body, 0, body.size());
    if (type_of(value, outline) != kNumberType) {
      outline.aliases[macro.name] = outline.source[value.span];
      continue;
    }
    const std::size_t statement = outline.add(
        {Statement::Kind::declaration, "define", {outline.source.span_of(macro.name).begin, value.span.end}},
        kNoStatement);
    outline.variables.emplace(
        macro.name, Variable{macro.name, std::string(kNumberType), outline.source.whole(), statement,
                             outline.source[value.span]});
    outline.statements[statement].expressions.push_back({std::move(value), Expression::Use::value, true});
  }
}

}  // namespace stress::edit
