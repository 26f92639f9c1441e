#include "format/check/check.hpp"

#include <fmt/core.h>

#include <array>

#include "format/check/causes.hpp"
#include "format/check/token_values.hpp"
#include "format/notation/tokens.hpp"

namespace stress::format {
namespace {

// Turns that read nothing, beyond one for each byte.
constexpr std::size_t kMostEmptyTurns = 250'000;
constexpr std::pair<std::int64_t, std::int64_t> kNoWords = {INT64_MAX, INT64_MIN};

class Checker {
 public:
  Checker(const Tree& tree, std::string_view input, Record* record)
      : tree_(tree),
        cursor_(input),
        size_(input.size()),
        record_(record),
        values_(tree),
        trackers_(trackers_of(tree, values_)),
        seen_(tree.variables.size(), Interval::none()),
        passed_(tree.variables.size(), kNoWords),
        lines_(tree.scopes.size()),
        empty_turns_left_(kMostEmptyTurns + input.size()) {}

  Inspection check() {
    try {
      read_all(tree_.layout);
      close(tree_.scopes[0]);
      if (const std::string_view extra = take(); !extra.empty())
        fail(fmt::format("expected the end of the input, found {}", cite(shortened(extra))));
    } catch (Violation& violation) {
      if (culprit_ != kNone) violation.rule_line = tree_.constraints[culprit_].line;
      return {{std::move(violation), extents()}, culprit_};
    } catch (const Undefined&) {
      return {
          {Violation{line_, "a constraint or a count divides by zero here, or gets too large"}, extents()}};
    }
    return {{std::nullopt, extents()}, kNone, std::move(tests_)};
  }

 private:
  [[noreturn]] void fail(std::string cause) const { throw Violation{line_, std::move(cause)}; }

  [[noreturn]] void fail_constraint(const std::string& subject, int source) {
    culprit_ = source;
    fail(fmt::format("{}, which breaks {}", subject, cite(tree_.constraints[source].text)));
  }

  [[noreturn]] void fail_token(const std::string& expected, std::string_view token) const {
    const char* end = cursor_.has_begun_line() ? "the end of the line" : "the end of the input";
    fail(fmt::format("expected {}, found {}", expected, token.empty() ? end : cite(shortened(token))));
  }

  std::string_view take(bool has_spaces = false) {
    const std::string_view token = has_spaces ? cursor_.take_rest() : cursor_.take();
    line_ = cursor_.line();
    return token;
  }

  void read_all(const Node& parent) {
    for (const Node& node : parent.children) {
      if (node.kind == Node::Kind::value) {
        read_value(node.id);
      } else if (node.kind == Node::Kind::repetition) {
        read_repetition(node);
      } else if (node.kind == Node::Kind::literal) {
        if (const std::string_view token = take(); token != node.literal)
          fail_token(cite(node.literal), token);
      } else if (node.kind != Node::Kind::gap || values_.loop(node.id).turn > 1) {
        read_line(node.kind == Node::Kind::forms ? read_form(node) : node);
      }
    }
  }

  void read_line(const Node& line) {
    read_all(line);
    if (cursor_.at_line_end()) return cursor_.next_line();
    if (cursor_.has_begun_line()) fail_token("the end of the line", take());
  }

  const Node& read_form(const Node& forms) {
    const auto form = form_of_line(forms, cursor_, tree_);
    if (!form) fail_token("one of the line's forms", take());
    line_ = cursor_.line();
    set(forms.id, static_cast<std::int64_t>(*form) + 1);
    return forms.children[*form];
  }

  void read_repetition(const Node& node) {
    const Scope& scope = tree_.scopes[node.id];
    const bool is_counted = scope.repeats == kNone;
    enter(node.id, is_counted ? values_.count_of(node.id) : 0);
    const Values::Loop& loop = values_.loop(node.id);
    const bool is_bare = is_bare_list(node);
    const bool has_tests = scope.kind == Scope::Kind::cases && scope.context.scope == 0;
    if (has_tests) tests_.push_back(size_ - cursor_.left());
    while (is_counted ? loop.remaining() > 0 : !takes_ending(scope)) {
      if (is_bare && skip_passing(node)) continue;
      const std::size_t left = cursor_.left();
      take_turn(node.id, [&] { read_all(node); });
      if (has_tests) tests_.push_back(size_ - cursor_.left());
      if (cursor_.left() == left && empty_turns_left_-- == 0)
        fail("far more is repeated here than the input holds");
    }
    leave(node.id);
    if (is_counted) return;
    set(scope.repeats, loop.turn);
    if (loop.turn == 0 && tree_.variables[scope.repeats].range.low > 0) fail("nothing comes before the end");
  }

