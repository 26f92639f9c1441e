#include "format/notation/relation_reader.hpp"

#include <fmt/core.h>

#include <utility>

#include "format/notation/operand.hpp"

namespace stress::format {
namespace {

constexpr std::size_t kMostTokens = 400;
constexpr int kDeepestBrackets = 24;
constexpr std::size_t kMostComparisons = 400;
constexpr std::size_t kMostIndexes = 4;
constexpr std::string_view kComparators[] = {"<", "<=", ">", ">=", "=", "!="};

class RelationReader {
 public:
  RelationReader(Tokens& tokens, Tree& tree) : tokens_(tokens), tree_(tree) {}

  Relation relation() {
    return guarded([&] {
      find_indexes();
      relation_.is_some = tokens_.accept("some");
      if (tokens_.find("sum")) read_span(span_);
      relation_.truth = implication();
      relation_.indexes = static_cast<int>(indexes_.size());
      return relation_;
    });
  }

  Expression count() {
    return guarded([&] {
      Expression count = integer(expression());
      if (uses(count, {Op::sum, Op::element})) tokens_.fail("it may have no sum or subscript");
      return count;
    });
  }

 private:
  using Type = Operand::Type;

  template <class Read>
  auto guarded(const Read& read) -> decltype(read()) {
    if (tokens_.all().size() > kMostTokens)
      tokens_.fail(fmt::format("it has more than {} tokens", kMostTokens));
    try {
      auto result = read();
      tokens_.expect_end();
      return result;
    } catch (const Undefined&) {
      tokens_.fail(fmt::format(
          "it divides by zero, or has too large a number: powers of ten may have {} digits, and others {}",
          kMostDigits, kMostFactorDigits));
    } catch (const Mismatch& mismatch) {
      tokens_.fail(mismatch.why);
    }
  }

  void find_indexes() {
    int depth = 0;
    const std::vector<Token>& all = tokens_.all();
    for (std::size_t at = 0; at + 1 < all.size(); ++at) {
      const Token& token = all[at];
      depth += token.is("[") ? 1 : token.is("]") ? -1 : 0;
      if (depth <= 0 || token.kind != Token::Kind::name || all[at + 1].is("(")) continue;
      if (tree_.find(token.text) == kNone && !has(indexes_, token.text)) indexes_.push_back(token.text);
    }
    if (indexes_.size() > kMostIndexes)
      tokens_.fail(fmt::format("it has more than {} subscript names", kMostIndexes));
  }

  void read_span(WrittenSum::Span& span) {
    if (tokens_.peek(1).kind == Token::Kind::symbol) return;
    if (tokens_.accept("each")) span = WrittenSum::Span::each_case;
    if (tokens_.accept("row")) span = WrittenSum::Span::row;
  }

  Expression implication() {
    if (!tokens_.accept("if")) return truth(disjunction());
    Expression condition = truth(disjunction());
    tokens_.expect(":");
    return combine(Op::either, negation(std::move(condition)), implication());
  }

  Operand disjunction() {
    Operand left = conjunction();
    while (tokens_.accept("or")) left = {combine(Op::either, truth(left), truth(conjunction())), Type::truth};
    return left;
  }

  Operand conjunction() {
    Operand left = chain();
    while (tokens_.accept("and")) left = {combine(Op::both, truth(left), truth(chain())), Type::truth};
    return left;
  }

  Operand chain() {
    std::vector<Operand> left = list();
    std::optional<Expression> all;
    const auto add = [&](Expression link) {
      if (++comparisons_ > kMostComparisons) tokens_.fail("it makes too many comparisons; split it");
      all = all ? combine(Op::both, std::move(*all), std::move(link)) : std::move(link);
    };
    if (tokens_.accept("is")) {
      const bool is_parity = tokens_.peek().is("even") || tokens_.peek().is("odd");
      if (!is_parity && !tokens_.peek().is("prime"))
        tokens_.fail_expecting("a property such as `distinct` or `even`");
      const Expression rest = constant(tokens_.take().is("odd") ? 1 : 0);
      for (const Operand& subject : left) {
        add(is_parity ? combine(Op::equal, combine(Op::remainder, integer(subject), constant(2)), rest)
                      : combine(Op::prime, integer(subject)));
      }
    }
    while (comes_comparator()) {
      const std::string comparator = tokens_.take().text;
      std::vector<Operand> right = list();
      // In `n <= 200,000` and `n <= m, 1 <= a`, the comma makes no list.
      const auto constants = std::count_if(right.begin(), right.end(), [](const Operand& o) {
        return o.value.op == Op::constant && o.type == Type::number;
      });
      if (constants > (right.size() > 1 && comes_comparator() ? 0 : 1)) {
        tokens_.fail(
            "a comma does not go in or between numbers: write 200000, and separate constraints with `;`");
      }
      for (const Operand& a : left) {
        for (const Operand& b : right) add(compare(comparator, a, b, tree_));
      }
      left = std::move(right);
    }
    if (all) return {std::move(*all), Type::truth};
    if (left.size() > 1) tokens_.fail_expecting("a comparison");
    return left[0];
  }

