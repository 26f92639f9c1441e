#include "statement/layout/search.hpp"

#include <map>

#include "statement/layout/agreement.hpp"

namespace stress::statement::layout {
namespace {

struct Effort {
  std::size_t rivals;
  int margin;         // of cost, over the likeliest
  std::size_t lines;  // that the search may follow
  std::size_t lines_once_one_fits;
};

constexpr Effort kUnaided{14, 18, 1'500'000, 50'000};
constexpr Effort kAided{5, 4, 300'000, 50'000};
constexpr std::size_t kLinesForAgreement = 20;  // as much work as that
constexpr std::size_t kSamplesSearched = 8;     // the shortest; the others only have to fit
constexpr std::size_t kMostVariables = 40;

Layout extended(Layout layout, Move move) {
  for (const Form& form : move.step.forms) layout.variables += form.fields.size();
  layout.steps.push_back(std::move(move.step));
  layout.cost += move.cost;
  layout.disagreement += move.disagreement;
  layout.next_mention = move.next_mention;
  return layout;
}

Layout passing_to(Layout layout, std::size_t end, const Wording& wording) {
  for (; layout.next_mention < end; ++layout.next_mention) {
    const int cost = cost_of_passing(wording.mentions[layout.next_mention]);
    layout.cost += cost;
    layout.disagreement += cost;
  }
  return layout;
}

class Search {
 public:
  Search(std::vector<SampleLines> samples, const Wording& wording)
      : all_samples_(std::move(samples)), wording_(wording) {
    std::ranges::stable_sort(all_samples_, {}, &SampleLines::size);
    samples_.assign(all_samples_.begin(), all_samples_.begin() + static_cast<std::ptrdiff_t>(std::min(
                                                                     all_samples_.size(), kSamplesSearched)));
  }

  std::vector<Layout> run() && {
    const Effort effort = wording_.mentions.empty() ? kUnaided : kAided;
    add({});
    while (!unfinished_.empty() && rivals_.size() < effort.rivals && followed_ < effort.lines) {
      const Layout layout = std::move(unfinished_.extract(unfinished_.begin()).mapped());
      if (!rivals_.empty() &&
          (layout.cost > rivals_[0].cost + effort.margin || followed_ > effort.lines_once_one_fits))
        break;
      if (layout.variables <= kMostVariables) visit(layout);
    }
    return std::move(rivals_);
  }

 private:
  void add(Layout layout) {
    followed_ += layout.steps.size();
    const int cost = layout.cost;
    unfinished_.emplace(cost, std::move(layout));
  }

  void visit(const Layout& layout) {
    std::vector<Stop> stops;
    bool is_whole = layout.open_blocks() == 0 && layout.variables > 0;
    for (const SampleLines& sample : samples_) {
      std::optional<Stop> stop = follow(layout, sample);
      followed_ += layout.steps.size() + (stop ? stop->line : 0);
      if (!stop) return;
      is_whole = is_whole && stop->line == sample.size();
      stops.push_back(std::move(*stop));
    }
    const std::vector<Mention>& mentions = wording_.mentions;
    if (is_whole && layout.next_mention == mentions.size()) return keep(layout);
    for (Move& move : stated_steps(layout, wording_)) add(extended(layout, std::move(move)));
    if (layout.next_mention < mentions.size()) {
      std::size_t end = layout.next_mention;
      while (end < mentions.size() && mentions[end].line == mentions[layout.next_mention].line) ++end;
      add(passing_to(layout, end, wording_));
    }
    if (is_whole || samples_.empty()) return;
    for (Priced<Step>& step : next_steps(layout, samples_, stops)) {
      add(extended(layout, agreed(std::move(step), layout, wording_)));
      followed_ += mentions.empty() ? 0 : kLinesForAgreement;
    }
  }

  void keep(const Layout& layout) {
    const auto fits = [&](const SampleLines& sample) {
      const std::optional<Stop> stop = follow(layout, sample);
      followed_ += sample.size();
      return stop && stop->line == sample.size();
    };
    if (std::all_of(all_samples_.begin() + std::ssize(samples_), all_samples_.end(), fits))
      rivals_.push_back(layout);
  }

  std::vector<SampleLines> all_samples_;
  std::vector<SampleLines> samples_;
  const Wording& wording_;
  std::multimap<int, Layout> unfinished_;
  std::vector<Layout> rivals_;
  std::size_t followed_ = 0;
};

}  // namespace

std::vector<Layout> search_layouts(std::vector<SampleLines> samples, const Wording& wording) {
  return Search(std::move(samples), wording).run();
}

}  // namespace stress::statement::layout
