#pragma once

#include <optional>
#include <string>
#include <vector>

#include "format/format.hpp"
#include "format/model/expression.hpp"
#include "format/model/interval.hpp"

// What an input looks like: a layout, and constraints on its variables. The parts name one another by their
// numbers in the Tree. The fields under "Planned" follow from the others (plan/).
namespace stress::format {

constexpr std::size_t kMostInputBytes = std::size_t{64} << 20;
constexpr std::uint64_t kEveryForm = ~std::uint64_t{0};

// One item of the notation.
struct Source {
  std::size_t line = 0;
  std::size_t column = 0;
  std::string text;
};

// Where something occurs: in each turn of a scope, or only where a line takes certain forms.
struct Context {
  int scope = 0;
  int form = kNone;  // the variable that holds the line's form
  std::uint64_t forms = kEveryForm;

  [[nodiscard]] bool is_in(const Number& taken) const { return (forms >> (taken.word() - 1)) % 2 == 1; }
};

struct Node {
  // A blank line has no children. A gap is a blank line before each turn but the first.
  enum class Kind : std::uint8_t { block, line, gap, forms, repetition, value, literal };

  Kind kind = Kind::block;
  int id = kNone;  // the scope of a repetition or a gap; the variable of a value, or of forms
  std::string literal;
  std::vector<Node> children;

  [[nodiscard]] bool is_blank() const {
    return kind == Kind::gap || (kind == Kind::line && children.empty());
  }
};

// A repetition. Scope 0 is the whole input, which has one turn.
struct Scope {
  enum class Kind : std::uint8_t { input, list, lines, times, cases, characters };

  Kind kind = Kind::input;
  Context context;  // of the repetition as a whole
  int depth = 0;
  int position = 0;  // in the order of reading
  Source count_source;
  Expression count = constant(1);  // a negative one means 0
  int counter = kNone;             // the i of `with i`
  int repeats = kNone;             // the variable that counts a repetition `until`
  Words sentinel;

  // Planned.
  std::vector<int> variables;
  std::vector<int> children;
  std::vector<int> entry_rules;    // they bound its variables
  std::vector<int> closing_rules;  // they are checked at the end of each turn
  std::vector<int> sums;           // they start again with each turn
  std::vector<int> terms;          // the sums that get a term in each turn
  std::vector<int> properties;     // they start again with the repetition
  bool is_remembered = false;      // subscripts reach into it
};

// When a variable is drawn, its position fixes these indexes of a rule.
struct Hook {
  struct Binding {
    int index;
    int scope;
    std::int64_t offset;

    bool operator==(const Binding&) const = default;
  };

  int rule;
  std::vector<Binding> bindings;

  bool operator==(const Hook&) const = default;
};

// A string is three variables: its length, its characters, and the whole.
struct Variable {
  enum class Kind : std::uint8_t { number, word, string, character, length, repeats, counter, form };

  std::string name;
  Kind kind = Kind::number;
  Context context;
  int position = 0;
  Source source;
  int decimals = 0;
  std::vector<std::int64_t> choices;  // if it has a list of values; the simplest comes first
  int declaration = kNone;            // the constraint that gave it its kind or choices
  int length = kNone;
  int characters = kNone;
  bool has_spaces = false;  // of a string, which then runs to the end of its line

  // Along its repetition it rises (1) or falls (-1), by at least `stride` a turn.
  int direction = 0;
  int stride = 0;

