#include "format/model/tree.hpp"

#include <algorithm>

namespace stress::format {
namespace {

constexpr std::int64_t kFirstWordCode = 256;

}  // namespace

int Tree::find(std::string_view name) const {
  const auto found =
      std::find_if(variables.begin(), variables.end(), [&](const Variable& v) { return v.name == name; });
  return found == variables.end() ? kNone : static_cast<int>(found - variables.begin());
}

int Tree::ancestor(int scope, std::size_t steps) const {
  for (; steps > 0; --steps) scope = parent(scope);
  return scope;
}

bool Tree::encloses(int outer, int inner) const {
  while (scopes[inner].depth > scopes[outer].depth) inner = parent(inner);
  return inner == outer;
}

int Tree::common_scope(int a, int b) const {
  while (!encloses(a, b)) a = parent(a);
  return a;
}

int Tree::case_of(int scope) const {
  while (scope != 0 && scopes[scope].kind != Scope::Kind::cases) scope = parent(scope);
  return scope;
}

std::vector<int> Tree::path(int outer, int inner) const {
  std::vector<int> levels;
  for (; inner != outer && inner != 0; inner = parent(inner)) levels.insert(levels.begin(), inner);
  return levels;
}

bool Tree::precedes(int variable, int scope) const {
  return encloses(scope_of(variable), scope) && variables[variable].position < scopes[scope].position;
}

std::int64_t Tree::intern(std::string_view word) {
  if (const auto code = code_of(word)) return *code;
  words.emplace_back(word);
  return kFirstWordCode + std::ssize(words) - 1;
}

std::optional<std::int64_t> Tree::code_of(std::string_view word) const {
  if (word.size() == 1) return static_cast<unsigned char>(word[0]);
  const auto found = std::find(words.begin(), words.end(), word);
  return found == words.end() ? std::nullopt : std::optional(kFirstWordCode + (found - words.begin()));
}

std::string Tree::text_of(int variable, const Number& value) const {
  switch (variables[variable].kind) {
    case Variable::Kind::string:
      return value.string();
    case Variable::Kind::word:
    case Variable::Kind::character:
      return value < kFirstWordCode ? std::string(1, static_cast<char>(value.word()))
                                    : words[value.word() - kFirstWordCode];
    default:
      return value.text(variables[variable].decimals);
  }
}

}  // namespace stress::format
