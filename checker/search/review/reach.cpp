#include "search/review/reach.hpp"

namespace stress {
namespace {

constexpr std::size_t kMostAnswersCounted = 256;
constexpr std::size_t kMostAnswersListed = 5;

void widen(format::Extent& extent, const format::Extent& by) {
  if (!extent.occurs) extent = by;
  extent = {true, std::min(extent.least, by.least), std::max(extent.greatest, by.greatest),
            std::max(extent.distance, by.distance)};
}

std::string on_one_line(std::string_view start) {
  const bool is_cut = start.size() == Judgement::kOutputStart;
  Words tokens;
  for (std::string_view token; !(token = take_token(start)).empty();) tokens.emplace_back(token);
  return join(tokens, " ") + (is_cut ? "..." : "");
}

}  // namespace

void Reach::Variable::note(const format::Extent& extent, const Case& subject, bool was_compared,
                           std::shared_ptr<const Case>& kept) {
  if (!extent.occurs) return;
  const auto keep = [&] { return kept ? kept : kept = std::make_shared<const Case>(subject); };
  if (!run.occurs || extent.least < run.least) at_least = keep();
  if (!run.occurs || extent.greatest > run.greatest) at_greatest = keep();
  widen(run, extent);
  if (was_compared) widen(compared, extent);
}

void Reach::note(const Judgement& judgement, bool was_compared) {
  std::shared_ptr<const Case> kept;
  for (std::size_t i = 0; i < std::min(judgement.extents.size(), variables.size()); ++i)
    variables[i].note(judgement.extents[i], judgement.subject, was_compared, kept);
  largest_input = std::max<Bytes>(largest_input, judgement.subject.input->size());
  if (!was_compared) return;
  ++compared_cases;
  if (const auto known = answers.find(judgement.output_hash); known != answers.end()) {
    ++known->second.cases;
  } else if (answers.size() < kMostAnswersCounted && !judgement.blank_output) {
    answers[judgement.output_hash] = {on_one_line(judgement.output_start), 1};
  }
}

std::vector<Reach::Answer> Reach::commonest_answers() const {
  std::vector<Answer> commonest;
  for (const auto& [name, answer] : answers) commonest.push_back(answer);
  std::ranges::sort(commonest, [](const Answer& a, const Answer& b) {
    return std::tie(b.cases, a.text) < std::tie(a.cases, b.text);
  });
  commonest.resize(std::min(commonest.size(), kMostAnswersListed));
  return commonest;
}

}  // namespace stress
