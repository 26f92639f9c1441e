#pragma once

#include "code/checks.hpp"

namespace stress::code {

// Writes the loops of a layout, with its names and constraints. What is done with a line is left open.
class Walk {
 public:
  struct Hooks {
    std::function<void()> before_tests;  // if there are several
    std::function<void()> after_test;    // or after the whole input
  };

  Walk(const Tree& of, Listing& into, Words taken, Purpose purpose);
  Walk(const Walk&) = delete;
  Walk& operator=(const Walk&) = delete;
  virtual ~Walk() = default;

  void write(Hooks hooks);

  const Tree& tree;
  Listing& out;
  Variables variables;
  Formulas formulas;
  Checks checks;

 protected:
  virtual void line(const Node& node) = 0;
  virtual void forms(const Node& node) = 0;
  virtual void blank() = 0;
  virtual void prepare(int scope) = 0;                    // before its loop
  virtual void begin_turn(const Node& /*repetition*/) {}  // before its lists have room for it
  virtual void finish(int /*scope*/) {}                   // after its loop

  // The loop of a scope, around `turn`.
  void repeat(int id, const std::function<void()>& turn);
  // Notes that a value is there, and checks it.
  void settle(int id);
  [[nodiscard]] bool has_gaps_in_range(int id) const;
  [[nodiscard]] std::string choices(int id) const;  // with commas

 private:
  void block(const Node& parent);
  void repetition(const Node& node);

  Hooks hooks_;
};

}  // namespace stress::code
