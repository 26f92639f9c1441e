#pragma once

#include <map>
#include <set>

#include "statement/formula/term.hpp"
#include "statement/lexicon/sentence.hpp"
#include "util/text.hpp"

namespace stress::statement {

// A repetition that the statement numbers with a subscript: a list, repeated lines, or a string's characters.
struct Axis {
  int id = 0;  // an outer one has a smaller id
  // Values of the subscript, in the notation's names.
  Term first;
  Term last;
  bool is_characters = false;
  bool is_triangular = false;  // `first` or `last` moves with an outer subscript
};

// One value of the layout, such as the statement's "a_{i,j}" or "s_{x}".
struct Variable {
  struct Place {
    std::optional<Term> fixed;  // a subscript that is part of the name
    Axis axis;                  // otherwise
  };

  std::string symbol;  // in the statement
  std::string name;    // in the notation
  std::vector<Place> places;
  std::vector<int> scope;          // the ids of the repetitions around it, but for the cases
  std::vector<std::size_t> forms;  // those that hold it, from 1
  bool is_in_cases = false;
  bool shares_line = false;  // with the variable before it

  std::optional<Passage> mention;  // the words that introduce it, as "$n$ distinct integers"

  // What sentences have said of it.
  bool is_text = false;
  bool is_real = false;
  bool is_length = false;  // of something
  std::optional<Term> length;
  std::optional<Term> greatest;  // a constant
};

// What one name of a formula stands for.
struct Reference {
  struct Subscript {
    Axis axis;
    Term value;
  };

  Variable* variable = nullptr;
  std::vector<Subscript> subscripts;  // outermost first
  bool is_whole = false;              // the name of a list, without its subscripts

  [[nodiscard]] bool is_character() const {
    return !subscripts.empty() && subscripts.back().axis.is_characters;
  }
};

// What the statement's names mean in the short notation.
class Names {
 public:
  // Gives the variable a name of its own, from `letters` if it has no symbol, or adds its form to the same
  // variable of another form.
  const Variable& declare(Variable variable, std::string_view letters = "x");

  // The last variable before this one that the statement names alike.
  [[nodiscard]] std::optional<std::size_t> namesake_of(std::size_t variable) const;

  [[nodiscard]] std::optional<Reference> find(const Term& name);
  Reference at(const Term& name);  // or throws Unreadable

  // Whether a bare name in a subscript ranges over positions.
  [[nodiscard]] bool is_index(const std::string& name) const;

  // Whether a term is the size of some repetition.
  bool counts(const Term& term);

  // The numbers that the layout has in place of a subscript, as x_1 and x_2 have for "x_{i}".
  [[nodiscard]] Terms fixed_subscripts(const Term& name, std::size_t place) const;

  // Reads "HW" as a product and "a_{ij}" as two subscripts, where the layout has no such names.
  [[nodiscard]] Term spelled_out(const Term& term) const;

  // With each variable as the notation names it, without subscripts.
  Term in_notation(const Term& term);

  [[nodiscard]] std::string unused_name(const std::string& wanted) const;

  std::vector<Variable> variables;
  std::map<int, Term> sizes;  // of each axis, by its id
  Words reserved;             // symbols that a variable without one must not be named as
  std::map<std::string, Term>
      lengths;              // names that are not in the input, and the string whose length each is
  Words form_labels;        // the first item of each form
  std::string form_symbol;  // the name of that item, as in "if t = 1"

  bool is_directed = false;  // of the graph, if the input has one

 private:
  [[nodiscard]] bool has_symbol(std::string_view symbol) const;

  std::size_t lookups_ = 0;
};

// The subscripts i and j of "a_{ij}", or 1 and 2 of "a_{12}"; nothing for any other.
Terms touching_subscripts(const Term& name);

}  // namespace stress::statement
