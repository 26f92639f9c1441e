#include "edit/edits.hpp"

#include <fmt/core.h>

#include <unordered_set>

#include "edit/rules/rules.hpp"
#include "edit/syntax/types.hpp"
#include "os/interrupt.hpp"
#include "util/error.hpp"
#include "util/hash.hpp"

namespace stress::edit {
namespace {

struct Rule {
  std::string_view name;
  void (*offer)(const Spot&);
};

// With the forms in rules/forms.cpp, these are all the edits there are.
constexpr Rule kExpressionRules[] = {
    {"another operator", change_operator},
    {"a dropped term or condition", drop_operand},
    {"another order", swap_operands},
    {"other parentheses", regroup},
    {"rounding up", round_up},
    {"another start", shift_range},
    {"another constant", change_number},
    {"another text", change_text},
    {"a neighbouring variable", change_variable},
    {"another function", change_function},
    {"a kept extreme", keep_extreme},
    {"a missing modulus", reduce_update},
    {"more digits", print_more_digits},
};
constexpr Rule kStatementRules[] = {
    {"a dropped statement", drop_statement},
    {"a moved statement", move_statement},
    {"another kind of branch", change_keyword},
    {"a missing condition", guard_statement},
    {"a missing break", leave_loop},
    {"a reset", reset_variable},
    {"a first value", give_first_value},
    {"a missing step", add_step},
    {"a wider type", widen_declaration},
};

constexpr double kCostOfReading = 2;    // a statement that reads the input is seldom the wrong one
constexpr double kCostOfRepeating = 1;  // one edit in several places
constexpr double kDearestRepeated = 4.5;
constexpr std::size_t kMostRepeats = 12;
constexpr std::size_t kManyStatements = 150;  // of which only the likelier edits could ever be tried
constexpr double kDearestAmongMany = 5;
constexpr std::size_t kMostBytesOfEdits = std::size_t{128} << 20;

bool reads_input(std::string_view code) {
  const auto signs = {"input(", "stdin", "cin ", "cin>", "scanf", ".next", "readLine"};
  return std::ranges::any_of(signs, [&](const char* sign) { return contains(code, sign); });
}

// In a switch, C++ wants one type for all variants of a value, and it would take a compilation to learn that.
bool must_keep_its_type(const Spot& spot) {
  const bool is_value = spot.parent == nullptr && spot.root->use == Expression::Use::value &&
                        spot.statement.kind != Statement::Kind::simple;
  return is_value && spot.source.dialect() == Dialect::cpp && spot.type != kNumberType &&
         spot.type != kTruthType && spot.node->kind != Node::Kind::name &&
         spot.node->kind != Node::Kind::text && declared_type(spot.root->type, spot.outline) != kNumberType;
}

class EditFinder {
 public:
  EditFinder(const Outline& outline, const Clues& clues, const std::vector<bool>& ran)
      : outline_(outline),
        clues_(clues),
        ran_(ran),
        dearest_(std::ranges::count(ran, true) > std::ptrdiff_t{kManyStatements} ? kDearestAmongMany : 99) {}

  std::vector<Edit> find() {
    for (std::size_t statement = 0; statement < ran_.size(); ++statement) {
      if (ran_[statement]) edit_statement(statement);
    }
    repeat_alike();
    if (auto all = widen_everything(outline_, clues_, ran_)) edits_.push_back(std::move(*all));
    std::ranges::stable_sort(edits_, {}, &Edit::cost);
    std::unordered_set<std::uint64_t> seen;
    std::erase_if(edits_, [&](const Edit& edit) {
      if (os::interrupted()) throw Cancelled();
      const Span lines =
          outline_.source.lines_around({edit.changes[0].span.begin, edit.changes.back().span.end});
      const std::string text = outline_.source.changed(lines, edit.changes);
      return text == outline_.source[lines] || !seen.insert(hash(text) + lines.begin).second;
    });
    return std::move(edits_);
  }

 private:
  void edit_statement(std::size_t index) {
    const Statement& statement = outline_.statements[index];
    is_in_reader_ = outline_.is_in_reader(index);
    const auto at_offset = [&](std::size_t offset, const auto& edit) {
      if (os::interrupted()) throw Cancelled();
      const Nearby nearby(outline_, index, offset, ran_);
      edit(Spot{outline_, outline_.source, clues_, nearby, index, statement,
                [this](const Spot& at, double cost, Changes changes) { add(at, cost, std::move(changes)); }});
    };
    at_offset(statement.span.begin, [](const Spot& spot) {
      for (const Rule& rule : kStatementRules) apply(rule, spot);
    });
    for (const Expression& expression : statement.expressions) {
      if (!expression.is_constant || is_used(index))
        at_offset(expression.node.span.begin, [&](const Spot& spot) { edit_node(spot.at(expression)); });
    }
  }

