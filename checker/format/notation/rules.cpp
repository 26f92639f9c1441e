#include "format/notation/rules.hpp"

#include <fmt/core.h>

#include <map>

#include "format/notation.hpp"
#include "format/notation/stated.hpp"
#include "format/notation/subscripts.hpp"

namespace stress::format {
namespace {

constexpr std::size_t kMostRules = 2000;

void split_links(Expression truth, std::vector<Expression>& links) {
  if (truth.op == Op::both) {
    for (Expression& operand : truth.operands) split_links(std::move(operand), links);
  } else if (truth != constant(1)) {
    links.push_back(std::move(truth));
  }
}

class RuleMaker {
 public:
  RuleMaker(Relation relation, int source, Tree& tree)
      : relation_(std::move(relation)), source_(source), tree_(tree) {}

  void add() {
    const auto is_one = [](const WrittenSum& sum) { return sum.values == WrittenSum::Values::one; };
    if (!std::ranges::all_of(relation_.sums, is_one)) return add_counts_of_values();
    place_sums();
    if (relation_.is_some) {
      add_some();
    } else {
      std::vector<Expression> links;
      split_links(std::move(relation_.truth), links);
      for (Expression& link : links) rules_.push_back(rule_of(std::move(link)));
    }
    if (tree_.rules.size() + rules_.size() > kMostRules) {
      const Source& source = tree_.constraints[source_];
      throw NotationError(source.line, source.column,
                          fmt::format("the constraints may make at most {} comparisons", kMostRules));
    }
    for (Rule& rule : rules_) {
      rewrite(rule.truth, [&](Expression& part) {
        part.id += part.op == Op::sum ? static_cast<int>(tree_.sums.size()) : 0;
      });
      tree_.rules.push_back(std::move(rule));
    }
    tree_.sums.insert(tree_.sums.end(), sums_.begin(), sums_.end());
  }

 private:
  [[noreturn]] static void fail(std::string why) { throw Unreadable{0, std::move(why)}; }

  // `1 <= count(a, x) <= k`
  void add_counts_of_values() {
    constexpr char kAlone[] =
        "a count of each value is compared with what is read before the list, as in `count(a, x) <= k`";
    if (relation_.is_some || relation_.sums.size() > 1) fail(kAlone);
    if (tree_.properties.size() >= kMostProperties)
      fail(fmt::format("there may be at most {} properties", kMostProperties));
    const int member = relation_.sums[0].term.id;
    Property property{Property::Kind::counted, {member}, source_, tree_.scope_of(member)};
    std::vector<Expression> links;
    split_links(std::move(relation_.truth), links);
    for (const Expression& link : links) {
      if (!link.is_comparison()) fail(kAlone);
      const int side = link[0].op == Op::sum ? 0 : 1;
      if (link[side].op != Op::sum || !is_known_before(link[1 - side], property.scope, tree_)) fail(kAlone);
      const Expression bound = plus(link[1 - side], link.op != Op::less ? 0 : side == 0 ? -1 : 1);
      if (link.op == Op::equal || side == 0)
        property.most = combine(Op::minimum, property.most.value_or(bound), bound);
      if (link.op == Op::equal || side == 1)
        property.least = property.least == constant(0) ? bound : combine(Op::maximum, property.least, bound);
    }
    if (relation_.sums[0].values == WrittenSum::Values::in_range && property.least != constant(0)) {
      const auto room = room_of(member, property.scope, tree_);
      if (!room) fail("its values need bounds, as in `1 <= a <= n`");
      property.range_size = *room;
    }
    tree_.properties.push_back(std::move(property));
  }

  void place_sums() {
    for (WrittenSum& written : relation_.sums) {
      drop_plain_subscripts(written.term, tree_);
      const auto context = context_of(variables_of(written.term), tree_);
      if (!context || uses(written.term, {Op::element, Op::index}))
        fail("the names in a sum must be read together, and have no subscripts");
      const int scope = written.scope == kNone ? context->scope : written.scope;
      sums_.push_back({written.term, *context, base_of(written.span, scope)});
    }
    // The sum of one value is that value.
    rewrite(relation_.truth, [&](Expression& part) {
      if (part.op == Op::sum && sums_[part.id].base == sums_[part.id].context.scope)
        part = sums_[part.id].term;
    });
  }

