#pragma once

#include "format/model/values.hpp"
#include "runtime/dice.hpp"

namespace stress::format {

// What an aim proposes for one input. Where it proposes nothing, the habits decide.
class AimedValues {
 public:
  AimedValues(const Tree& tree, const Style& style);

  [[nodiscard]] std::optional<Number> length(int id) const;
  std::optional<Number> number(int id, const Interval& window, const Values& values);
  Integers words(int id, const Interval& window, std::size_t turns);
  std::string text(std::string_view alphabet, std::size_t length);

 private:
  // An attack's values for one list of a variable.
  struct Column {
    std::size_t list = SIZE_MAX;  // the turns of its scope before that list
    Integers values;
    std::size_t used = 0;
  };

  [[nodiscard]] bool is_for_strings() const {
    return attack_ != nullptr && attack_->length > 0 && has_strings_;
  }
  [[nodiscard]] bool measures_a_string(int id) const;
  [[nodiscard]] bool counts_strings(int id) const;
  Integers fill(const Interval& window, std::size_t count);
  const Integers& notable(int id, const Interval& window);

  const Tree& tree_;
  const Attack* attack_;
  const Integers* constants_;
  bool is_extreme_;
  bool has_strings_;
  Dice dice_;
  std::uint64_t seed_;
  std::size_t filled_ = 0;
  std::unordered_map<int, Column> columns_;
  std::unordered_map<int, Integers> notable_;
};

}  // namespace stress::format