  // Templates are full of constants that nothing needs.
  [[nodiscard]] bool is_used(std::size_t declaration) const {
    bool found = false;
    for (std::size_t index = 0; index < ran_.size(); ++index) {
      if (!ran_[index] || index == declaration) continue;
      for (const Expression& expression : outline_.statements[index].expressions) {
        expression.node.for_each([&](const Node& node) {
          const Variable* const variable =
              node.kind == Node::Kind::name ? outline_.variable(node.symbol, node.span.begin) : nullptr;
          found = found || (variable != nullptr && variable->statement == declaration);
        });
      }
    }
    return found;
  }

  void edit_node(const Spot& spot) {
    const bool may_change = !must_keep_its_type(spot);
    // Each edit of a constant needs a build of its own, and it can use no variable.
    for (const Rule& rule : kExpressionRules) {
      if (may_change &&
          (!spot.root->is_constant || rule.offer == change_number || rule.offer == drop_operand))
        apply(rule, spot);
    }
    if (may_change && !spot.root->is_constant) offer_forms(spot);
    for (const Node& child : spot.node->children) edit_node(spot.at(child));
  }

  static void apply(const Rule& rule, Spot spot) {
    spot.rule = rule.name;
    rule.offer(spot);
  }

  void add(const Spot& spot, double cost, Changes changes) {
    const Source& source = outline_.source;
    const bool is_simple = spot.statement.kind <= Statement::Kind::declaration;
    if (spot.node != nullptr && is_simple && reads_input(source[spot.statement.span])) cost += kCostOfReading;
    if (is_in_reader_) cost += kCostOfReading;
    const std::optional<Changes> sorted = combined({}, changes);
    if (cost > dearest_ || !sorted) return;
    for (const Change& change : changes) bytes_ += sizeof(Edit) + sizeof(Change) + change.text.size();
    if (bytes_ > kMostBytesOfEdits) throw TooIntricate();
    edits_.push_back({spot.rule, cost, {spot.index}, *sorted});
    if (spot.node == nullptr || changes.size() > 1 || cost > kDearestRepeated) return;
    const auto note = [&](std::string_view context) {
      alike_[fmt::format("{}\n{}\n{}", source[changes[0].span], changes[0].text, context)].push_back(
          edits_.size() - 1);
    };
    note(std::to_string(spot.index));
    note(source[spot.node->kind == Node::Kind::binary ? spot.node->children[1].span : spot.node->span]);
    if (spot.is(Spot::output)) {
      const bool is_text = spot.node->kind == Node::Kind::text;
      const std::string form =
          is_text ? fmt::format("{}", cost) : replace_all(changes[0].text, spot.text(), "");
      alike_[fmt::format("{}{}", spot.rule, form)].push_back(edits_.size() - 1);
    }
  }

  // A mistake is often made wherever it can be.
  void repeat_alike() {
    for (const auto& [likeness, members] : alike_) {
      if (members.size() > kMostRepeats) continue;
      Edit all = edits_[members[0]];
      for (const std::size_t member : members) all = both(all, edits_[member]).value_or(all);
      all.cost = edits_[members[0]].cost + kCostOfRepeating;
      if (all.changes.size() > 1) edits_.push_back(std::move(all));
    }
  }

  const Outline& outline_;
  const Clues& clues_;
  const std::vector<bool>& ran_;
  double dearest_;
  bool is_in_reader_ = false;  // the statement in hand
  std::size_t bytes_ = 0;
  std::vector<Edit> edits_;
  std::map<std::string, std::vector<std::size_t>> alike_;
};

}  // namespace

std::vector<Edit> edits_of(const Outline& outline, const Clues& clues, const std::vector<bool>& ran) {
  return EditFinder(outline, clues, ran).find();
}

std::optional<Edit> both(const Edit& first, const Edit& second) {
  std::optional<Changes> changes = combined(first.changes, second.changes);
  if (!changes) return std::nullopt;
  Edit edit{first.name == second.name ? first.name : "two edits", first.cost + second.cost, first.statements,
            std::move(*changes)};
  edit.statements.insert(edit.statements.end(), second.statements.begin(), second.statements.end());
  return edit;
}

}  // namespace stress::edit
