#include "format/notation.hpp"

#include <fmt/core.h>

#include <utility>

#include "format/notation/declarations.hpp"
#include "format/notation/item_roles.hpp"
#include "format/notation/layout_reader.hpp"
#include "format/notation/property_reader.hpp"
#include "format/notation/rules.hpp"
#include "format/notation/underscores.hpp"
#include "format/plan/dimensions.hpp"
#include "format/plan/implied.hpp"
#include "format/plan/limits.hpp"
#include "format/plan/plan.hpp"
#include "format/plan/satisfiable.hpp"
#include "format/plan/size_limit.hpp"
#include "format/ranges/ranges.hpp"

namespace stress::format {
namespace {

constexpr std::size_t kMostNotationBytes = std::size_t{256} << 10;
constexpr std::size_t kMostConstraints = 1000;

class NotationReader {
 public:
  Notation read(std::string_view text, bool tries_to_draw) {
    Roles roles = assign_roles(split_items(text));
    if (roles.layout.empty())
      throw NotationError(0, 0, "there is no layout; say what each line of the input holds, as in `n; a[n]`");
    if (roles.constraints.size() > kMostConstraints) {
      throw NotationError(roles.constraints.back().line, 0,
                          fmt::format("there may be at most {} constraints", kMostConstraints));
    }
    for (Source& source : roles.prose)
      skipped_.push_back({std::move(source), {0, "it is neither layout nor a constraint"}});
    tree_->constraints = std::move(roles.constraints);
    read_layout(roles.layout, *tree_);
    read_constraints();
    require_alphabets();
    find_limits(*tree_);
    drop_slow_rules();
    add_implied_rules(*tree_);
    narrow_limits(*tree_);
    require_bounds();
    find_dimensions(*tree_);
    limit_size(*tree_);
    plan_draws(*tree_);
    if (tries_to_draw) require_satisfiable(*tree_);
    return {Format(tree_), unread_lines(), !tree_->variables.empty()};
  }

 private:
  struct Skipped {
    Source source;
    Unreadable fault;
  };

  // Kinds come first, as expressions depend on them, and counts and properties last, as they depend on
  // bounds.
  void read_constraints() {
    Tree& tree = *tree_;
    std::vector<int> relations;
    std::vector<int> properties;
    for (int id = 0; id < std::ssize(tree.constraints); ++id) {
      attempt(id, [&] {
        if (Tokens(tree.constraints[id]).find("is")) respell(id);
        if (is_property(tree.constraints[id])) return properties.push_back(id);
        if (!read_declaration(id, tree)) relations.push_back(id);
      });
    }
    for (const int id : properties) attempt(id, [&] { read_declaration(id, tree); });
    read_counts(tree);
    std::stable_partition(relations.begin(), relations.end(),
                          [&](int id) { return !Tokens(tree.constraints[id]).find("count"); });
    for (const int id : relations) {
      attempt(id, [&] {
        respell(id);
        Tokens tokens(tree.constraints[id]);
        add_relation(read_relation(tokens, tree), id, tree);
      });
    }
    for (const int id : properties) attempt(id, [&] { read_property(id, tree); });
  }

  void respell(int source) {
    tree_->constraints[source].text = with_subscripts(tree_->constraints[source], *tree_);
  }

  void attempt(int source, const std::function<void()>& reading) {
    try {
      if (!tree_->constraints[source].text.empty()) reading();
    } catch (const Unreadable& fault) {
      skip(source, fault);
    }
  }

  void skip(int source, const Unreadable& fault) {
    skipped_.push_back({std::exchange(tree_->constraints[source], {}), fault});
    std::erase_if(tree_->rules, [&](const Rule& rule) { return rule.source == source; });
    std::erase_if(tree_->properties, [&](const Property& property) { return property.source == source; });
  }

  void drop_slow_rules() {
    const std::size_t before = skipped_.size();
    for (int source = 0; source < std::ssize(tree_->constraints); ++source) {
      const auto is_slow = [&](const Rule& rule) {
        return rule.source == source && rule.indexes.size() > 1 && is_quadratic(rule, *tree_);
      };
      if (std::any_of(tree_->rules.begin(), tree_->rules.end(), is_slow))
        skip(source, {0, "it relates too many pairs of positions to check"});
    }
    if (skipped_.size() > before) find_limits(*tree_);
  }

