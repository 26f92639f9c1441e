#include "statement/layout/agreement.hpp"

namespace stress::statement::layout {
namespace {

constexpr int kPassedValueCost = 7;
constexpr int kPassedBlockCost = 9;
constexpr int kUnmentionedCost = 4;
constexpr int kVagueCost = 3;
constexpr int kOtherCountCost = 6;
constexpr int kOtherShapeCost = 9;
constexpr int kOtherLineCost = 1;
constexpr std::size_t kMostPassed = 8;  // mentions within one step

class Agreement {
 public:
  Agreement(Step& step, const Layout& layout, const Wording& wording)
      : step_(step), layout_(layout), wording_(wording), mentions_(wording.mentions) {
    for (Form& form : step.forms) {
      for (Field& field : form.fields) fields_.push_back(&field);
    }
    end_ = std::min(mentions_.size(), layout.next_mention + fields_.size() + kMostPassed);
  }

  // Returns the cost, and the mention after the step.
  Priced<std::size_t> settle() {
    const std::size_t begin = layout_.next_mention;
    if (step_.kind == Step::Kind::close)
      return {begin + (begin < end_ && mentions_[begin].role == Mention::Role::closing ? 1 : 0), 0};
    const bool is_open = step_.kind == Step::Kind::open;
    const Priced<std::size_t> by_fields =
        is_open ? Priced<std::size_t>{begin, cost_of_repeat(std::nullopt, true)} : align();
    int passing = 0;
    for (std::size_t at = begin; at < end_; passing += cost_of_passing(mentions_[at++])) {
      const Mention& mention = mentions_[at];
      // Lines that are said to be counted may each be a block.
      const bool is_whole =
          mention.role == Mention::Role::vague || (is_open && mention.role == Mention::Role::opening);
      if (!is_whole && !(is_open && mention.repeat)) continue;
      const int cost = passing + cost_of_repeat(mention.repeat, mention.is_sure) +
                       (mention.role == Mention::Role::opening ? 0 : kVagueCost);
      if (cost > by_fields.cost) break;
      for (Field* field : fields_) field->mention.reset();
      step_.mention = at;
      step_.is_numbered = is_open && mention.repeat && !mention.repeat->is_of_tests;
      return {is_whole ? at + 1 : at, cost};
    }
    return by_fields;
  }

 private:
  struct Way {
    int cost = 0;
    std::vector<std::optional<std::size_t>> mentions{};  // of each field so far
    std::optional<std::size_t> last{};
  };

  // The cheapest way for each mention that may come after the fields so far.
  Priced<std::size_t> align() {
    const std::size_t begin = layout_.next_mention;
    std::vector<std::optional<Way>> ways(end_ - begin + 1);
    ways[0] = Way{};
    for (std::size_t field = 0; field < fields_.size(); ++field) {
      std::vector<std::optional<Way>> longer(ways.size());
      const auto offer = [](std::optional<Way>& best, Way way, int cost) {
        way.cost += cost;
        if (!best || way.cost < best->cost) best = std::move(way);
      };
      for (std::size_t at = 0; at < ways.size(); ++at) {
        if (!ways[at]) continue;
        Way way = *ways[at];
        way.mentions.emplace_back();
        offer(longer[at], way, kUnmentionedCost);
        if (begin + at == end_) continue;
        const Mention& mention = mentions_[begin + at];
        offer(ways[at + 1], *ways[at], cost_of_passing(mention));
        if (mention.role != Mention::Role::value) continue;
        const int cost = cost_of_match(field, mention, way);
        way.last = way.mentions.back() = begin + at;
        offer(longer[at + 1], way, cost);
      }
      ways = std::move(longer);
    }
    std::size_t best = 0;
    ways[0]->cost += cost_of_repeat(std::nullopt, false);
    for (std::size_t at = 1; at < ways.size(); ++at) {
      if (ways[at] && ways[at]->cost < ways[best]->cost + owed(begin + best, begin + at)) best = at;
    }
    for (std::size_t field = 0; field < fields_.size(); ++field)
      fields_[field]->mention = ways[best]->mentions[field];
    step_.mention = ways[best]->last;
    return {begin + best, ways[best]->cost};
  }

