#include "statement/text/formulas/powers.hpp"

#include <fmt/core.h>

#include "statement/text/characters.hpp"
#include "statement/text/formulas/flattened.hpp"

namespace stress::statement {
namespace {

constexpr std::size_t kMostShownPowers = 8;
constexpr double kLargestExponent = 64;

std::string_view text_at(const Atoms& atoms, std::size_t at) {
  return at < atoms.size() && atoms[at].kind < Atom::Kind::formula ? std::string_view(atoms[at].text) : "";
}

}  // namespace

LostPowers::LostPowers(const std::vector<Sample>& samples) {
  for (const Sample& sample : samples) {
    const auto lines = lines_of(sample.input);
    std::set<std::size_t> counts = {lines.size() - 1};
    for (std::string_view line : lines) {
      std::size_t count = 0;
      if (line.size() > 2 && !contains(line, " ")) counts.insert(line.size());
      for (std::string_view word; !(word = take_token(line)).empty(); ++count) {
        if (word.size() < 20 && !word.starts_with('0'))
          largest_in_samples_ =
              std::max(largest_in_samples_, static_cast<double>(to_number<std::uint64_t>(word).value_or(0)));
      }
      counts.insert(count);
    }
    std::string_view input = sample.input;
    const std::size_t n = to_number<std::size_t>(take_token(input)).value_or(0);
    samples_show_power_ |= n > 2 && n < 20 && counts.contains(std::size_t{1} << n);
    samples_show_double_ |= n > 2 && counts.contains(2 * n);
  }
}

void LostPowers::learn(const Atoms& atoms, bool states_input) {
  lost_a_script_ |= !flattened_letters(atoms).empty();
  for (std::size_t at = 0; at < atoms.size(); ++at) {
    const auto& [kind, text, spaced] = atoms[at];
    if (kind == Atom::Kind::formula) continue;
    keeps_scripts_ |= contains(text, "^");
    if (kind != Atom::Kind::number || !states_input) continue;
    const double value = to_number<double>(replace_all(replace_all(text, ",", ""), " ", "")).value_or(0);
    largest_in_text_ = std::max(largest_in_text_, value);
    if (is_among(text_at(atoms, at - 1), "\\le \\leq <= <"))
      upper_bounds_.emplace(text_at(atoms, at - 2), value);
    if (!text.starts_with("10") || !as_power(text)) continue;
    powers_of_ten_.insert(text);
    lost_a_script_ |= is_among(text_at(atoms, at - 1), "\\times \\cdot *") ||
                      (text == "109" && text_at(atoms, at + 1) == "+");
  }
}

// No exponent is left outside TeX, and something shows that they were flattened: a subscript, a product like
// 2*105, two different numbers that look like powers of ten, or a sample's number that no bound would allow.
bool LostPowers::is_flat() const {
  return !keeps_scripts_ &&
         (lost_a_script_ || powers_of_ten_.size() > 1 || largest_in_samples_ > largest_in_text_);
}

void LostPowers::note(Readings& readings, std::size_t line, const std::string& text) {
  if (readings.texts.empty()) readings.line = line;
  if (readings.texts.size() < kMostShownPowers && !has(readings.texts, text)) readings.texts.push_back(text);
}

void LostPowers::settle(Atoms& formula, std::size_t at, std::size_t line) {
  std::string& text = formula[at].text;
  if (formula[at].kind != Atom::Kind::number) return;
  if (!formula[at].spaced && text_at(formula, at - 1) == ")")
    return note(open_, line, fmt::format("){0} may be )/{0} or )^{0}", text));
  const std::string name(text_at(formula, at + 1));
  if (text == "2" && name.size() == 1 && is_latin(name[0]) && !formula[at + 1].spaced) {
    const auto bound = upper_bounds_.find(name);
    const bool is_small = bound != upper_bounds_.end() && bound->second <= kLargestExponent;
    if (keeps_scripts_ || !is_small || (samples_show_double_ && !samples_show_power_)) return;
    if (samples_show_double_ || !samples_show_power_)
      return note(open_, line, fmt::format("2{0} may be 2^{0}", name));
    text = "2^";
    return note(settled_, line, fmt::format("2{0} was read as 2^{0}", name));
  }
  const auto power = as_power(text);
  if (!power) return;
  // 220 is a likely bound by itself, but not in "< 220" or "220 - 1", nor below a sample's number.
  const bool is_likely = text.starts_with("10") || is_among(text_at(formula, at - 1), "< \\lt") ||
                         (text_at(formula, at + 1) == "-" && text_at(formula, at + 2) == "1") ||
                         largest_in_samples_ > largest_in_text_;
  if (!is_likely && keeps_scripts_) return;
  if (is_likely && is_flat()) {
    note(settled_, line, fmt::format("{} was read as {}", text, *power));
  } else {
    note(open_, line, fmt::format("{} may be {}", text, *power));
    if (!is_likely || keeps_scripts_) return;
  }
  text = replace_all(*power, "^", "^{") + "}";
}

std::vector<Document::Doubt> LostPowers::doubts() const {
  std::vector<Document::Doubt> all;
  if (!settled_.texts.empty()) {
    const std::string assumption = replace_all(join(settled_.texts, ", "), " was read as ", " as ");
    const std::size_t first = assumption.find(" as ");
    all.push_back(
        {settled_.line, "pasting flattens powers", std::string(assumption).insert(first, " was read")});
  }
  if (!open_.texts.empty()) {
    all.push_back(
        {open_.line,
         fmt::format("{}, flattened by pasting; write each as it is meant (105.0 or 2*n for no power)",
                     join(open_.texts, ", "))});
  }
  return all;
}

}  // namespace stress::statement
