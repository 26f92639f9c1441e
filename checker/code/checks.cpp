#include "code/checks.hpp"

#include "format/notation/stated.hpp"

namespace stress::code {
namespace {

using format::constant;
using format::plus;
using format::Property;
using format::Rule;

constexpr std::size_t kLongestChain = 4;
constexpr std::size_t kMostBounds = 6;

// `p[i] <= i` and `a[i] <= b[i]` can be checked in each turn of their last list, and so bound its values.
Rule for_each_turn(Rule rule, const Tree& tree) {
  if (!rule.elements || rule.indexes.empty()) return rule;
  const int last =
      std::ranges::max(variables_of(rule.truth), [&](int a, int b) { return tree.is_before(a, b); });
  const std::vector<int> scopes = tree.path(rule.context.scope, tree.scope_of(last));
  if (scopes.size() != rule.indexes.size()) return rule;
  rewrite(rule.truth, [&](Expression& part) {
    if (part.op == Op::element && tree.encloses(tree.scope_of(part.id), scopes.back()))
      part = format::reference(part.id);
    if (part.op == Op::index)
      part = position_in(
          scopes[std::ranges::find(rule.indexes, part.id, &format::Index::id) - rule.indexes.begin()]);
  });
  rule.context = tree.variables[last].context;
  rule.indexes.clear();
  return rule;
}

// Whether one condition says it, with no loop and no subscript that may be out of range.
bool is_plain(const Rule& rule) {
  bool is_safe = rule.indexes.empty() && !rule.is_existential;
  visit(rule.truth, [&](const Expression& part) {
    is_safe = is_safe && (part.op != Op::element || std::ranges::all_of(part.operands, is_position));
  });
  return is_safe;
}

}  // namespace

Checks::Checks(Variables& variables, Formulas& formulas, Purpose purpose)
    : variables_(variables),
      formulas_(formulas),
      tree_(variables.tree),
      out_(variables.out),
      purpose_(purpose) {
  if (purpose == Purpose::reader) return;
  for (const Rule& rule : tree_.rules) {
    const auto is_counter = [&](int id) { return tree_.variables[id].kind == Variable::Kind::counter; };
    const bool helps = purpose == Purpose::generator && !uses(rule.truth, {Op::sum}) &&
                       std::ranges::none_of(variables_of(rule.truth), is_counter);
    if (!rule.is_implied || helps) rules_.push_back(for_each_turn(rule, tree_));
  }
  for (const Property& property : tree_.properties) properties_[&property] = {};
}

bool Checks::is_known(const Expression& expression) const {
  const auto has_value = [&](int id) { return state_.known.contains(id); };
  const auto is_summed = [&](int sum) { return is_known(tree_.sums[sum].term); };
  return std::ranges::all_of(variables_of(expression), has_value) &&
         std::ranges::all_of(ids_of(expression, {Op::sum}), is_summed);
}

bool Checks::is_here(const format::Context& context) const {
  const format::Context& here = state_.here;
  return context.scope == here.scope &&
         (context.form == kNone || (context.form == here.form && (context.forms & here.forms) != 0));
}

bool Checks::is_due(const Rule& rule) const {
  return !state_.done.contains(&rule) && is_here(rule.context) && is_known(rule.truth);
}

// From below (-1) or above (1). Where a later value bounds it, as in `l <= r <= n`, so do that one's bounds.
void Checks::find_bounds(int id, int side, std::vector<int>& chain, std::vector<Expression>& found) {
  chain.push_back(id);
  const bool is_in_turn = state_.here.scope == tree_.scope_of(chain[0]);
  for (const Rule& rule : rules_) {
    const Expression& truth = rule.truth;
    const bool applies = is_in_turn ? is_here(rule.context)
                                    : rule.context.scope == tree_.scope_of(id) && rule.context.form == kNone;
    if (!applies || !truth.is_comparison() || !is_plain(rule) || uses(truth, {Op::sum}) ||
        (!is_in_turn && uses(truth, {Op::index})))
      continue;
    for (const int own : {0, 1}) {
      const bool is_size =
          own == 0 && truth.op != Op::equal && truth[0].op == Op::absolute && truth[0][0].is_variable(id);
      const bool is_side = truth[own].is_variable(id) && (truth.op == Op::equal || (own == 0) == (side > 0));
      const Expression& other = truth[1 - own];
      if ((!is_size && !is_side) || found.size() >= kMostBounds) continue;
      const std::int64_t gap = truth.op == Op::less ? 1 : 0;
      const std::size_t before = found.size();
      if (other.op == Op::constant) {
        // The range has it already.
        if (chain.size() == 1) state_.done.insert(&rule);
      } else if (tree_.variables[id].decimals > 0) {
        continue;
      } else if (is_known(other) && attempt(kNone, [&] { std::ignore = formulas_.text(other); })) {
        found.push_back(is_size && side < 0 ? combine(Op::subtract, constant(0), other) : other);
        if (chain.size() == 1) state_.done.insert(&rule);
      } else if (!is_size && other.op == Op::variable && !has(chain, other.id) &&
                 chain.size() < kLongestChain) {
        find_bounds(other.id, side, chain, found);
      }
      for (std::size_t i = before; i < found.size(); ++i) found[i] = plus(found[i], -side * gap);
    }
  }
  chain.pop_back();
}

// What `sum a <= k` or `sum a = k` leaves for this term.
void Checks::find_room_in_sums(int id, int side, std::vector<Expression>& found) const {
  const Interval range = variables_.range(id);
  for (const Rule& rule : rules_) {
    const Expression& truth = rule.truth;
    const int own = truth.op == Op::equal && truth[1].op == Op::sum ? 1 : 0;
    if (!truth.is_comparison() || truth[own].op != Op::sum || !is_known(truth[1 - own])) continue;
    const format::Sum& sum = tree_.sums[truth[own].id];
    if (!sum.term.is_variable(id) || !is_here(sum.context) || !formulas_.sums.contains(truth[own].id))
      continue;
    Expression room = combine(Op::subtract, truth[1 - own], truth[own]);
    if (truth.op == Op::equal && tree_.parent(sum.context.scope) == sum.base && sum.context.form == kNone) {
      const Expression later =
          combine(Op::subtract, tree_.scopes[sum.context.scope].count, position_in(sum.context.scope));
      const Number& each = side < 0 ? range.high : range.low;
      if (each != 0) room = combine(Op::subtract, room, combine(Op::multiply, later, constant(each)));
    } else if (side < 0 || range.low < 0) {
      continue;
    }
    if (!out_.is_cpp() || width_of(formulas_.span(room)) < Width::unlimited) found.push_back(room);
  }
}

Bounds Checks::take_bounds(int id) {
  const Interval range = variables_.range(id);
  const auto bound = [&](int side) {
    std::vector<int> chain;
    std::vector<Expression> found;
    find_bounds(id, side, chain, found);
    if (purpose_ == Purpose::generator && tree_.variables[id].decimals == 0)
      find_room_in_sums(id, side, found);
    const auto is_within_range = [&](const Expression& e) {
      return side < 0 ? formulas_.span(e).low >= range.low : formulas_.span(e).high <= range.high;
    };
    if (std::ranges::none_of(found, is_within_range))
      found.insert(found.begin(), constant(side < 0 ? range.low : range.high));
    Expression tightest = found[0];
    for (auto each = found.begin(); each != found.end(); ++each) {
      if (std::find(found.begin(), each, *each) == each) tightest = wider_bound(tightest, *each, -side);
    }
    return tightest;
  };
  return {bound(-1), bound(1)};
}

Words Checks::take_conditions() {
  Words conditions;
  for (const Rule& rule : rules_) {
    if (!is_due(rule) || !is_plain(rule)) continue;
    const auto add = [&] {
      const std::string text = formulas_.text(rule.truth);
      conditions.push_back(rule.truth.op == Op::either ? "(" + text + ")" : text);
    };
    if (attempt(kNone, add)) state_.done.insert(&rule);
  }
  return conditions;
}

void Checks::assume(const Expression& truth) {
  for (const Rule& rule : rules_) {
    if (rule.truth == truth) state_.done.insert(&rule);
  }
}

void Checks::require(const std::string& condition) {
  if (purpose_ != Purpose::reader)
    out_.add({purpose_ == Purpose::validator ? "ensure({});" : "need({});", "assert {}"}, condition);
}

bool Checks::attempt(int source, const std::function<void()>& writing) {
  try {
    writing();
    return true;
  } catch (const Unwritable&) {
  } catch (const format::Undefined&) {
  }
  if (source != kNone) left_out_.insert(source);
  return false;
}

// A rule says nothing of a position that is not there.
Words Checks::guards_of(const Rule& rule) const {
  Words guards;
  const auto guard = [&](const std::string& text) {
    if (!has(guards, text)) guards.insert(guards.begin(), text);
  };
  visit(rule.truth, [&](const Expression& part) {
    for (std::size_t level = part.op == Op::element ? part.operands.size() : 0; level-- > 0;) {
      const Expression& place = part[level];
      if (is_position(place)) continue;
      const std::string list = formulas_.list_of(part, level);
      const auto is_covered = [&](const format::Index& index) {
        const auto offset = offset_of(place);
        return offset && ids_of(place, {Op::index})[0] == index.id &&
               formulas_.list_of(index.element, index.level) == list &&
               *offset <= offset_of(index.element[index.level]).value_or(0);
      };
      if (std::ranges::none_of(rule.indexes, is_covered))
        guard(fmt::format("{} < {}", formulas_.text(plus(place, -1)), formulas_.size_of(list)));
      if (formulas_.span(place).low < 1) guard(formulas_.text(plus(place, -1)) + " >= 0");
    }
  });
  return guards;
}

void Checks::write_rule(const Rule& rule) {
  const Expression& truth = rule.truth;
  if (rule.is_implied && truth.op == Op::at_most &&
      formulas_.span(truth[0]).high <= formulas_.span(truth[1]).low)
    return;
  visit(truth, [&](const Expression& part) {
    if (part.op == Op::element && tree_.variables[part.id].context.form != kNone)
      throw Unwritable{"not every line has it"};
  });
  Words counts;
  for (const format::Index& index : rule.indexes) {
    if (index_names_.size() == counts.size())
      index_names_.push_back(variables_.new_name(counts.empty() ? "at" : "to"));
    formulas_.indexes[index.id] = index_names_[counts.size()];
    const std::int64_t offset = offset_of(index.element[index.level]).value_or(0);
    counts.push_back(formulas_.size_of(formulas_.list_of(index.element, index.level)) +
                     (offset == 0 ? "" : fmt::format(" {} {}", offset < 0 ? '+' : '-', std::abs(offset))));
  }
  const std::string guards = join(guards_of(rule), out_.say({" && ", " and "}));
  const std::string condition = formulas_.text(truth);
  const std::string found = rule.is_existential ? variables_.new_name("found") : "";
  if (rule.is_existential) out_.add({"bool {} = false;", "{} = False"}, found);
  for (std::size_t i = 0; i < counts.size(); ++i)
    out_.open({"for (int {0} = 0; {0} < {1}; {0}++)", "for {0} in range({1})"}, index_names_[i], counts[i]);
  if (!guards.empty()) out_.open({"if ({})", "if {}"}, guards);
  rule.is_existential ? out_.add({"{} |= {};", "{} |= {}"}, found, condition) : require(condition);
  for (std::size_t open = counts.size() + (guards.empty() ? 0 : 1); open > 0; --open) out_.close();
  if (rule.is_existential) require(found);
}

// Otherwise its members' own lists will do.
bool Checks::is_gathered(const Property& property) const {
  return property.scope == variables_.tests() || std::ranges::any_of(property.members, [&](int id) {
           const format::Context& context = tree_.variables[id].context;
           return context.scope != property.scope ||
                  context.forms != tree_.scopes[property.scope].context.forms;
         });
}

std::string Checks::condition_of(const Property& property) const {
  const Words& lists = properties_.at(&property);
  const std::string all = join(lists, ", ");
  switch (property.kind) {
    case Property::Kind::distinct:
      return fmt::format("is_distinct({})", all);
    case Property::Kind::counted:
      return fmt::format("has_counts({}, {}, {}, {})", all, formulas_.text(property.least),
                         property.most ? formulas_.text(*property.most) : formulas_.size_of(all),
                         formulas_.text(property.range_size));
    case Property::Kind::ordered: {
      if (variables_.is_digits(property.members[0])) throw Unwritable{"its numbers are too large for C++"};
      const Phrase rises{"is_sorted({0}.begin(), {0}.end())", "list({0}) == sorted({0})"};
      const Phrase falls{"is_sorted({0}.rbegin(), {0}.rend())", "list({0}) == sorted({0}, reverse=True)"};
      return out_.say(property.direction > 0 ? rises : falls, all) +
             (property.is_strict ? out_.say({" && is_distinct({})", " and is_distinct({})"}, all) : "");
    }
    case Property::Kind::balanced:
      return fmt::format("is_balanced({})", all);
    case Property::Kind::simple:
      return fmt::format("is_simple({})", all);
    case Property::Kind::acyclic:
      return fmt::format("is_acyclic({})", all);
    default:
      break;
  }
  if (variables_.is_digits(property.members[0])) throw Unwritable{"its numbers are too large for C++"};
  const Expression spanning = plus(combine(Op::subtract, property.last, property.first), 0);
  const std::string edges = formulas_.size_of(lists[0]);
  if (property.kind == Property::Kind::connected)
    return fmt::format("count_joins({}) >= {}", all, formulas_.text(spanning));
  const std::string is_forest = fmt::format("count_joins({}) == {}", all, edges);
  if (!property.is_tree || plus(tree_.scopes[property.scope].count, 0) == spanning) return is_forest;
  return out_.say({"{} && {} >= {}", "{} and {} >= {}"}, is_forest, edges, formulas_.text(spanning));
}

void Checks::settle() {
  for (const auto& [id, name] : formulas_.sums) {
    const format::Sum& sum = tree_.sums[id];
    if (is_here(sum.context) && is_known(sum.term) && state_.done.insert(&sum).second)
      out_.add({"{} += {};", "{} += {}"}, name, formulas_.text(sum.term));
  }
  for (const auto& [property, lists] : properties_) {
    const auto is_there = [&](int id) {
      return is_here(tree_.variables[id].context) && state_.known.contains(id);
    };
    if (!is_gathered(*property) || !std::ranges::all_of(property->members, is_there) ||
        !state_.done.insert(property).second)
      continue;
    for (std::size_t i = 0; i < lists.size(); ++i)
      out_.add({"{}.push_back({});", "{}.append({})"}, lists[i], variables_.at(property->members[i]));
  }
  for (const Rule& rule : rules_) {
    if (!is_due(rule)) continue;
    state_.done.insert(&rule);
    attempt(rule.is_implied ? kNone : rule.source, [&] { write_rule(rule); });
  }
}

void Checks::repeat(int scope, const std::function<void()>& turns) {
  for (const Rule& rule : rules_) {
    for (const int id : ids_of(rule.truth, {Op::sum})) {
      const format::Sum& sum = tree_.sums[id];
      const std::vector<int> named = variables_of(sum.term);
      const std::vector<int> levels = tree_.path(sum.base, sum.context.scope);
      if (levels.empty() || levels[0] != scope || formulas_.sums.contains(id)) continue;
      attempt(kNone, [&] {
        const std::string type = formulas_.type({.op = Op::sum, .id = id});
        std::ignore = formulas_.text(sum.term);
        const std::string subject =
            named.empty() ? "all" : variables_.at(named[0], variables_.levels(named[0]).size());
        formulas_.sums[id] = variables_.new_name((sum.term.is_truth() ? "count_" : "sum_") + subject);
        out_.add({"{} {} = 0;", "{1} = 0"}, type, formulas_.sums[id]);
      });
    }
  }
  for (auto& [property, lists] : properties_) {
    if (property->scope != scope) continue;
    lists.clear();
    for (const int id : property->members) {
      const std::string subject = variables_.at(id, variables_.levels(id).size());
      lists.push_back(is_gathered(*property) ? variables_.new_name("all_" + subject) : variables_.at(id, 1));
      if (is_gathered(*property)) out_.add({"{} {};", "{1} = []"}, variables_.type(id, 1), lists.back());
    }
  }
  state_.here.scope = scope;
  turns();
  state_.here.scope = tree_.parent(scope);
  for (const auto& [property, lists] : properties_) {
    if (property->scope == scope)
      attempt(property->source, [&, held = property] { require(condition_of(*held)); });
  }
  settle();
}

void Checks::take_forms(const Node& forms, const std::function<void(std::size_t)>& branch) {
  learn(forms.id);
  const State before = state_;
  const auto sums = formulas_.sums;
  State after = state_;
  for (std::size_t form = 0; form < forms.children.size(); ++form) {
    state_ = before;
    state_.here.form = forms.id;
    state_.here.forms = std::uint64_t{1} << form;
    branch(form);
    after.known.merge(state_.known);
    after.done.merge(state_.done);
    formulas_.sums = sums;
  }
  state_ = after;
}

Words Checks::left_out() const {
  std::set<int> sources = left_out_;
  for (const Rule& rule : rules_) {
    if (!rule.is_implied && !state_.done.contains(&rule)) sources.insert(rule.source);
  }
  Words texts;
  for (const int source : sources) texts.push_back(tree_.constraints[source].text);
  return texts;
}

}  // namespace stress::code
