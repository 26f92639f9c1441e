#include "search/tally.hpp"

#include <bit>

#include "util/hash.hpp"

namespace stress {
namespace {

constexpr std::uint64_t kEnoughToTell = 20;
constexpr std::uint64_t kTooManyForChance = 4;

std::string_view input_of(const Judgement& judgement) {
  return judgement.subject.input ? *judgement.subject.input : std::string_view();
}

bool is_blank(std::string_view text) { return std::all_of(text.begin(), text.end(), is_space); }

bool first_line_is_one(std::string_view input) {
  const std::size_t end = input.substr(0, 8).find('\n');
  return end != std::string_view::npos && trim(input.substr(0, end)) == "1" && !is_blank(input.substr(end));
}

}  // namespace

void DistinctCounter::add(std::uint64_t hash) {
  if (std::countl_zero(hash) >= sparseness_) sample_.insert(hash);
  if (sample_.size() <= kExact) return;
  ++sparseness_;
  std::erase_if(sample_, [&](std::uint64_t kept) { return std::countl_zero(kept) < sparseness_; });
}

CaseSummary::CaseSummary(const Judgement& judgement)
    : steered(judgement.subject.seed && judgement.subject.seed->steered),
      input(hash(input_of(judgement))),
      output(judgement.output_hash),
      blank_input(is_blank(input_of(judgement))),
      opens_with_one(first_line_is_one(input_of(judgement))) {}

void Tally::add(const CaseSummary& summary) {
  inputs_.add(summary.input);
  same_outputs_ = same_outputs_ && (cases_ == 0 || summary.output == last_output_);
  last_output_ = summary.output;
  blank_inputs_ = blank_inputs_ && summary.blank_input;
  all_open_with_one_ = all_open_with_one_ && summary.opens_with_one;
  ++cases_;
  if (summary.steered) return;
  same_plain_inputs_ = same_plain_inputs_ && (plain_cases_++ == 0 || summary.input == last_plain_input_);
  last_plain_input_ = summary.input;
}

Words Tally::weaknesses(bool answers_judged, bool by_users_generator) const {
  Words found;
  if (cases_ == 0) return found;
  const bool enough = cases_ >= kEnoughToTell;
  if (!by_users_generator) {
    // There is no generator to mend.
  } else if (blank_inputs_) {
    found.emplace_back("every input was empty, which suits only a problem without input");
  } else if (same_plain_inputs_ && plain_cases_ >= kTooManyForChance) {
    found.emplace_back(
        "every seed gave the same input: the generator must seed itself from its first argument");
  } else if (enough && distinct() < cases_ / 10 && distinct() < DistinctCounter::kExact) {
    found.push_back(fmt::format("only {} of {} inputs were distinct: widen the generator's ranges",
                                format_count(distinct()), format_count(cases_)));
  }
  if (answers_judged && enough && same_outputs_ && distinct() > 1) {
    found.emplace_back("every case had the same answer: the search may never reach the interesting inputs");
  }
  if (by_users_generator && enough && all_open_with_one_ && distinct() > 1) {
    found.emplace_back(
        "every input's first line was 1: if that is the test count, state kept between tests goes unnoticed; "
        "have the generator print several tests under their count, or print one without a count and pass "
        "--multitest 5");
  }
  return found;
}

}  // namespace stress
