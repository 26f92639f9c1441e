#include "search/sources/corpus.hpp"

namespace stress {
namespace {

constexpr std::size_t kMostKindsOfAnswer = 64;  // past that, answers are simply all different
constexpr std::uint64_t kStudiedOfAKind = 2;
constexpr Bytes kDrift = 8;

}  // namespace

bool Corpus::offer(const Judgement& judgement) {
  const Bytes size = judgement.subject.input->size();
  std::shared_ptr<Specimen> specimen;
  // Now and then a case of like size takes over, so that the search wanders where a feature holds.
  const bool wanders = dice_.one_in(4);
  bool is_news = false;
  const auto show = [&](const Feature& feature) {
    const auto [place, is_new] = places_.try_emplace(feature.name, entries_.size());
    Entry& entry = is_new ? entries_.emplace_back(Entry{{.level = 0}}) : entries_[place->second];
    if (feature.level < entry.feature.level) return;
    if (feature.level > entry.feature.level) {
      is_news = true;
      entry.wear = 0;
    } else if (++entry.wear; size >= entry.specimen->size + (wanders ? kDrift : 0)) {
      return;
    }
    if (!specimen) {
      specimen = std::make_shared<Specimen>(Specimen{*judgement.subject.script, judgement.draws, size});
      specimen->script.values = {};
    }
    entry.feature = feature;
    entry.specimen = specimen;
  };
  for (const Coverage& coverage : judgement.coverages) std::ranges::for_each(coverage.features, show);
  const Feature answer = answer_feature(judgement.output_start);
  if (answer_counts_.contains(answer.name) || answer_counts_.size() < kMostKindsOfAnswer) {
    ++answer_counts_[answer.name];
    show(answer);
  }
  return is_news;
}

bool Corpus::count_answer(const Judgement& judgement) {
  const std::uint64_t name = answer_feature(judgement.output_start).name;
  if (!answer_counts_.contains(name) && answer_counts_.size() >= kMostKindsOfAnswer) return false;
  return ++answer_counts_[name] <= kStudiedOfAKind;
}

std::size_t Corpus::pick() {
  std::size_t best = dice_.below(entries_.size());
  for (std::uint64_t rivals = 1ULL << 2 * dice_.below(4); rivals > 0; --rivals) {
    const std::size_t rival = dice_.below(entries_.size());
    if (entries_[rival].wear < entries_[best].wear) best = rival;
  }
  return best;
}

}  // namespace stress
