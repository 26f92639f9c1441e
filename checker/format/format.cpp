#include "format/format.hpp"

#include "format/check/check.hpp"
#include "format/draw/parse.hpp"
#include "format/notation/printer.hpp"
#include "format/style/styled.hpp"

namespace stress::format {

Format::Format(std::shared_ptr<const Tree> tree) : tree_(std::move(tree)) {}

const std::vector<Dimension>& Format::dimensions() const { return tree_->dimensions; }

std::string Format::notation() const { return print_notation(*tree_); }

std::optional<std::string> Format::draw(const Style& style, Chance& chance) const {
  return draw_styled(*tree_, style, chance).text;
}

Checked Format::check(std::string_view input) const { return check_input(*tree_, input).checked; }

std::vector<std::string> Format::names() const {
  Words names;
  for (const Variable& variable : tree_->variables) {
    if (variable.kind <= Variable::Kind::string) names.push_back(variable.name);
  }
  return names;
}

bool Format::has_tests() const {
  return std::ranges::any_of(tree_->scopes, [](const Scope& scope) {
    return scope.kind == Scope::Kind::cases && scope.context.scope == 0;
  });
}

std::vector<std::string> Format::tests_in(std::string_view input, std::size_t most) const {
  const std::vector<std::size_t> starts = check_input(*tree_, input).tests;
  if (starts.size() < 2) return {};
  const auto alone = [&](const std::string& head, std::size_t i) {
    return std::string(head).append(input, starts[i], starts[i + 1] - starts[i]).append(input, starts.back());
  };
  const auto opens_one_test = [&](const std::string& head) {
    return check_input(*tree_, alone(head, 0)).tests.size() == 2;
  };
  // Whatever comes before the tests stays, but for the one token that counts them.
  const std::string_view before = input.substr(0, starts.front());
  std::string head(before);
  for (std::string_view rest = before; !opens_one_test(head);) {
    std::string_view token = take_token(rest);
    while (!token.empty() && token != std::to_string(starts.size() - 1)) token = take_token(rest);
    if (token.empty()) return {};
    head = std::string(before).replace(token.data() - before.data(), token.size(), "1");
  }
  Words tests;
  for (std::size_t i = 0; i < std::min(most, starts.size() - 1); ++i) {
    if (check(tests.emplace_back(alone(head, i))).violation) return {};
  }
  return tests;
}

std::optional<std::vector<std::uint64_t>> Format::parse(std::string_view input) const {
  return parse_input(*tree_, input);
}

}  // namespace stress::format