  // Whether nothing but their own checks asks for the values of a list.
  [[nodiscard]] bool is_bare_list(const Node& node) const {
    const Scope& scope = tree_.scopes[node.id];
    if (scope.kind != Scope::Kind::list || record_ != nullptr || !scope.closing_rules.empty()) return false;
    const Variable& element = tree_.variables[node.children[0].id];
    return element.is_convex && element.properties.empty() && element.terms.empty() && !scope.is_remembered;
  }

  bool skip_passing(const Node& list) {
    const auto [low, high] = passed_[list.children[0].id];
    const std::int64_t remaining = values_.loop(list.id).remaining();
    std::int64_t turns = 0;
    for (std::int64_t word = 0; turns < remaining && cursor_.take_between(low, high, word);) ++turns;
    if (turns > 0) values_.skip_turns(list.id, turns);
    return turns > 0;
  }

  bool takes_ending(const Scope& scope) {
    Cursor ahead = cursor_;
    if (scope.sentinel.empty()) return ahead.take().empty();
    if (Cursor(ahead).take().empty()) fail_token(cite(join(scope.sentinel, " ")), take());
    const auto comes = [&](const std::string& word) { return ahead.take() == word; };
    if (!std::all_of(scope.sentinel.begin(), scope.sentinel.end(), comes) || !ahead.at_line_end())
      return false;
    cursor_ = ahead;
    cursor_.next_line();
    return true;
  }

  void enter(int scope, std::int64_t count) {
    values_.enter(scope, count);
    for (const int variable : tree_.scopes[scope].variables) passed_[variable] = kNoWords;
    // A count is only a claim, so room is set aside for no more than the input can hold.
    const std::size_t expected = std::min<std::size_t>(count, cursor_.left());
    for (const int property : tree_.scopes[scope].properties) trackers_[property].start(expected);
  }

  template <class Read>
  void take_turn(int id, const Read& read) {
    const Scope& scope = tree_.scopes[id];
    values_.begin_turn(id);
    if (scope.counter != kNone) set(scope.counter, values_.loop(id).turn);
    read();
    if (scope.is_remembered) lines_[id].push_back(line_);
    if (!scope.closing_rules.empty()) close(scope);
    values_.end_turn(id);
  }

  void leave(int scope) {
    values_.leave(scope);
    for (const int id : tree_.scopes[scope].properties) {
      const Property& property = tree_.properties[id];
      if (!trackers_[id].is_complete())
        fail_constraint(describe_lack(property, trackers_[id]), property.source);
    }
  }

  void read_value(int id) {
    const Variable& variable = tree_.variables[id];
    if (variable.kind == Variable::Kind::string) return read_string(id);
    const auto [low, high] = passed_[id];
    if (std::int64_t word = 0; low <= high && cursor_.take_between(low, high, word)) {
      line_ = cursor_.line();
      keep(id, word);
      return add_turns(variable);
    }
    const std::string_view token = take();
    if (const auto value = value_of_token(token, variable, tree_)) {
      if (variable.is_convex && value->is_word())
        passed_[id] = {std::min(low, value->word()), std::max(high, value->word())};
      return set(id, *value);
    }
    if (token.empty()) fail_token(variable.name, token);
    if (variable.declaration == kNone) fail_token(fmt::format("an integer for {}", variable.name), token);
    fail_constraint(fmt::format("{} is {}", variable.name, shortened(token)), variable.declaration);
  }

  void read_string(int id) {
    const Variable& string = tree_.variables[id];
    const Variable& characters = tree_.variables[string.characters];
    const bool is_empty = tree_.variables[string.length].range.low == 0 && cursor_.at_line_end();
    const std::string_view token = is_empty ? "" : take(string.has_spaces);
    if (token.empty() && !is_empty) fail_token(string.name, token);
    std::array<bool, UINT8_MAX + 1> is_allowed{};
    for (const std::int64_t code : characters.choices) is_allowed[code] = true;
    for (std::size_t at = 0; at < token.size(); ++at) {
      if (is_allowed[static_cast<unsigned char>(token[at])]) continue;
      const std::string character = is_ascii(token[at]) ? std::string(1, token[at]) : "not ASCII";
      fail_constraint(fmt::format("character {} of {} is {}", at + 1, string.name, character),
                      string.declaration);
    }
    set(string.length, std::ssize(token));
    if (!characters.is_free) read_characters(string.characters, token);
    set(id, Number::from_string(std::string(token)));
  }

