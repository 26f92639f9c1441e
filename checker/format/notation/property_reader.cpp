#include "format/notation/property_reader.hpp"

#include <fmt/core.h>

#include "format/notation/operand.hpp"
#include "format/notation/rules.hpp"
#include "format/notation/stated.hpp"

namespace stress::format {
namespace {

constexpr std::size_t kMostSubjects = 26;

struct Wording {
  std::string_view words;
  Property::Kind kind;
  int direction = 0;
  bool is_strict = false;
};

constexpr Wording kWordings[] = {
    {"distinct", Property::Kind::distinct},
    {"different", Property::Kind::distinct},
    {"a permutation", Property::Kind::distinct},
    {"sorted", Property::Kind::ordered, 1},
    {"non - decreasing", Property::Kind::ordered, 1},
    {"increasing", Property::Kind::ordered, 1, true},
    {"non - increasing", Property::Kind::ordered, -1},
    {"decreasing", Property::Kind::ordered, -1, true},
    {"balanced", Property::Kind::balanced},
    {"simple", Property::Kind::simple},
    {"a forest", Property::Kind::forest},
    {"a tree", Property::Kind::forest},
    {"connected", Property::Kind::connected},
    {"acyclic", Property::Kind::acyclic},
};

const Wording* wording_of(Tokens tokens) {
  const auto subjects = tokens.find("is");
  if (!subjects) return nullptr;
  tokens.take_source(*subjects + 1);
  for (const Wording& wording : kWordings) {
    if (tokens.accept(wording.words)) return tokens.at_end() ? &wording : nullptr;
  }
  return nullptr;
}

class PropertyReader {
 public:
  PropertyReader(int source, Tree& tree)
      : source_(source), tree_(tree), tokens_(tree.constraints[source]), wording_(*wording_of(tokens_)) {}

  void read() {
    spans_case_ =
        tokens_.peek(1).kind == Token::Kind::name && !tokens_.peek(1).is("is") && tokens_.accept("all");
    const bool of_characters = tokens_.accept("characters of") || wording_.kind == Property::Kind::balanced;
    std::vector<std::vector<int>> tuples(1);
    for (std::size_t subjects = 1; !tokens_.peek().is("is") || tuples.back().empty(); ++subjects) {
      if (subjects > kMostSubjects) tokens_.fail(fmt::format("it may have at most {} names", kMostSubjects));
      int id = read_name(tokens_, tree_);
      if (of_characters) id = tree_.variables[id].characters;
      if (id == kNone) tokens_.fail("only a string has characters");
      if (has(tuples.back(), id)) tokens_.fail("it has a name twice");
      tuples.back().push_back(id);
      if (tokens_.accept(",")) tuples.emplace_back();
    }
    if (wording_.words == "different") return add_differences(tuples);
    for (const std::vector<int>& tuple : tuples) add(tuple);
  }

 private:
  void add_differences(const std::vector<std::vector<int>>& tuples) {
    if (tuples.size() < 2)
      tokens_.fail("`different` needs names with commas between them; a list is `distinct`");
    for (std::size_t a = 0; a < tuples.size(); ++a) {
      if (tuples[a].size() > 1) tokens_.fail("`different` needs commas between its names");
      for (std::size_t b = 0; b < a; ++b) {
        try {
          add_rule(compare("!=", operand_of(reference(tuples[b][0]), tree_),
                           operand_of(reference(tuples[a][0]), tree_), tree_),
                   source_, tree_);
        } catch (const Mismatch& mismatch) {
          tokens_.fail(mismatch.why);
        }
      }
    }
  }

  void add(std::vector<int> members) {
    if (tree_.properties.size() >= kMostProperties)
      tokens_.fail(fmt::format("there may be at most {} properties", kMostProperties));
    const int scope = tree_.scope_of(members[0]);
    const auto context = context_of(members, tree_);
    if (!context ||
        !std::all_of(members.begin(), members.end(), [&](int id) { return tree_.scope_of(id) == scope; })) {
      tokens_.fail("its names must be read on the same repeated line");
    }
    if (scope == 0)
      tokens_.fail("it needs a list or a repeated line; for single values write `a, b is different`");
    const std::vector<int> levels = tree_.path(tree_.case_of(scope), scope);
    Property property{wording_.kind, members, source_, spans_case_ && !levels.empty() ? levels[0] : scope};
    if (spans_case_ && property.kind != Property::Kind::distinct)
      tokens_.fail("`all` goes only with `distinct` and `a permutation`");
    std::sort(property.members.begin(), property.members.end(),
              [&](int a, int b) { return tree_.is_before(a, b); });
    property.is_reversed = property.members != members;
    property.direction = wording_.direction;
    property.is_strict = wording_.is_strict;
    if (property.is_graph()) return add_graph(property, *context);
    const bool is_permutation = wording_.words == "a permutation";
    if (members.size() > 1 && (is_permutation || property.kind != Property::Kind::distinct)) {
      tokens_.fail("it speaks of one name; put commas between several");
    }
    if (property.kind == Property::Kind::ordered &&
        operand_of(reference(members[0]), tree_).type == Operand::Type::word) {
      tokens_.fail("words have no order");
    }
    if (is_permutation) bound_permutation(property, *context);
    tree_.properties.push_back(std::move(property));
  }

  void require_integers(const Property& property) const {
    for (const int id : property.members) {
      const Variable& member = tree_.variables[id];
      if (member.kind != Variable::Kind::number || member.decimals > 0) tokens_.fail("it needs integers");
    }
  }

  void bound_permutation(Property& property, const Context& context) {
    require_integers(property);
    const int member = property.members[0];
    const auto length = turns_of(property, tree_);
    if (!length || tree_.variables[member].context.forms != tree_.scopes[property.scope].context.forms) {
      tokens_.fail("a permutation needs a length that is known before it");
    }
    const bool starts_at_zero = stated_bound(member, -1, property.scope, tree_) == constant(0);
    property.is_permutation = context.scope == property.scope;
    property.first = constant(starts_at_zero ? 0 : 1);
    property.last = combine(Op::subtract, *length, constant(starts_at_zero ? 1 : 0));
    add_rule(combine(Op::at_most, property.first, reference(member)), source_, tree_);
    add_rule(combine(Op::at_most, reference(member), property.last), source_, tree_);
  }

  void add_graph(Property property, const Context& context) {
    if (property.members.size() != 2)
      tokens_.fail("a graph needs the two ends of its edges, as in `u v is a tree`");
    require_integers(property);
    property.is_tree = wording_.words == "a tree";
    if (context.form != kNone && (property.is_tree || property.kind == Property::Kind::connected)) {
      tokens_.fail("its edges must be on lines without forms");
    }
    const int u = property.members[0];
    const int v = property.members[1];
    for (const int side : {-1, 1}) {
      const auto a = stated_bound(u, side, property.scope, tree_);
      const auto b = stated_bound(v, side, property.scope, tree_);
      if (!a || !b) tokens_.fail("its vertices need bounds, as in `1 <= u, v <= n`");
      (side < 0 ? property.first : property.last) = wider_bound(*a, *b, side);
    }
    property.direction = stated_gap(u, v, tree_) ? 1 : stated_gap(v, u, tree_) ? -1 : 0;
    tree_.properties.push_back(std::move(property));
  }

  int source_;
  Tree& tree_;
  Tokens tokens_;
  const Wording& wording_;
  bool spans_case_ = false;
};

}  // namespace

bool is_property(const Source& source) { return wording_of(Tokens(source)) != nullptr; }

void read_property(int source, Tree& tree) { PropertyReader(source, tree).read(); }

}  // namespace stress::format