  [[nodiscard]] bool comes_comparator() const {
    return tokens_.peek().kind == Token::Kind::symbol && has(kComparators, tokens_.peek().text);
  }

  std::vector<Operand> list() {
    std::vector<Operand> operands;
    do {
      operands.push_back(expression());
    } while (tokens_.accept(","));
    return operands;
  }

  Operand expression() {
    Operand left = product();
    while (tokens_.peek().is("+") || tokens_.peek().is("-")) {
      const Op op = tokens_.take().is("+") ? Op::add : Op::subtract;
      left = apply(op, std::move(left), product());
    }
    return left;
  }

  Operand product() {
    Operand left = factor();
    while (tokens_.peek().is("*") || tokens_.peek().is("/") || tokens_.peek().is("%")) {
      const Token& symbol = tokens_.take();
      left = apply(symbol.is("*")   ? Op::multiply
                   : symbol.is("/") ? Op::divide
                                    : Op::remainder,
                   std::move(left), factor());
    }
    return left;
  }

  Operand factor() {
    if (++depth_ > kDeepestBrackets)
      tokens_.fail(fmt::format("it is nested more than {} deep", kDeepestBrackets));
    Operand result = tokens_.accept("-") ? apply(Op::subtract, {constant(0)}, factor()) : primary();
    if (tokens_.accept("^")) result = apply(Op::power, std::move(result), factor());
    --depth_;
    return result;
  }

  Operand primary() {
    const Token& token = tokens_.peek();
    if (token.kind == Token::Kind::quoted)
      return {constant(Number::from_string(tokens_.take().text)), Type::literal};
    if (token.kind == Token::Kind::number) {
      Operand number = numeral(tokens_.take().text);
      const bool is_coefficient = tokens_.touches() && tokens_.peek().kind == Token::Kind::name;
      return is_coefficient ? apply(Op::multiply, std::move(number), factor()) : number;
    }
    if (tokens_.accept("(")) return closed(disjunction(), ")");
    if (tokens_.accept("|")) return size_of(closed(expression(), "|"), tree_);
    if (token.is("sum") || ((token.is("each") || token.is("row")) && tokens_.peek(1).is("sum"))) return sum();
    if (tokens_.accept("count (")) return closed(occurrences(), ")");
    for (const auto& [opening, op] :
         {std::pair{"min (", Op::minimum}, {"max (", Op::maximum}, {"gcd (", Op::gcd}}) {
      if (tokens_.accept(opening)) return closed(fold(op), ")");
    }
    if (token.kind != Token::Kind::name) tokens_.fail_expecting("a name or a number");
    const auto index = std::find(indexes_.begin(), indexes_.end(), token.text);
    if (index == indexes_.end()) return value();
    tokens_.take();
    return {{.op = Op::index, .id = static_cast<int>(index - indexes_.begin())}};
  }

  Operand closed(Operand operand, std::string_view closing) {
    tokens_.expect(closing);
    return operand;
  }

  Operand fold(Op op) {
    Operand result = expression();
    tokens_.expect(",");
    for (Operand& operand : list()) result = apply(op, std::move(result), std::move(operand));
    return result;
  }

  Operand value() {
    Expression result = reference(tokens_.peek().is("form") ? form() : read_name(tokens_, tree_));
    if (tokens_.peek().is("[") && tree_.variables[result.id].kind == Variable::Kind::string) {
      result.id = tree_.variables[result.id].characters;
    }
    for (int scope = tree_.scope_of(result.id); tokens_.peek().is("["); scope = tree_.parent(scope)) {
      if (scope == tree_.case_of(scope))
        tokens_.fail("this subscript has no list or repeated line to go with");
      tokens_.take();
      result.op = Op::element;
      result.operands.push_back(integer(closed(expression(), "]")));
    }
    return operand_of(std::move(result), tree_);
  }

