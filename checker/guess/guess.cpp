#include "guess/guess.hpp"

#include "guess/chance.hpp"
#include "guess/loosening.hpp"
#include "statement/layout/search.hpp"
#include "statement/samples/domains.hpp"
#include "statement/samples/properties.hpp"
#include "util/error.hpp"

namespace stress::guess {
namespace {

using namespace statement::layout;

constexpr unsigned kProbes = 12;
constexpr int kCostOfMisfit = 30;  // of a layout that the programs contradict on every probe
constexpr std::size_t kHopelessRefusals = 5;
constexpr unsigned kEnoughInputs = 14;
constexpr int kCostOfJumble = 3;

struct Candidate {
  Draft draft;
  Columns columns;
};

// Numbers among strings of no given length suggest that unlike lines were taken for alike.
bool is_jumble(const Column& column) {
  return column.kind == Column::Kind::string && !column.length &&
         std::ranges::any_of(column.tokens, is_integer);
}

class Guesser {
 public:
  Guesser(Words texts, Witnesses& witnesses) : texts_(std::move(texts)), witnesses_(witnesses) {
    std::ranges::stable_sort(texts_, {}, &std::string::size);
    for (const std::string& text : texts_) samples_.push_back(without_blank_lines(text));
    has_validator_ = witnesses_.accepts(texts_[0]);
    if (has_validator_) return;
    const std::optional<std::string> answer = witnesses_.answer(texts_[0]);
    has_reference_ = answer.has_value();
    ignores_surplus_ = answer && witnesses_.answer(with_surplus(texts_[0])) == answer;
    heeds_last_token_ = answer && witnesses_.answer(without_last_token(texts_[0])) != answer;
  }

  std::string run() {
    Candidate best = likeliest();
    // A reference that reads on shows that the number of lines is free.
    if (has_reference_ && !ignores_surplus_)
      std::erase_if(best.draft.limits, [](const std::string& limit) { return limit.starts_with("repeats"); });
    tighten(best);
    if (has_validator_) drop_unneeded(best.draft, &Draft::limits, best.columns);
    drop_unneeded(best.draft, &Draft::properties, best.columns);
    tie_rival_counts(best);
    vary(best);
    if (has_validator_) loosen(best.draft, best.columns, samples_, witnesses_);
    return best.draft.notation();
  }

 private:
  Candidate likeliest() {
    std::optional<Candidate> best;
    int least_cost = 0;
    for (const Layout& layout : search_layouts(samples_, {}, kThorough)) {
      if (best && layout.cost >= least_cost) break;
      std::optional<Columns> columns = columns_of(layout, samples_);
      if (!columns || std::ranges::any_of(*columns, [](auto& column) { return column.tokens.empty(); }))
        continue;
      Draft draft = draft_of(layout, *columns);
      if (!is_sound(draft, texts_)) continue;
      add_shared_properties(draft, *columns, texts_);
      const int prior =
          layout.cost + kCostOfJumble * static_cast<int>(std::ranges::count_if(*columns, is_jumble));
      const double enough = best ? static_cast<double>(least_cost - prior) / kCostOfMisfit : 1;
      const int cost = prior + static_cast<int>(kCostOfMisfit * misfit(draft, enough));
      if (best && cost >= least_cost) continue;
      best = {std::move(draft), std::move(*columns)};
      least_cost = cost;
    }
    if (!best)
      throw UsageError(
          "no layout fits all samples, as happens with long lines of free text; pass --input-format or "
          "--gen");
    return std::move(*best);
  }

  // How far the programs treat drawn inputs otherwise than they treat a sample, from 0 to 1. It stops asking
  // once that is past `enough`.
  double misfit(const Draft& draft, double enough) {
    const bool is_endless = draft.layout.uses(Step::Repeat::until_end);
    const bool has_closing = draft.layout.uses(Step::Repeat::until_closing);
    // Without evidence, as many lines as the samples have is the safer reading.
    if (!has_validator_ && !has_reference_) return is_endless ? 0.1 : 0;
    if (is_endless && ignores_surplus_) return 0.5;
    const Words inputs = small_inputs(*draft.format(), kProbes);
    double faults = 0;
    std::size_t refusals_in_a_row = 0;
    for (const std::string& input : inputs) {
      if (faults > enough * static_cast<double>(inputs.size())) break;
      if (has_validator_) {
        faults += witnesses_.accepts(input) ? 0 : 1;
        continue;
      }
      const std::optional<std::string> answer = witnesses_.answer(input);
      // A reference that misses its closing line hangs, which takes time to see.
      refusals_in_a_row = answer ? 0 : refusals_in_a_row + 1;
      if (refusals_in_a_row == kHopelessRefusals) return std::clamp(faults / kProbes, 0.5, 1.0);
      if (ignores_surplus_ && witnesses_.answer(with_surplus(input)) != answer) {
        faults += 3;  // it reads on, which little but a wrong layout explains
      } else if (!answer) {
        faults += 0.5;  // the values may be to blame
      } else if (heeds_last_token_ && !has_closing &&
                 witnesses_.answer(without_last_token(input)) == answer) {
        faults += 0.25;  // a token can be read and make no difference
      }
    }
    return std::min(faults / static_cast<double>(inputs.size()), 1.0);
  }