  // Planned.
  Interval range = Interval::all();
  int dimension = kNone;
  bool is_length = false;
  bool is_remembered = false;
  bool follows_lengths = false;  // as a vertex or a position does
  bool bounds_elements = false;  // as the n of `q lines: x` and `x <= n` does
  bool is_free = false;          // any value in its range will do
  bool is_convex = false;  // along its repetition, an integer between two that pass its checks passes too
  std::vector<int> limited_lengths;  // of a value: those that it bounds from above
  std::vector<int> later_lengths;    // those that it may bound from below
  int competitor = kNone;            // a later length that must be shorter if this is longer
  std::optional<Expression> modulus;
  Expression residue;
  int modulus_source = kNone;
  std::vector<int> checks;        // the rules to check once it is read
  std::vector<int> watchers;      // the rules that may tell more once its range is narrower
  std::vector<int> consequences;  // those that may once it is drawn
  std::vector<int> terms;         // the sums whose terms it is in
  std::vector<int> sums;          // those, and the sums whose terms it counts
  std::vector<Hook> hooks;
  std::vector<int> properties;
  std::vector<int> followers;  // a value must leave these a value
};

struct Sum {
  Expression term;
  Context context;  // of a term
  int base = 0;     // each turn of this scope has a total of its own

  // Planned.
  std::vector<int> levels;  // the scopes inside the base, down to the term's
  std::vector<int> variables;
  std::optional<Expression> least;
  std::optional<Expression> most;
};

// A subscript name, and a subscript that shows how far it goes.
struct Index {
  int id;
  Expression element;
  std::size_t level;
  int scope;
};

// A constraint, or one link of its chain.
struct Rule {
  Expression truth;
  int source = kNone;
  Context context;
  bool is_implied = false;      // it only helps to draw
  bool is_existential = false;  // it holds at some position, rather than at all
  std::vector<Index> indexes;
  // If it bounds all elements of its variables alike, as `p[i] <= i` does: where those are.
  std::optional<Context> elements;

  // Planned.
  std::vector<int> variables;
  bool has_subscripts = false;
  bool has_sums = false;
};

// What holds of all the values of a repetition together.
struct Property {
  enum class Kind : std::uint8_t { distinct, counted, ordered, balanced, simple, forest, connected, acyclic };

  Kind kind;
  std::vector<int> members;  // in the order of reading
  int source = kNone;
  int scope = 0;  // the outermost repetition that it spans
  bool is_permutation = false;
  bool is_tree = false;
  int direction = 0;  // of an order, or from the first end of each edge to the second
  bool is_strict = false;
  bool is_reversed = false;  // an edge's head is read before its tail
  // The vertices of a graph, or the values of a permutation.
  Expression first;
  Expression last;
  // How often each value occurs. If `range_size` is 0, that is said only of the values that do.
  Expression least;
  std::optional<Expression> most;
  Expression range_size;

  // Planned.
  bool is_drawn_whole = false;

  [[nodiscard]] bool is_graph() const { return kind >= Kind::simple; }
};

struct Tree {
  Node layout;
  std::vector<Scope> scopes = {Scope{}};
  std::vector<Variable> variables;
  Words words;  // those longer than a character
  std::vector<Source> constraints;
  std::vector<Rule> rules;
  std::vector<Sum> sums;
  std::vector<Property> properties;

  // Planned.
  std::vector<Dimension> dimensions;
  bool draws_need_check = false;

  [[nodiscard]] int find(std::string_view name) const;
  [[nodiscard]] int parent(int scope) const { return scopes[scope].context.scope; }
  [[nodiscard]] int scope_of(int variable) const { return variables[variable].context.scope; }
  [[nodiscard]] bool is_before(int a, int b) const { return variables[a].position < variables[b].position; }
  [[nodiscard]] int ancestor(int scope, std::size_t steps) const;
  [[nodiscard]] bool encloses(int outer, int inner) const;  // or is
  [[nodiscard]] int common_scope(int a, int b) const;
  [[nodiscard]] int case_of(int scope) const;  // or the whole input
  // The scopes inside `outer`, down to `inner`.
  [[nodiscard]] std::vector<int> path(int outer, int inner) const;
  // Whether the variable has its one value for the whole repetition.
  [[nodiscard]] bool precedes(int variable, int scope) const;

  // A character is its own code.
  std::int64_t intern(std::string_view word);
  [[nodiscard]] std::optional<std::int64_t> code_of(std::string_view word) const;
  [[nodiscard]] std::string text_of(int variable, const Number& value) const;
};

}  // namespace stress::format
