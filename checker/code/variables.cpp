#include "code/variables.hpp"

#include <utility>

#include "code/helpers.hpp"

namespace stress::code {
namespace {

using enum Variable::Kind;

bool is_stored(const Variable& variable) {
  return variable.kind != character && variable.kind != length && variable.kind != counter;
}

}  // namespace

Width width_of(const Interval& range) {
  const Number size = absolute(range).high;
  if (size.is_word()) return size <= INT32_MAX ? Width::int32 : Width::int64;
  return size <= format::power(10, 38) ? Width::int128 : Width::unlimited;
}

Variables::Variables(const Tree& of, Listing& into, Words taken, bool generates)
    : tree(of), out(into), is_generator(generates), taken_(std::move(taken)), names_(of.variables.size()) {
  for (const Node& node : tree.layout.children) {
    const bool are_tests =
        node.kind == Node::Kind::repetition && tree.scopes[node.id].kind == Scope::Kind::cases;
    if (!node.is_blank()) tests_ = are_tests ? node.id : kNone;
  }
  // A name that must change gives way to those that need not.
  for (const bool must_change : {false, true}) {
    for (std::size_t id = 0; id < names_.size(); ++id) {
      const Variable& variable = tree.variables[id];
      if (is_stored(variable) && is_reserved(variable.name, out.syntax()) == must_change)
        names_[id] = new_name(variable.name);
    }
  }
  Words letters;
  for (int id = 0; id < std::ssize(tree.scopes); ++id) {
    const std::size_t depth = tree.scopes[id].depth - (tests_ != kNone && tree.encloses(tests_, id) ? 1 : 0);
    while (letters.size() < depth) {
      char letter = 'i';
      while (letter < 'z' && has(taken_, std::string{letter})) ++letter;
      letters.push_back(new_name({letter}));
    }
    indexes_.push_back(id == tests_ ? new_name("test") : depth == 0 ? "" : letters[depth - 1]);
    if (!is_counted(id)) indexes_.back() = at(tree.scopes[id].repeats);
  }
}

std::string Variables::new_name(std::string wish) {
  if (wish.starts_with('_')) wish.insert(0, "v");
  if (has(taken_, wish) || is_reserved(wish, out.syntax())) {
    const std::string stem = wish + "_";
    wish = stem;
    for (int number = 2; has(taken_, wish); ++number) wish = stem + std::to_string(number);
  }
  return taken_.emplace_back(wish);
}

bool Variables::is_counted(int scope) const { return is_generator || tree.scopes[scope].repeats == kNone; }

std::vector<int> Variables::levels(int id) const {
  std::vector<int> scopes = tree.path(0, tree.scope_of(id));
  std::erase(scopes, tests_);
  return scopes;
}

std::string Variables::at(int id, std::size_t left_open) const {
  const auto owner = std::ranges::find(tree.variables, id, &Variable::characters);
  std::string text = names_[owner == tree.variables.end() ? id : owner - tree.variables.begin()];
  const std::vector<int> scopes = levels(id);
  if (left_open > scopes.size()) throw Unwritable{"a subscript goes from one test to another"};
  for (std::size_t i = 0; i < scopes.size() - left_open; ++i) text += "[" + indexes_[scopes[i]] + "]";
  return text;
}

Interval Variables::range(int id) const {
  const Interval& whole = tree.variables[id].range;
  if (!is_generator || !out.is_cpp()) return whole;
  const Interval part = meet(whole, {-INT64_MAX, INT64_MAX});
  if (part.is_empty()) throw Unwritable{fmt::format("{} never fits in 64 bits", tree.variables[id].name)};
  return part;
}

bool Variables::is_character(int id) const {
  const Variable& variable = tree.variables[id];
  const auto is_short = [&](std::int64_t code) { return tree.text_of(id, code).size() == 1; };
  return variable.kind == character ||
         (variable.kind == word && std::ranges::all_of(variable.choices, is_short));
}

bool Variables::is_digits(int id) const {
  const Variable& variable = tree.variables[id];
  return out.is_cpp() && variable.kind == number && variable.decimals == 0 &&
         width_of(range(id)) > Width::int64;
}

std::string Variables::type(int id, std::size_t nested) const {
  const Variable& variable = tree.variables[id];
  if (nested > 0) return "vector<" + type(id, nested - 1) + ">";
  if (is_character(id)) return "char";
  if (variable.kind == string || variable.kind == word || is_digits(id)) return "string";
  if (variable.decimals > 0) return "double";
  return variable.kind == number && width_of(range(id)) == Width::int64 ? "long long" : "int";
}

std::string Variables::choice(int id, const Number& value) const {
  const std::string text = tree.text_of(id, value);
  if (tree.variables[id].kind != word && tree.variables[id].kind != character) return text;
  return literal(text, out.is_cpp() && is_character(id) && text.size() == 1 ? '\'' : '"');
}

std::vector<int> Variables::values_in(const Node& node) const {
  std::vector<int> ids;
  if (node.kind == Node::Kind::value || node.kind == Node::Kind::forms) ids.push_back(node.id);
  for (const Node& child : node.children) {
    for (const int id : values_in(child)) {
      if (!has(ids, id)) ids.push_back(id);
    }
  }
  return ids;
}

std::vector<int> Variables::stored_in(int scope) const {
  std::vector<int> ids;
  for (int id = 0; id < std::ssize(tree.variables); ++id) {
    if (is_stored(tree.variables[id]) && has(levels(id), scope)) ids.push_back(id);
  }
  return ids;
}

std::string_view Variables::filler(int id) const {
  return tree.variables[id].context.form == kNone ? "0" : "None";
}

// Neighbours of one type share a line.
void Variables::declare_each(const std::vector<int>& ids, const std::string& suffix) {
  const auto whole_type = [&](int id) { return type(id, levels(id).size()); };
  Words names;
  for (std::size_t i = 0; i < ids.size(); ++i) {
    declared_.insert(ids[i]);
    names.push_back(names_[ids[i]] + suffix);
    if (i + 1 < ids.size() && whole_type(ids[i + 1]) == whole_type(ids[i])) continue;
    out.add({"{} {};", ""}, whole_type(ids[i]), join(std::exchange(names, {}), ", "));
  }
}

void Variables::declare(const std::vector<int>& ids) {
  std::vector<int> fresh = ids;
  std::erase_if(fresh, [&](int id) { return declared_.contains(id); });
  declare_each(fresh, "");
  for (const int id : fresh) {
    if (tree.variables[id].context.form != kNone) out.add({"", "{} = None"}, names_[id]);
  }
}

void Variables::assign(int id, const std::string& value, std::size_t left_open) {
  const std::string prefix = declared_.insert(id).second ? type(id, left_open) + " " : "";
  out.add({"{}{} = {};", "{1} = {2}"}, prefix, at(id, left_open), value);
}

void Variables::allocate(int scope, const std::string& count) {
  std::vector<int> fresh;
  for (const int id : stored_in(scope)) {
    const std::string list = at(id, depth_below(scope, id) + 1);
    const std::string_view times = contains(count, " ") ? "[{}] * ({})" : "[{}] * {}";
    out.add({"", "{} = {}"}, list, count.empty() ? "[]" : out.say({"", times}, filler(id), count));
    if (!declared_.contains(id)) {
      fresh.push_back(id);
    } else if (!count.empty()) {
      out.add({"{}.resize({});", ""}, list, count);
    }
  }
  declare_each(fresh, count.empty() ? "" : "(" + count + ")");
}

void Variables::extend(int scope) {
  for (const int id : stored_in(scope))
    out.add({"{}.emplace_back();", "{}.append({})"}, at(id, depth_below(scope, id) + 1), filler(id));
}

}  // namespace stress::code
