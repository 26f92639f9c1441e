#include "statement/layout/search.hpp"

#include <functional>
#include <map>
#include <memory>

#include "statement/layout/agreement.hpp"

namespace stress::statement::layout {
namespace {

constexpr std::size_t kSamplesSearched = 8;  // the shortest; the others only have to fit
constexpr std::size_t kMostVariables = 40;
constexpr std::size_t kLinesOnceOneFits = 50'000;
constexpr std::size_t kLinesForAgreement = 40;  // as much work as that
constexpr std::size_t kLinesForSteps = 60;
constexpr int kUnclosedCost = 3;

Layout extended(Layout layout, Move move) {
  for (const Form& form : move.step.forms) layout.variables += form.fields.size();
  layout.steps.push_back(std::move(move.step));
  layout.cost += move.cost;
  layout.disagreement += move.disagreement;
  layout.next_mention = move.next_mention;
  return layout;
}

// Without the next line that the statement tells of.
Layout passing_line(Layout layout, const std::vector<Mention>& mentions) {
  const std::size_t line = mentions[layout.next_mention].line;
  for (; layout.next_mention < mentions.size() && mentions[layout.next_mention].line == line;
       ++layout.next_mention) {
    const int cost = cost_of_passing(mentions[layout.next_mention]);
    layout.cost += cost;
    layout.disagreement += cost;
  }
  return layout;
}

class Search {
 public:
  Search(std::vector<SampleLines> samples, const Wording& wording, const Effort& effort)
      : all_samples_(std::move(samples)), wording_(wording), effort_(effort) {
    std::ranges::stable_sort(all_samples_, {}, &SampleLines::size);
    samples_.assign(all_samples_.begin(), all_samples_.begin() + static_cast<std::ptrdiff_t>(std::min(
                                                                     all_samples_.size(), kSamplesSearched)));
  }

  std::vector<Layout> run() && {
    add({});
    while (!unfinished_.empty() && rivals_.size() < effort_.rivals && followed_ < effort_.lines) {
      auto next = unfinished_.extract(unfinished_.begin());
      if (!rivals_.empty() &&
          (next.key() > rivals_[0].cost + effort_.margin || followed_ > kLinesOnceOneFits))
        break;
      auto& [layout, step] = next.mapped();
      if (!step) {
        visit(layout);
        continue;
      }
      add(extended(*layout, agreed(std::move(*step), *layout, wording_)));
      followed_ += wording_.mentions.empty() ? 0 : kLinesForAgreement;
    }
    return std::move(rivals_);
  }

 private:
  // A step that the samples suggest is compared with the wording only once its own cost is due.
  struct Unfinished {
    std::shared_ptr<const Layout> layout;
    std::optional<Priced<Step>> step;
  };

  void add(Layout layout) {
    followed_ += layout.steps.size();
    const int cost = layout.cost;
    if (layout.variables <= kMostVariables)
      unfinished_.emplace(cost, Unfinished{std::make_shared<Layout>(std::move(layout)), {}});
  }

  // To go on to the end fits an input with a closing line too, and would never draw that line.
  void add_stated(const Layout& layout, Move move) {
    if (move.step.repeat == Step::Repeat::until_end) {
      const bool looks_closed = !samples_.empty() && looks_closing(samples_[0].back());
      if (looks_closed) {
        Move closed = move;
        closed.step.repeat = Step::Repeat::until_closing;
        closed.step.closing = samples_[0].back().tokens;
        add(extended(layout, std::move(closed)));
      }
      move.cost += looks_closed ? kUnclosedCost : 0;
      move.disagreement += wording_.has_closing_line ? kUnclosedCost : 0;
    }
    add(extended(layout, std::move(move)));
  }

  void visit(const std::shared_ptr<const Layout>& shared) {
    const Layout& layout = *shared;
    std::vector<Stop> stops;
    std::vector<std::size_t> place{layout.next_mention};
    bool is_whole = layout.open_blocks() == 0 && layout.variables > 0;
    for (const SampleLines& sample : samples_) {
      std::optional<Stop> stop = follow(layout, sample);
      followed_ += layout.steps.size() + (stop ? stop->line : 0);
      if (!stop) return;
      is_whole = is_whole && stop->line == sample.size();
      place.push_back(stop->line);
      stops.push_back(std::move(*stop));
    }
    if (is_whole && layout.next_mention == wording_.mentions.size()) return keep(layout);
    for (std::size_t at = 0; at < layout.steps.size(); ++at) {
      if (layout.end_of(at) == layout.steps.size())
        place.push_back(layout.steps[at].count.variable.value_or(kMostVariables));
    }
    if (++visits_[place] > effort_.ways) return;
    for (Move& move : stated_steps(layout, wording_)) add_stated(layout, std::move(move));
    if (layout.next_mention < wording_.mentions.size()) add(passing_line(layout, wording_.mentions));
    if (is_whole || samples_.empty()) return;
    followed_ += kLinesForSteps + layout.variables * layout.variables;
    for (const SampleLines& sample : samples_) followed_ += sample.size();
    for (Priced<Step>& step : next_steps(layout, samples_, stops)) {
      const int cost = layout.cost + step.cost;
      unfinished_.emplace(cost, Unfinished{shared, std::move(step)});
      followed_ += layout.variables / 3;  // many values make many steps possible
    }
  }

  void keep(const Layout& layout) {
    const auto fits = [&](const SampleLines& sample) {
      const std::optional<Stop> stop = follow(layout, sample);
      followed_ += sample.size();
      return stop && stop->line == sample.size();
    };
    if (!std::all_of(all_samples_.begin() + std::ssize(samples_), all_samples_.end(), fits)) return;
    // Pasting may add a blank line after every line.
    const auto is_doubled = [](const SampleLines& sample) {
      return std::all_of(sample.begin() + 1, sample.end(), std::mem_fn(&Line::follows_blank));
    };
    const bool has_none = !wording_.has_blank_lines && std::ranges::all_of(all_samples_, is_doubled);
    rivals_.push_back(has_none ? layout : with_blank_lines(layout, all_samples_));
  }

  std::vector<SampleLines> all_samples_;
  std::vector<SampleLines> samples_;
  const Wording& wording_;
  const Effort& effort_;
  std::multimap<int, Unfinished> unfinished_;
  std::map<std::vector<std::size_t>, std::size_t> visits_;  // of each place in the wording and the samples
  std::vector<Layout> rivals_;
  std::size_t followed_ = 0;
};

}  // namespace

std::vector<Layout> search_layouts(std::vector<SampleLines> samples, const Wording& wording,
                                   const Effort& effort) {
  return Search(std::move(samples), wording, effort).run();
}

}  // namespace stress::statement::layout
