#include "judge/inputs/multitest.hpp"

#include "judge/inputs/generator.hpp"
#include "judge/judge.hpp"

namespace stress {

// A generator's output is a whole input if the programs take it as one, and either cannot take it under a
// count or find that it always opens with a count of 1.
std::optional<std::string> advice_on_double_count(const Programs& programs) {
  constexpr std::uint32_t kSeeds = 12;
  if (programs.settings().multitest == 0 || programs.generators.empty()) return std::nullopt;
  Judge judge(programs);
  const auto is_taken = [&](std::string_view input) {
    const JudgingOptions options{.trust = Trust::fresh, .reference_time = std::chrono::milliseconds(500)};
    return judge.judge({.input = std::string(input)}, {}, options).passed();
  };
  Words inputs;
  bool opens_with_one = true;
  const Generator* generator = nullptr;
  for (std::uint32_t seed = 1; seed <= kSeeds; ++seed) {
    const Printing printing = judge.print({.seed = {seed}, .values = {0}}, {});  // of one test
    generator = printing.generator;
    if (printing.finding || generator->program() == nullptr || !printing.text.starts_with("1\n"))
      return std::nullopt;
    const std::string_view own = printing.text.substr(2);
    const std::string_view first_line = trim(own.substr(0, own.find('\n')));
    if (!to_number<std::uint64_t>(first_line)) return std::nullopt;
    opens_with_one = opens_with_one && first_line == "1";
    inputs.emplace_back(own);
  }
  const auto is_taken_as_a_test = [&](const std::string& own) { return is_taken("1\n" + own); };
  if (!std::ranges::all_of(inputs, is_taken)) return std::nullopt;
  // A few refusals may be a bug of the reference.
  if (!opens_with_one && std::ranges::count_if(inputs, is_taken_as_a_test) > kSeeds / 2) return std::nullopt;
  return fmt::format(
      "{} prints a count of tests itself, and --multitest adds another; remove that line from it, or drop "
      "--multitest",
      generator->source().string());
}

}  // namespace stress
