#include "format/draw/character_search.hpp"

namespace stress::format {

bool CharacterSearch::fit(int id, std::span<char> text) {
  const std::size_t longest = may_be_judged_late(id) ? text.size() : 1;
  for (std::size_t at = 0, run = longest; at < text.size();) {
    run = std::min({run, longest, text.size() - at});
    if (take_run(id, text.subspan(at, run))) {
      at += run;
      run *= 2;
    } else if ((run /= 2) == 0) {
      return false;
    }
  }
  return true;
}

bool CharacterSearch::may_be_judged_late(int id) const {
  const Variable& characters = tree_.variables[id];
  const auto is_count = [&](int rule) {
    return tree_.rules[rule].has_sums && !has(tree_.rules[rule].variables, id);
  };
  const auto is_on_cells = [&](const Hook& hook) {
    const Rule& rule = tree_.rules[hook.rule];
    return rule.is_existential ||
           (hook.bindings.size() == rule.indexes.size() &&
            std::ranges::count(hook.bindings, characters.context.scope, &Hook::Binding::scope) == 0);
  };
  return characters.checks.empty() && characters.properties.empty() && characters.followers.empty() &&
         !has(characters.choices, ' ') && std::ranges::all_of(characters.consequences, is_count) &&
         std::ranges::all_of(characters.hooks, is_on_cells);
}

// Only a character on its own is ever changed.
bool CharacterSearch::take_run(int id, std::span<char> run) {
  const int scope = tree_.scope_of(id);
  const std::string_view before(run.data(), run.size() - 1);
  const std::size_t mark = ranges_.mark();
  ranges_.spend(1);
  values_.take_characters(id, before);
  values_.begin_turn(scope);
  std::optional<Number> last;
  if (before.empty()) {
    if (const auto domain = value_search_.domain_of(id)) last = value_search_.seek(id, *domain, run.back());
  } else if (value_search_.admits(id, run.back())) {
    last = run.back();
  }
  if (last) {
    run.back() = static_cast<char>(last->word());
    values_.set(id, *last);
    value_search_.note(id);
  }
  values_.end_turn(scope);
  ranges_.undo(mark);
  if (last) return true;
  values_.skip_turns(scope, -1);
  values_.take_characters(id, before, -1);
  return false;
}

}  // namespace stress::format
