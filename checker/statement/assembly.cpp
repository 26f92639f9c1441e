#include "statement/assembly.hpp"

#include <utility>

#include "statement/samples/draft.hpp"

namespace stress::statement {
namespace {

constexpr int kMostNotationsRead = 300;
constexpr std::size_t kMostRules = 400;
constexpr std::size_t kLongestList = 200;

class Assembler {
 public:
  Assembler(const std::string& layout, const layout::Completion& completion, const Words& samples)
      : layout_(layout), layout_lines_(lines_of(layout).size()), completion_(completion), samples_(samples) {}

  std::optional<Assembly> run(const std::vector<Claim>& all) {
    std::vector<Claim> rules(all.begin(),
                             all.begin() + static_cast<std::ptrdiff_t>(std::min(all.size(), kMostRules)));
    Trial trial = tried(rules);
    std::vector<Claim> blamed;
    for (; trial.culprit; trial = tried(rules)) {
      blamed.push_back(rules[*trial.culprit]);
      rules = without(rules, *trial.culprit);
    }
    const int refuted = refuted_;
    for (std::size_t at = rules.size();
         !trial.assembly && at-- > 0 && notations_read_ < kMostNotationsRead / 2;)
      trial = tried(without(rules, at));
    // A rule may have been blamed only for its clash with one that went later.
    if (!blamed.empty()) blamed.pop_back();
    trial = trial.assembly ? grown(std::move(trial), blamed) : grown(tried({}), rules);
    if (!trial.assembly) return std::nullopt;
    trial.assembly->refuted = refuted;
    for (const Claim& rule : all) {
      if (std::ranges::count(trial.assembly->kept, rule.lines, &Claim::lines) == 0 &&
          !has(disproved_, rule.lines))
        trial.assembly->set_aside.push_back(rule.passage);
    }
    return std::move(trial.assembly);
  }

 private:
  struct Trial {
    std::optional<Assembly> assembly = {};
    std::optional<std::size_t> culprit = {};  // a rule that is to blame if there is none
  };

  static std::vector<Claim> without(std::vector<Claim> rules, std::size_t at) {
    rules.erase(rules.begin() + static_cast<std::ptrdiff_t>(at));
    return rules;
  }

  // With each of the rules that does no harm to those before it.
  Trial grown(Trial best, const std::vector<Claim>& rules) {
    for (std::size_t at = 0; best.assembly && at < rules.size(); ++at) {
      std::vector<Claim> more = best.assembly->kept;
      more.push_back(rules[at]);
      if (Trial trial = tried(more); trial.assembly) best = std::move(trial);
    }
    return best;
  }

  Trial tried(const std::vector<Claim>& rules) {
    Words lines;
    for (const Claim& rule : rules) lines.push_back(rule.lines[0]);
    const auto blaming = [&](std::size_t line) {
      const bool is_rule = line > layout_lines_ && line <= layout_lines_ + rules.size();
      return is_rule ? Trial{.culprit = line - layout_lines_ - 1} : Trial{};
    };
    layout::Supplements supplements = completion_.kinds(lines);
    for (bool has_least_counts = false; rules.empty() || ++notations_read_ < kMostNotationsRead;) {
      Words text = lines;
      for (const layout::Supplement& supplement : supplements) text.push_back(supplement.line);
      try {
        const format::Notation notation = format::read_untried_notation(layout_ + join(text, "\n"));
        if (!notation.unread.empty()) return blaming(notation.unread[0].line);
        if (!std::exchange(has_least_counts, true)) {
          const layout::Supplements least = completion_.least_counts(notation.format, text);
          supplements.insert(supplements.end(), least.begin(), least.end());
          if (!least.empty()) continue;
        }
        for (const std::string& sample : samples_) {
          const std::optional<format::Violation> violation = notation.format.check(sample).violation;
          if (!violation) continue;
          const Trial trial = blaming(violation->rule_line);
          if (trial.culprit && rules[*trial.culprit].is_tentative) {
            disproved_.push_back(rules[*trial.culprit].lines);
          } else {
            ++refuted_;
          }
          return trial;
        }
        if (!layout::starves(notation.format)) return {Assembly{notation.format, rules, {}, supplements}};
        format::read_notation(layout_ + join(text, "\n"));  // its error may name the rule to blame
        return {};
      } catch (const format::NotationError& error) {
        const auto bounds = error.unbounded ? completion_.bounds(*error.unbounded, lines) : std::nullopt;
        if (!bounds || has(text, bounds->line)) return blaming(error.line);
        supplements.push_back(*bounds);
      }
    }
    return {};
  }

  const std::string& layout_;
  std::size_t layout_lines_;
  const layout::Completion& completion_;
  const Words& samples_;
  int notations_read_ = 0;
  int refuted_ = 0;
  std::vector<Words> disproved_;  // tentative rules that a sample breaks
};

}  // namespace

std::optional<Assembly> assemble(const std::string& layout, const std::vector<Claim>& claims,
                                 const layout::Completion& completion, const Words& samples) {
  std::vector<Claim> rules;
  for (const Claim& claim : claims) {
    for (const std::string& line : claim.lines) {
      if (std::ranges::count(rules, Words{line}, &Claim::lines) == 0 && !has(lines_of(layout), line))
        rules.push_back({{line}, claim.passage, claim.is_tentative});
    }
  }
  return Assembler(layout, completion, samples).run(rules);
}

void add_likeness(Statement& statement, const std::string& layout, const Assembly& assembly,
                  const layout::Completion& completion, const Words& samples) {
  std::vector<Claim> claims = assembly.kept;
  for (const std::string& rule : completion.shared_rules(samples, assembly.supplements))
    claims.push_back({{rule}, {}});
  const std::optional<Assembly> like = assemble(layout, claims, completion, samples);
  if (!like || like->format.dimensions().size() != assembly.format.dimensions().size()) return;
  Words added;
  for (const Claim& claim : like->kept) {
    if (std::ranges::count(assembly.kept, claim.lines, &Claim::lines) == 0) added.push_back(claim.lines[0]);
  }
  if (added.empty()) return;
  statement.like_samples = like->format;
  statement.assumptions.push_back("most inputs keep what all samples share: " +
                                  abridge(join(added, "; "), kLongestList));
}

}  // namespace stress::statement
