#pragma once

#include "code/walk.hpp"

namespace stress::code {

// Writes code that makes one attempt at an input, and prints it to `out`.
class Generator final : public Walk {
 public:
  Generator(const Tree& of, Listing& into, Words taken)
      : Walk(of, into, std::move(taken), Purpose::generator) {}

 private:
  void line(const Node& node) override;
  void forms(const Node& node) override;
  void blank() override { line({}); }
  void prepare(int scope) override;
  void finish(int scope) override;

  void draw(int id);
  [[nodiscard]] std::string drawn(int id);
  [[nodiscard]] std::string pick(int id);
  [[nodiscard]] std::string letters_of(int characters) const;
  [[nodiscard]] std::string printed(const Node& item) const;

  // Whole lists, ahead of their loop.
  void fill_graph(const format::Property& graph);
  void fill_list(int id);
  [[nodiscard]] bool can_fill(int id) const;

  std::set<int> filled_;
};

}  // namespace stress::code