  [[nodiscard]] int base_of(WrittenSum::Span span, int scope) const {
    if (span == WrittenSum::Span::list) return scope;
    if (span == WrittenSum::Span::row) return tree_.parent(scope);
    if (span == WrittenSum::Span::each_case) return tree_.case_of(scope);
    int base = 0;
    for (const int other : variables_of(relation_.truth)) {
      const int shared = tree_.common_scope(tree_.scope_of(other), scope);
      if (tree_.encloses(base, shared)) base = shared;
    }
    if (base == scope && scope != 0)
      fail("it compares a sum with a value that is repeated as often as its terms");
    return base;
  }

  void add_some() {
    if (uses(relation_.truth, {Op::sum})) fail("`some` does not go with `sum` or `count`");
    Rule rule = rule_of(std::move(relation_.truth), true);
    const int base = tree_.case_of(rule.context.scope);
    if (uses(rule.truth, {Op::element})) {
      rule.is_existential = true;
      rule.elements.reset();
    } else if (base != rule.context.scope) {
      const Expression total{.op = Op::sum, .id = static_cast<int>(sums_.size())};
      sums_.push_back({rule.truth, rule.context, base});
      rule = {combine(Op::at_most, constant(1), total), source_, {base}};
    }
    rules_.push_back(std::move(rule));
  }

  Rule rule_of(Expression truth, bool spans_case = false) {
    drop_plain_subscripts(truth, tree_);
    Rule rule{std::move(truth), source_};
    const auto context = uses(rule.truth, {Op::element, Op::index})
                             ? std::nullopt
                             : context_of(variables_of(rule.truth), tree_);
    if (uses(rule.truth, {Op::sum})) {
      if (!context) fail("a sum does not go with subscripts, or with names from another repetition");
      rule.context = context_with_sums(rule.truth, *context);
    } else if (context) {
      rule.context = *context;
    } else {
      bind_subscripts(rule, relation_.indexes, spans_case, tree_);
    }
    return rule;
  }

  [[nodiscard]] Context context_with_sums(const Expression& truth, Context context) const {
    const std::vector<int> sums = ids_of(truth, {Op::sum});
    const int base = sums_[sums[0]].base;
    const auto is_known = [&](int v) { return tree_.scope_of(v) == base || tree_.precedes(v, base); };
    const std::vector<int> others = variables_of(truth);
    if (!std::all_of(sums.begin(), sums.end(), [&](int sum) { return sums_[sum].base == base; }) ||
        !std::all_of(others.begin(), others.end(), is_known)) {
      fail("its sums and names belong to different repetitions");
    }
    context.scope = base;
    for (const int sum : sums) {
      const Context& term = sums_[sum].context;
      if (term.form == kNone || !tree_.encloses(tree_.scope_of(term.form), base)) continue;
      context = {base, term.form, context.forms & term.forms};
    }
    return context;
  }

  Relation relation_;
  int source_;
  Tree& tree_;
  std::vector<Rule> rules_;
  std::vector<Sum> sums_;
};

}  // namespace

void add_relation(Relation relation, int source, Tree& tree) {
  RuleMaker(std::move(relation), source, tree).add();
}

void add_rule(Expression truth, int source, Tree& tree) { add_relation({std::move(truth)}, source, tree); }

void add_implied_rule(Expression truth, int source, const Context& context, Tree& tree) {
  if (truth != constant(1)) tree.rules.push_back({std::move(truth), source, context, true});
}

std::optional<Context> context_of(const std::vector<int>& variables, const Tree& tree) {
  Context context;
  for (const int id : variables) {
    const Context& own = tree.variables[id].context;
    if (tree.scopes[own.scope].depth > tree.scopes[context.scope].depth) context.scope = own.scope;
    if (own.form != kNone) context.form = own.form;
    context.forms &= own.forms;
  }
  const auto has_value = [&](int id) {
    return tree.scope_of(id) == context.scope || tree.precedes(id, context.scope);
  };
  if (!std::all_of(variables.begin(), variables.end(), has_value)) return std::nullopt;
  if (context.forms == 0) throw Unreadable{0, "no form of the line has all of its names"};
  return context;
}

}  // namespace stress::format
