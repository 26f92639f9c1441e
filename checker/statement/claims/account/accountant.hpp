#pragma once

#include "statement/claims/account/account.hpp"
#include "statement/claims/rules/facts.hpp"

namespace stress::statement {

// "x = 1" and "x is `#`", which a legend has too.
bool gives_one_value(const Term& claim);

// Makes the account of one sentence.
class Accountant {
 public:
  Accountant(std::size_t sentence, Document::Section section, const Lexemes& lexemes, Account start,
             Referents& referents, const Graph& graph)
      : sentence_(sentence),
        lexemes_(lexemes),
        scan_(lexemes),
        referents_(referents),
        graph_(graph),
        section_(section),
        is_story_(section == Document::Section::story),
        state_{start.voice, start.condition} {}

  Account account() &&;

 private:
  // What brackets set aside, and restore.
  struct State {
    Voice voice;
    Term condition;
    bool is_doubted = false;   // something unread may undo what follows
    bool is_counting = false;  // in "the number of even cells", which names and does not restrict
    std::size_t first_entry = 0;
    std::optional<Voice> resumed = {};  // after a silent clause
    bool is_subject = false;            // what is being counted starts a clause
  };

  [[nodiscard]] std::size_t at() const { return lexemes_.size() - scan_.left(); }
  [[nodiscard]] const Lexeme& before() const { return at() == 0 ? Scan({}).peek() : lexemes_[at() - 1]; }
  [[nodiscard]] bool follows_claim() const { return !account_.entries.empty() && claim_end_ == at(); }

  // The walk, and the words that no rule reads: account.cpp.
  void step();
  [[nodiscard]] bool starts_phrase() const;
  [[nodiscard]] bool qualifies_input(bool is_gift) const;
  void pass_over();
  [[nodiscard]] bool has_structure() const;
  static Term under(const Term& condition, const Term& claim);
  void enter(const Term& claim, std::size_t start, bool is_conditional);
  void leave_unread(std::size_t start);

  // Changes of voice: turns.cpp.
  bool turn();
  [[nodiscard]] bool guarantees() const;
  [[nodiscard]] bool assumes_of_input() const;
  [[nodiscard]] bool lifts_rule() const;
  [[nodiscard]] bool restates() const;
  [[nodiscard]] bool glosses() const;

  // Conditions: conditions.cpp.
  bool read_condition();
  Yield take_premise(Scan& scan);
  void doubt_condition(std::size_t start, bool trails);
  [[nodiscard]] bool is_range(const Term& relation) const;

  // Claims: entries.cpp.
  bool read_graph();
  bool read_fact();
  [[nodiscard]] bool bounds_input(const Term& relation) const;
  [[nodiscard]] bool is_legend(const Term& fact, bool is_enclosed) const;
  bool read_loose_predicate();

  std::size_t sentence_;
  const Lexemes& lexemes_;
  Scan scan_;
  Referents& referents_;
  const Graph& graph_;
  Document::Section section_;
  bool is_story_;
  State state_;
  std::vector<State> outer_;
  Terms ranges_;  // of indices, wherever in the sentence they stand
  std::size_t claim_end_ = 0;
  std::size_t conditions_ = 0;
  bool is_giving_ = false;  // a story has presented something
  std::size_t gift_ = 0;    // where
  Account account_;
};

}  // namespace stress::statement