  void read_characters(int id, std::string_view text) {
    const Variable& characters = tree_.variables[id];
    const int scope = characters.context.scope;
    enter(scope, std::ssize(text));
    if (record_ == nullptr && characters.checks.empty() && characters.properties.empty() &&
        tree_.scopes[scope].closing_rules.empty()) {
      values_.take_characters(id, text);
      if (tree_.scopes[scope].is_remembered) lines_[scope].insert(lines_[scope].end(), text.size(), line_);
    } else {
      for (const char c : text) take_turn(scope, [&] { set(id, c); });
    }
    leave(scope);
  }

  void keep(int id, const Number& value) {
    values_.set(id, value);
    if (record_ != nullptr) (*record_)[id].push_back(value);
  }

  void set(int id, const Number& value) {
    const Variable& variable = tree_.variables[id];
    keep(id, value);
    if (Interval& seen = seen_[id]; variable.dimension != kNone && !seen.holds(value)) {
      seen = seen.is_empty() ? Interval::only(value) : hull(seen, Interval::only(value));
    }
    for (const int rule : variable.checks) {
      if (!holds(tree_.rules[rule].truth)) fail_rule(tree_.rules[rule]);
    }
    add_turns(variable);
  }

  void add_turns(const Variable& variable) {
    for (const int property : variable.properties) add_turn(property);
  }

  void add_turn(int id) {
    const Property& property = tree_.properties[id];
    for (const int member : property.members) {
      if (!values_.is_known(member)) return;
    }
    if (!trackers_[id].try_add()) fail_constraint(describe_turn(property, tree_, values_), property.source);
  }

  // Most rules compare two names or numbers, which needs no copy of either.
  [[nodiscard]] bool holds(const Expression& truth) const {
    const auto plain = [&](const Expression& side) {
      if (side.op == Op::constant) return &side.number;
      return side.op == Op::variable && values_.is_known(side.id) ? &values_.current(side.id) : nullptr;
    };
    if (truth.op == Op::at_most || truth.op == Op::less) {
      const Number* a = plain(truth[0]);
      const Number* b = plain(truth[1]);
      if (a != nullptr && b != nullptr) return truth.op == Op::less ? *a < *b : *a <= *b;
    }
    return values_.evaluate(truth) != Number(0);
  }

  void close(const Scope& scope) {
    for (const int id : scope.closing_rules) {
      const Rule& rule = tree_.rules[id];
      if (rule.context.form != kNone && !rule.context.is_in(values_.current(rule.context.form))) continue;
      if (!rule.is_existential) {
        if (!values_.at_all_positions(rule, [&] { return holds(rule.truth); })) fail_rule(rule);
      } else if (values_.at_all_positions(rule, [&] { return values_.evaluate(rule.truth) != Number(1); })) {
        fail_constraint("it holds nowhere", rule.source);
      }
      std::fill(values_.indexes().begin(), values_.indexes().end(), 0);
    }
  }

  // A rule with subscripts is broken on the line of its last element.
  [[noreturn]] void fail_rule(const Rule& rule) {
    std::size_t line = 0;
    visit(rule.truth, [&](const Expression& part) {
      const auto ordinal = part.op == Op::element ? values_.locate(part) : std::nullopt;
      if (ordinal) line = std::max(line, lines_[tree_.scope_of(part.id)][*ordinal]);
    });
    if (line > 0) line_ = line;
    fail_constraint(describe_values(rule.truth, tree_, values_), rule.source);
  }

  [[nodiscard]] std::vector<Extent> extents() const {
    std::vector<Extent> extents(tree_.dimensions.size());
    for (std::size_t id = 0; id < seen_.size(); ++id) {
      const Variable& variable = tree_.variables[id];
      const Interval& seen = seen_[id];
      if (seen.is_empty()) continue;
      const long double unit = power(10, variable.decimals).to_real();
      extents[variable.dimension] = {true, seen.low.to_real() / unit, seen.high.to_real() / unit,
                                     farthest(seen, variable.range.simplest())};
    }
    return extents;
  }

  const Tree& tree_;
  Cursor cursor_;
  std::size_t size_;
  std::vector<std::size_t> tests_;
  Record* record_;
  Values values_;
  std::vector<PropertyTracker> trackers_;
  std::vector<Interval> seen_;
  // For a convex variable, the least and greatest value that has passed in this repetition.
  std::vector<std::pair<std::int64_t, std::int64_t>> passed_;
  std::vector<std::vector<std::size_t>> lines_;  // of the turns that subscripts reach
  std::size_t line_ = 1;                         // of the last token
  std::size_t empty_turns_left_;
  int culprit_ = kNone;
};

}  // namespace

Inspection check_input(const Tree& tree, std::string_view input, Record* record) {
  if (record != nullptr) record->assign(tree.variables.size(), {});
  return Checker(tree, input, record).check();
}

}  // namespace stress::format
