#pragma once

#include "code/walk.hpp"

namespace stress::code {

// Of the items on a line.
inline bool is_list(const Node& item) { return item.kind == Node::Kind::repetition; }
inline bool is_literal(const Node& item) { return item.kind == Node::Kind::literal; }
inline int value_of(const Node& item) { return is_list(item) ? item.children[0].id : item.id; }

// Writes code that reads an input. A validator's checks it too, and in C++ reads it strictly, with testlib.
class Reader final : public Walk {
 public:
  struct Options {
    Purpose purpose = Purpose::reader;
    bool from_file = false;        // the first argument, in place of stdin
    bool has_blank_lines = false;  // even where the format has none
    Words taken;                   // names
  };

  Reader(const Tree& of, Listing& into, const Options& options);

 private:
  void line(const Node& node) override;
  void forms(const Node& node) override;
  void blank() override;
  void prepare(int scope) override;
  void begin_turn(const Node& repetition) override;

  // Token by token, from a C++ stream. Items before `first` have been read.
  void stream(const Node& line, std::size_t first);

  // With testlib: strict.cpp.
  void read_strictly(const Node& line, std::size_t first);
  void read_strictly(int id, bool ends_line);
  std::string take_limits(int id);

  // A line at a time: lines.cpp.
  bool unpack(const Node& line);
  void cut_line(const Node& node);
  void convert(const Node& line);
  [[nodiscard]] std::string converted(int id, const std::string& word) const;
  [[nodiscard]] std::string sign_of(const Node& form, bool is_keyed) const;

  void check(const Node& line);
  void check(int id);
  [[nodiscard]] std::string is_a_choice(int id) const;

  [[nodiscard]] bool may_be_empty(const Node& item) const;
  [[nodiscard]] bool takes_rest(const Node& item) const;

  bool validates_;
  bool is_strict_;
  bool keeps_blank_lines_;  // as an empty string is one
  std::string source_;      // a C++ stream, or a Python function that returns a line
  bool has_words_ = false;  // the next line has been cut into `words` already
};

}  // namespace stress::code
