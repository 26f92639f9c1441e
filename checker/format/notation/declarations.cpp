#include "format/notation/declarations.hpp"

#include <fmt/core.h>

#include "format/notation/operand.hpp"
#include "format/notation/relation_reader.hpp"

namespace stress::format {
namespace {

constexpr std::size_t kMostChoices = 256;
constexpr std::size_t kMostWords = 1000;

using Codes = std::vector<std::int64_t>;

void add_once(Codes& codes, std::int64_t code) {
  if (!has(codes, code)) codes.push_back(code);
}

// Of three characters with a `-` in the middle.
bool is_range(std::string_view three, std::size_t column) {
  const char first = three[0];
  const char last = three[2];
  if ((is_alphanumeric(first) && is_alphanumeric(last)) || three == "!-~" || three == " -~") return true;
  // Taken one by one, they must be nothing that the range would not allow.
  if (last < first || (first <= '-' && '-' <= last)) return false;
  throw Unreadable{
      column,
      fmt::format("{} may be a range or three characters; list the characters, with `-` last", cite(three))};
}

// A space comes last, so that it is not the simplest character.
Codes read_alphabet(Tokens& tokens) {
  const bool is_quoted = tokens.peek().kind == Token::Kind::quoted && tokens.peek(1).kind == Token::Kind::end;
  const std::size_t column = tokens.column();
  const std::string text = is_quoted ? tokens.take().text : tokens.take_rest().text;
  Codes codes;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char first = text[at];
    const bool has_dash = at + 2 < text.size() && text[at + 1] == '-';
    const char last = has_dash && is_range(text.substr(at, 3), column) ? text[at += 2] : first;
    if (first < (is_quoted ? ' ' : '!') || last > '~' || last < first) {
      throw Unreadable{
          column,
          "an alphabet is ASCII characters and ranges, as in `a-z0-9_`; one that has a space goes in quotes"};
    }
    for (int code = first; code <= last; ++code) add_once(codes, code);
  }
  std::stable_partition(codes.begin(), codes.end(), [](std::int64_t code) { return code != ' '; });
  if (codes.empty() || codes[0] == ' ') tokens.fail_expecting("an alphabet such as `a-z`");
  return codes;
}

bool ends_its_lines(int id, const Node& parent) {
  return std::ranges::all_of(parent.children, [&](const Node& node) {
    if (node.kind != Node::Kind::value) return ends_its_lines(id, node);
    return node.id != id || (parent.kind == Node::Kind::line && &node == &parent.children.back());
  });
}

Words read_words(Tokens& tokens) {
  Words words;
  bool may_be_comment = false;
  while (!tokens.at_end()) {
    std::size_t count = 1;
    while (tokens.touches(count)) ++count;
    const bool is_quoted = count == 1 && tokens.peek().kind == Token::Kind::quoted;
    const std::string& word =
        words.emplace_back(is_quoted ? tokens.take().text : tokens.take_source(count).text);
    if (word.empty() || std::any_of(word.begin(), word.end(), is_space) ||
        (!is_quoted && word.size() > 1 && word.ends_with(','))) {
      tokens.fail("the choices are single words with spaces between them, as in `c is one of L R`");
    }
    if (may_be_comment && word.size() > 1)
      tokens.fail("put a comment on a line of its own, or a `#` that is a choice in quotes");
    may_be_comment = may_be_comment || (!is_quoted && word.starts_with('#'));
    if (words.size() > kMostChoices)
      tokens.fail(fmt::format("a value may have at most {} choices", kMostChoices));
  }
  if (words.empty()) tokens.fail_expecting("the choices");
  return words;
}

void read_choices(Tokens& tokens, Variable& kind, Tree& tree) {
  const Words words = read_words(tokens);
  if (tree.words.size() > kMostWords)
    tokens.fail(fmt::format("there may be at most {} words to choose from", kMostWords));
  const auto is_integer = [](const std::string& word) {
    return Number::read(word) && Number::read(word)->is_word();
  };
  if (!std::all_of(words.begin(), words.end(), is_integer)) kind.kind = Variable::Kind::word;
  for (const std::string& word : words) {
    add_once(kind.choices,
             kind.kind == Variable::Kind::word ? tree.intern(word) : Number::read(word)->word());
  }
  if (kind.kind == Variable::Kind::word) return;
  std::sort(kind.choices.begin(), kind.choices.end(), [](std::int64_t a, std::int64_t b) {
    return std::pair(std::abs(a), a) < std::pair(std::abs(b), b);
  });
}

int read_decimals(Tokens& tokens) {
  const auto decimals = tokens.accept("with") ? to_number<int>(tokens.take().text) : std::nullopt;
  if (!decimals || *decimals > kMostDecimals || !(tokens.accept("decimals") || tokens.accept("decimal"))) {
    tokens.fail(
        fmt::format("say how many decimals, at most {}, as in `x is real with 3 decimals`", kMostDecimals));
  }
  tokens.expect_end();
  return *decimals;
}

void make_string(int id, Codes alphabet, Tree& tree) {
  tree.variables[id].has_spaces = has(alphabet, ' ');
  const Variable string = tree.variables[id];
  const int length = static_cast<int>(tree.variables.size());
  const Context inside{static_cast<int>(tree.scopes.size()), string.context.form, string.context.forms};
  tree.scopes.push_back({Scope::Kind::characters,
                         string.context,
                         tree.scopes[string.context.scope].depth + 1,
                         string.position - 2,
                         {},
                         reference(length)});
  tree.variables.push_back(
      {"|" + string.name + "|", Variable::Kind::length, string.context, string.position - 3, string.source});
  tree.variables.push_back({"a character of " + string.name, Variable::Kind::character, inside,
                            string.position - 1, string.source, 0, std::move(alphabet), string.declaration});
  tree.variables[id].length = length;
  tree.variables[id].characters = length + 1;
}

}  // namespace

