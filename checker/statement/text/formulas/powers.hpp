#pragma once

#include <map>
#include <set>

#include "statement/text/document.hpp"
#include "statement/text/formulas/atoms.hpp"

namespace stress::statement {

// Decides whether "105" is 10^5 and "2n" is 2^n, by the samples and by the rest of the text.
class LostPowers {
 public:
  explicit LostPowers(const std::vector<Sample>& samples);

  // Every paragraph is learnt before any is settled.
  void learn(const Atoms& atoms, bool states_input);

  // Gives this atom of a formula its exponent back, if it is likely to have lost one.
  void settle(Atoms& formula, std::size_t at, std::size_t line);

  [[nodiscard]] std::vector<Document::Doubt> doubts() const;

 private:
  struct Readings {
    std::size_t line = 0;
    Words texts;
  };

  [[nodiscard]] bool is_flat() const;
  static void note(Readings& readings, std::size_t line, const std::string& text);

  double largest_in_samples_ = 0;
  double largest_in_text_ = 0;
  bool samples_show_power_ = false;  // a count of 2^n, for an n that comes before it
  bool samples_show_double_ = false;
  bool keeps_scripts_ = false;
  bool lost_a_script_ = false;
  std::set<std::string> powers_of_ten_;
  std::map<std::string, double> upper_bounds_;  // as they are written
  Readings settled_;
  Readings open_;
};

}  // namespace stress::statement