  // `1 <= |s| <= 100` alone is far more often a string than an integer that is not 0; `|w| <= 10^9` is no
  // length.
  void require_alphabets() const {
    constexpr std::int64_t kLongestLikelyString = 10'000'000;
    std::vector<int> bare(tree_->variables.size());  // how often it stands outside bars
    std::vector<bool> has_least_size(bare.size());
    const auto is_size = [](const Expression& part) {
      return part.op == Op::absolute && (part[0].op == Op::variable || part[0].op == Op::element);
    };
    for (const Rule& rule : tree_->rules) {
      visit(rule.truth, [&](const Expression& part) {
        if (is_size(part)) --bare[part[0].id];
        if (part.op == Op::variable || part.op == Op::element) ++bare[part.id];
      });
      const Expression& truth = rule.truth;
      if (truth.op == Op::equal && is_size(truth[0])) has_least_size[truth[0][0].id] = true;
      if (truth.is_comparison() && is_size(truth[1]) && truth[0] != constant(0))
        has_least_size[truth[1][0].id] = true;
      if (truth.is_comparison() && is_size(truth[0]) && truth[1].op == Op::constant &&
          truth[1].number > Number(kLongestLikelyString))
        ++bare[truth[0][0].id];
    }
    for (std::size_t id = 0; id < bare.size(); ++id) {
      const Variable& variable = tree_->variables[id];
      if (!has_least_size[id] || bare[id] > 0 || variable.kind != Variable::Kind::number ||
          variable.declaration != kNone)
        continue;
      throw NotationError(variable.source.line, variable.source.column,
                          fmt::format("`{0}` has a length but no alphabet; say `{0} is a string of a-z`, or "
                                      "bound it as a number, as in `-9 <= {0} <= 9`{1}",
                                      variable.name, note_on_skipped(variable)));
    }
  }

  // The unread line that most likely was meant for the variable.
  [[nodiscard]] std::string note_on_skipped(const Variable& variable) const {
    if (skipped_.empty()) return "";
    const auto names_it = [&](const Skipped& line) {
      return Tokens({.text = lowercase(line.source.text)}).find(lowercase(variable.source.text)).has_value();
    };
    const auto found = std::find_if(skipped_.begin(), skipped_.end(), names_it);
    const auto& [source, fault] = found == skipped_.end() ? skipped_.back() : *found;
    return fmt::format(" ({} on line {} cannot be read: {})", cite(source.text), source.line, fault.why);
  }

  void require_bounds() const {
    for (const Variable& variable : tree_->variables) {
      if (variable.kind == Variable::Kind::string || variable.kind == Variable::Kind::counter ||
          variable.range.is_finite())
        continue;
      const bool has_none = variable.range.low.is_infinite() && variable.range.high.is_infinite();
      const std::string lack = fmt::format("{} has no {}", cite(variable.name),
                                           has_none                           ? "bounds"
                                           : variable.range.low.is_infinite() ? "lower bound"
                                                                              : "upper bound");
      for (const auto& [source, fault] : skipped_) {
        if (!Tokens(source).find(variable.source.text)) continue;
        throw NotationError(source.line, fault.column > 0 ? fault.column : source.column,
                            fmt::format("{}, as {} cannot be read: {}", lack, cite(source.text), fault.why));
      }
      const auto text_of = [](const Number& bound) { return bound.is_infinite() ? "" : bound.text(); };
      const bool may_be_prose = has_none && variable.name.size() > 1;
      throw NotationError(
          variable.source.line, variable.source.column,
          fmt::format("{}; add a constraint such as `1 <= {} <= 100`{}{}", lack, variable.name,
                      may_be_prose ? ", or a `#` before the line if it is not layout" : "",
                      note_on_skipped(variable)),
          Unbounded{variable.name, text_of(variable.range.low), text_of(variable.range.high)});
    }
  }

  std::vector<UnreadLine> unread_lines() {
    std::stable_sort(skipped_.begin(), skipped_.end(), [](const Skipped& a, const Skipped& b) {
      return std::pair(a.source.line, a.source.column) < std::pair(b.source.line, b.source.column);
    });
    std::vector<UnreadLine> lines;
    for (const auto& [source, fault] : skipped_) lines.push_back({source.line, source.text, fault.why});
    return lines;
  }

  std::shared_ptr<Tree> tree_ = std::make_shared<Tree>();
  std::vector<Skipped> skipped_;
};

Notation read_within_limits(std::string_view text, bool tries_to_draw) {
  if (text.size() > kMostNotationBytes)
    throw NotationError(0, 0, "it is longer than 256 KB; keep only the layout and the constraints");
  try {
    return NotationReader().read(text, tries_to_draw);
  } catch (const Exhausted&) {
    throw NotationError(0, 0, "the constraints are too intricate to work through; simplify them");
  } catch (const Undefined&) {
    throw NotationError(
        0, 0,
        fmt::format("the constraints multiply numbers of more than {} digits; lower their bounds",
                    kMostFactorDigits));
  }
}

}  // namespace

Notation read_notation(std::string_view text) { return read_within_limits(text, true); }

Notation read_untried_notation(std::string_view text) { return read_within_limits(text, false); }

}  // namespace stress::format