bool read_declaration(int source, Tree& tree) {
  Tokens tokens(tree.constraints[source]);
  const auto subjects = tokens.find("is");
  if (!subjects) return false;
  Tokens names(tokens.take_source(*subjects));
  Variable kind;
  Codes alphabet;
  const bool is_implied = tokens.accept("is balanced");
  if (is_implied || tokens.accept("is a string of")) {
    kind.kind = Variable::Kind::string;
    alphabet = is_implied ? Codes{'(', ')'} : read_alphabet(tokens);
  } else if (tokens.accept("is one of")) {
    read_choices(tokens, kind, tree);
  } else if (tokens.accept("is real")) {
    kind.decimals = read_decimals(tokens);
  } else {
    return false;
  }
  std::vector<int> ids;
  do {
    const int id = read_name(names, tree);
    const Variable& variable = tree.variables[id];
    const bool is_new =
        variable.kind == Variable::Kind::number && variable.declaration == kNone && !has(ids, id);
    const Codes& known =
        variable.characters == kNone ? alphabet : tree.variables[variable.characters].choices;
    const bool is_same = variable.kind == kind.kind && variable.choices == kind.choices &&
                         variable.decimals == kind.decimals && known == alphabet;
    if (!is_new && !is_same && !is_implied)
      names.fail(fmt::format("{} already has another kind", cite(variable.name)));
    if (has(alphabet, ' ') && !ends_its_lines(id, tree.layout))
      names.fail("a string that may have spaces must be the last on its line");
    if (is_new) ids.push_back(id);
  } while (names.accept(","));
  names.expect_end();
  for (const int id : ids) {
    Variable& variable = tree.variables[id];
    variable.kind = kind.kind;
    variable.choices = kind.choices;
    variable.decimals = kind.decimals;
    variable.declaration = source;
    if (kind.kind == Variable::Kind::string) make_string(id, alphabet, tree);
  }
  return true;
}

}  // namespace stress::format