  [[nodiscard]] std::string with_surplus(const std::string& input) const {
    const SampleLines& sample = samples_[0];
    std::string text = std::string(trim(input)) + '\n';
    for (int copy = 0; copy < 3; ++copy)
      text += sample[sample.size() - std::min<std::size_t>(sample.size(), 2)].text + '\n' +
              sample.back().text + '\n';
    return text;
  }

  static std::string without_last_token(const std::string& input) {
    const std::string_view text = trim(input);
    return std::string(text.substr(0, text.find_last_of(" \n") + 1)) + '\n';
  }

  [[nodiscard]] double share_refused(const Draft& draft) {
    const Words inputs = small_inputs(*draft.format(), 2 * kProbes);
    return static_cast<double>(std::ranges::count_if(inputs, [&](auto& input) { return refuses(input); })) /
           static_cast<double>(inputs.size());
  }

  [[nodiscard]] bool refuses(const std::string& input) {
    return has_validator_ ? !witnesses_.accepts(input) : has_reference_ && !witnesses_.answer(input);
  }

  // A rule stays if the programs refuse all that breaks it or, without a validator, if chance does not
  // explain it.
  void drop_unneeded(Draft& draft, Words Draft::*rules, const Columns& columns) {
    for (const std::string& rule : Words(draft.*rules)) {
      if (!has_validator_ && !chance_explains(rule, draft, columns, samples_)) continue;
      Draft looser = draft;
      std::erase(looser.*rules, rule);
      if (!is_sound(looser, {})) continue;
      const format::Format before = *draft.format();
      Words added = small_inputs(*looser.format(), 2 * kProbes);
      std::erase_if(added, [&](const std::string& input) { return !before.check(input).violation; });
      if (added.empty() || !std::ranges::all_of(added, [&](auto& input) { return refuses(input); }))
        draft = std::move(looser);
    }
  }

  // Whether the reference wants more than some input has.
  [[nodiscard]] bool falls_short(const Draft& draft) {
    return ignores_surplus_ &&
           std::ranges::any_of(small_inputs(*draft.format(), kProbes), [&](const std::string& input) {
             const std::optional<std::string> answer = witnesses_.answer(input);
             return answer && witnesses_.answer(with_surplus(input)) != answer;
           });
  }

  // If inputs fall short, a number that seemed plain data counts something. It is made equal to a count that
  // it matches in the samples or, failing that, held to the one value that they show.
  void tie_rival_counts(Candidate& candidate) {
    if (!falls_short(candidate.draft)) return;
    const Columns& columns = candidate.columns;
    const Words& names = candidate.draft.names;
    for (Slot variable = 0; variable < columns.size(); ++variable) {
      const std::vector<Integer>& values = columns[variable].values;
      if (!columns[variable].is_single() || values.empty()) continue;
      Words ties;
      for (Slot count = 0; count < variable; ++count)
        if (columns[count].values == values) ties.push_back(names[count]);
      ties.push_back(std::to_string(values[0]));
      for (const std::string& tie : ties) {
        Draft tied = candidate.draft;
        tied.limits.push_back(names[variable] + " = " + tie);
        if (!is_sound(tied, texts_) || falls_short(tied)) continue;
        candidate.draft = std::move(tied);
        return;
      }
    }
  }

  // Where most inputs are refused, goes back to the samples' own bounds for each variable where that helps.
  void tighten(Candidate& candidate) {
    if (!has_validator_ && !has_reference_) return;
    double refused = share_refused(candidate.draft);
    for (Slot variable = 0; variable < candidate.columns.size() && refused > 0.5; ++variable) {
      const Column& column = candidate.columns[variable];
      if (column.values.empty() || candidate.draft.caps[variable]) continue;
      Draft tighter = candidate.draft;
      tighter.ranges[variable] = {std::ranges::min(column.values), std::ranges::max(column.values)};
      if (!is_sound(tighter, texts_)) continue;
      if (const double share = share_refused(tighter); share < refused / 2) {
        candidate.draft = std::move(tighter);
        refused = share;
      }
    }
  }

  // Where the samples' bounds leave few inputs, raises them: limits are seldom as low as a sample.
  void vary(Candidate& candidate) const {
    for (const Integer raise : {1, 1, 2, 4, 4, 4}) {
      if (small_inputs(*candidate.draft.format(), 4 * kEnoughInputs).size() >= kEnoughInputs) return;
      Draft wider = candidate.draft;
      for (std::optional<Range>& range : wider.ranges)
        if (range) range->greatest += raise;
      if (!is_sound(wider, texts_)) return;
      candidate.draft = std::move(wider);
    }
  }

  Words texts_;
  std::vector<SampleLines> samples_;
  Witnesses& witnesses_;
  bool has_validator_ = false;
  bool has_reference_ = false;
  bool ignores_surplus_ = false;
  bool heeds_last_token_ = false;
};

}  // namespace

std::string guess_notation(const Words& samples, Witnesses& witnesses) {
  Words texts = samples;
  std::erase_if(texts, [](const std::string& text) { return trim(text).empty(); });
  if (texts.empty()) throw UsageError("there is no sample to guess from; save one as cases/1.in");
  return Guesser(std::move(texts), witnesses).run();
}

}  // namespace stress::guess