  // Of several lines with forms, the one whose names the relation uses.
  int form() {
    std::vector<int> all;
    std::vector<int> named;
    for (int id = 0; id < std::ssize(tree_.variables); ++id) {
      const Variable& variable = tree_.variables[id];
      if (variable.kind == Variable::Kind::form) all.push_back(id);
      const int line = variable.context.form;
      if (line != kNone && !has(named, line) &&
          std::any_of(tokens_.all().begin(), tokens_.all().end(),
                      [&](const Token& t) { return t.is(variable.name); })) {
        named.push_back(line);
      }
    }
    if (all.size() != 1 && named.size() != 1)
      tokens_.fail("`form` needs exactly one line with forms to go with");
    tokens_.take();
    return all.size() == 1 ? all[0] : named[0];
  }

  Operand sum() {
    WrittenSum::Span span = span_;
    read_span(span);
    tokens_.expect("sum");
    Operand term = product();
    if (term.type != Type::number && term.type != Type::truth) tokens_.fail("only numbers have a sum");
    term.type = Type::number;
    if (term.value.op == Op::sum && relation_.sums[term.value.id].span == WrittenSum::Span::list &&
        relation_.sums[term.value.id].values == WrittenSum::Values::one) {
      relation_.sums[term.value.id].span = span;
      return term;
    }
    if (uses(term.value, {Op::sum})) tokens_.fail("a sum may not hold another sum");
    term.value = add_sum({std::move(term.value), span, kNone});
    return term;
  }

  Operand occurrences() {
    const int named = read_name(tokens_, tree_);
    const Variable& variable = tree_.variables[named];
    const int id = variable.kind == Variable::Kind::string ? variable.characters : named;
    if (tree_.scope_of(id) == 0) tokens_.fail("`count` needs a list, a repeated line or a string");
    tokens_.expect(",");
    WrittenSum sum{reference(id), WrittenSum::Span::list, tree_.parent(tree_.scope_of(id))};
    const Token& what = tokens_.peek();
    const bool is_name = what.kind == Token::Kind::name && tokens_.peek(1).is(")");
    if (is_name && (what.is(variable.name) || tree_.find(what.text) == kNone)) {
      sum.values =
          tokens_.take().is(variable.name) ? WrittenSum::Values::occurring : WrittenSum::Values::in_range;
    } else if (id != named && what.kind == Token::Kind::quoted) {
      return count_of_characters(variable);
    } else {
      sum.term = compare("=", operand_of(reference(id), tree_), expression(), tree_);
    }
    return {add_sum(std::move(sum))};
  }

  Operand count_of_characters(const Variable& string) {
    const Expression term{
        Op::among, kNone, Number::from_string(tokens_.take().text), {reference(string.characters)}};
    const auto is_counted = [&](std::int64_t code) { return calculate(term, code, 0) == 1; };
    const std::vector<std::int64_t>& alphabet = tree_.variables[string.characters].choices;
    if (std::none_of(alphabet.begin(), alphabet.end(), is_counted)) return {constant(0)};
    return {add_sum({term, WrittenSum::Span::list, string.context.scope})};
  }

  Expression add_sum(WrittenSum sum) {
    relation_.sums.push_back(std::move(sum));
    return {.op = Op::sum, .id = static_cast<int>(relation_.sums.size()) - 1};
  }

  [[nodiscard]] Expression truth(Operand operand) const {
    if (operand.type != Type::truth) tokens_.fail_expecting("a comparison");
    return std::move(operand.value);
  }

  Tokens& tokens_;
  Tree& tree_;
  Relation relation_;
  WrittenSum::Span span_ = WrittenSum::Span::widest;
  Words indexes_;
  std::size_t comparisons_ = 0;
  int depth_ = 0;
};

}  // namespace

Relation read_relation(Tokens& tokens, Tree& tree) { return RelationReader(tokens, tree).relation(); }

Expression read_count(Tokens& tokens, Tree& tree) { return RelationReader(tokens, tree).count(); }

int read_name(Tokens& tokens, const Tree& tree) {
  if (tokens.peek().kind != Token::Kind::name) tokens.fail_expecting("a name");
  const int variable = tree.find(tokens.peek().text);
  if (variable == kNone) tokens.fail(fmt::format("{} is not in the layout", cite(tokens.peek().text)));
  tokens.take();
  return variable;
}

}  // namespace stress::format