  // Mentions that are left over may well be passed later.
  [[nodiscard]] int owed(std::size_t begin, std::size_t end) const {
    int cost = 0;
    for (std::size_t at = begin; at < end; ++at) cost += cost_of_passing(mentions_[at]) / 3;
    return cost;
  }

  [[nodiscard]] bool agrees(const Count& count, const Repetition& stated, const Form& form = {}) const {
    const std::optional<Count> told =
        count_of(stated, layout_, form, wording_,
                 layout_.next_mention < end_ ? mentions_[layout_.next_mention].repeat : std::nullopt);
    return !told || *told == count;
  }

  [[nodiscard]] int cost_of_repeat(const std::optional<Repetition>& stated, bool is_sure) const {
    if (step_.repeat == Step::Repeat::once) return stated && !is_block_of(*stated) ? kOtherCountCost : 0;
    if (step_.repeat != Step::Repeat::counted)
      return wording_.is_endless || (stated && !stated->count) ? 0 : kOtherCountCost;
    if (!stated) return is_sure ? kOtherCountCost : kOtherLineCost;
    return !agrees(step_.count, *stated) ? kOtherCountCost : stated->count ? 0 : kOtherLineCost;
  }

  // Whether an open block already repeats so often.
  [[nodiscard]] bool is_block_of(const Repetition& stated) const {
    for (std::size_t at = 0; at < layout_.steps.size(); ++at) {
      if (layout_.end_of(at) == layout_.steps.size() && agrees(layout_.steps[at].count, stated)) return true;
    }
    return false;
  }

  [[nodiscard]] int cost_of_match(std::size_t at, const Mention& mention, const Way& way) const {
    const Field& field = *fields_[at];
    const bool is_text = mention.kind == Mention::Kind::text;
    const bool is_repeated = step_.repeat != Step::Repeat::once;
    const bool is_element = std::ranges::any_of(
        mention.name.parts, [](const Term& part) { return part.text == "i" || part.text.starts_with('@'); });
    int cost = way.last && mentions_[*way.last].line != mention.line ? kOtherLineCost : 0;
    if (mention.list && !is_text && !field.length)
      return cost + (is_repeated ? cost_of_repeat(mention.list, true) : kOtherShapeCost);
    if (field.length && mention.list) {
      Form before;  // a list's length may stand on its line
      for (std::size_t i = 0; i < at; ++i)
        before.fields.push_back({.variable = fields_[i]->variable, .mention = way.mentions[i]});
      cost += !agrees(*field.length, *mention.list, before) ? kOtherCountCost
              : mention.list->count                         ? 0
                                                            : kOtherLineCost;
    } else if (field.length) {
      cost += is_element ? kOtherLineCost : mention.is_sure ? kOtherShapeCost : kUnmentionedCost - 1;
    } else if (is_element && !is_repeated && layout_.open_blocks() == 0) {
      cost += kOtherCountCost;
    }
    return cost + (way.last ? 0 : cost_of_repeat(mention.repeat, mention.is_sure && !is_element));
  }

  Step& step_;
  const Layout& layout_;
  const Wording& wording_;
  const std::vector<Mention>& mentions_;
  std::vector<Field*> fields_;
  std::size_t end_;  // of the mentions within reach
};

}  // namespace

Move agreed(Priced<Step> step, const Layout& layout, const Wording& wording) {
  if (wording.mentions.empty()) return {std::move(step.part), step.cost, 0, 0};
  const auto [next, cost] = Agreement(step.part, layout, wording).settle();
  // The samples may lack a form, and nothing says which name goes with which.
  const int disagreement = cost + (step.part.forms.size() > 1 ? kVagueCost : 0);
  return {std::move(step.part), step.cost + cost, disagreement, next};
}

int cost_of_passing(const Mention& mention) {
  switch (mention.role) {
    case Mention::Role::value:
      return !mention.is_sure ? 0 : mention.is_nameless() ? kUnmentionedCost : kPassedValueCost;
    case Mention::Role::opening:
      return mention.repeat->count ? kPassedBlockCost : 1;
    case Mention::Role::vague:
      return mention.repeat && mention.repeat->count ? kVagueCost : 1;
    default:
      return 0;
  }
}

}  // namespace stress::statement::layout
