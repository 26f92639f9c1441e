#include "search/sources/mutations.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace stress {
namespace {

using Wide = __int128;

class Mutator {
 public:
  Mutator(std::vector<Draw>& draws, const Inspiration& inspiration, Dice& dice)
      : draws_(draws), inspiration_(inspiration), dice_(dice) {}

  void mutate() {
    using Edit = void (Mutator::*)();
    constexpr Edit kEdits[] = {
        &Mutator::nudge,          &Mutator::nudge,          &Mutator::redraw,   &Mutator::redraw,
        &Mutator::move_to_bound,  &Mutator::round_off,      &Mutator::copy,     &Mutator::copy,
        &Mutator::swap,           &Mutator::level_run,      &Mutator::rescale,  &Mutator::remove_element,
        &Mutator::repeat_element, &Mutator::repeat_element, &Mutator::cut_tail, &Mutator::splice};
    const bool aims = inspiration_.miss.left != inspiration_.miss.right && dice_.one_in(2);
    for (std::uint64_t edits = aims ? dice_.below(4) / 3 : 1 << dice_.below(3); edits > 0; --edits)
      (this->*dice_.pick(kEdits))();
    if (aims) close_gap();
  }

 private:
  // The first draws are mostly sizes and parameters, and would be lost among the elements.
  std::size_t place() {
    return dice_.below(dice_.one_in(4) ? std::min<std::size_t>(draws_.size(), 4) : draws_.size());
  }
  Draw& any() { return draws_[place()]; }

  // The next draw from the same site, or the end.
  [[nodiscard]] std::size_t next_like(std::size_t at) const {
    return std::ranges::find(draws_.begin() + at + 1, draws_.end(), draws_[at].site, &Draw::site) -
           draws_.begin();
  }

  // A count's range may be the statement's, which is far more than a search can afford.
  static void set(Draw& draw, Wide value) {
    const Wide most =
        draw.kind == Draw::Kind::count ? std::min<Wide>(draw.max, Wide(draw.value) * 2 + 4) : draw.max;
    draw.value = static_cast<std::uint64_t>(std::clamp<Wide>(value, 0, most));
  }

  Wide small_step() { return dice_.pick(std::array{-1, -1, 1, 1, -2, 2, -3, 3}); }

  void nudge() {
    Draw& draw = any();
    set(draw, draw.value + small_step());
  }

  // As likely small as large, or like the value that it replaces.
  void redraw() {
    Draw& draw = any();
    const std::array<Wide, 3> limits{draw.max, draw.max >> dice_.below(std::bit_width(draw.max | 1)),
                                     Wide(draw.value) * 2 + 2};
    set(draw, dice_.up_to(static_cast<std::uint64_t>(std::min<Wide>(dice_.pick(limits), draw.max))));
  }

  void move_to_bound() {
    Draw& draw = any();
    const Wide inside = dice_.one_in(2) ? 0 : dice_.below(3);
    set(draw, dice_.one_in(2) ? inside : draw.max - inside);
  }

  // Near a power or a square. A range that starts at 1 makes each value one more than its draw.
  void round_off() {
    Draw& draw = any();
    const std::uint64_t limit =
        draw.max >> dice_.below(std::bit_width(draw.max | 1) / (dice_.one_in(2) ? 1 : 8) + 1) % 64;
    const Wide root = dice_.up_to(limit >> (std::bit_width(limit) + 1) / 2);
    const Wide base = dice_.pick(std::array<Wide, 4>{2, 10, 2 + dice_.below(30), std::max<Wide>(root, 2)});
    Wide power = 1;
    while (power * base <= Wide(limit) + 1) power *= base;
    set(draw, power - 2 + dice_.below(4));
  }

  void copy() {
    const Wide a = any().value;
    const Wide b = any().value;
    set(any(),
        dice_.pick(std::array{a, a, a, a + small_step(), a + b + 1, a - b - 1, (a + 1) * (b % 4 + 2) - 1}));
  }

  void swap() {
    const std::size_t first = place();
    const std::size_t second = dice_.one_in(2) ? place() : std::min(next_like(first), draws_.size() - 1);
    const Wide value = draws_[first].value;
    set(draws_[first], draws_[second].value);
    set(draws_[second], value);
  }

  void level_run() {
    std::size_t at = place();
    Wide value = draws_[at].value;
    const int step = dice_.pick(std::array{0, 0, 1, -1});
    for (auto left = 1ULL << dice_.below(6); left > 0 && (at = next_like(at)) < draws_.size(); --left)
      set(draws_[at], value += step);
  }

  // Keeps the order and the ties among a site's values, and moves them to where sums overflow.
  void rescale() {
    const Draw model = any();
    std::uint64_t highest = 0;
    for (const Draw& draw : draws_) highest = std::max(highest, draw.site == model.site ? draw.value : 0);
    const bool shifts = dice_.one_in(2);
    const Wide factor = std::max<Wide>((Wide(model.max) + 1) / (Wide(highest) + 1) >> dice_.below(3), 1);
    for (Draw& draw : draws_) {
      if (draw.site != model.site) continue;
      set(draw, shifts ? Wide(draw.value) + model.max - highest : (Wide(draw.value) + 1) * factor - 1);
    }
  }

  // Nothing says which draw counts an element: most likely the nearest that is a count, or an early one.
  void recount(std::size_t element, int change) {
    if (element == 0 || dice_.one_in(4)) return;
    std::size_t at = element - 1;
    while (at > 0 && (draws_[at].kind != Draw::Kind::count || dice_.one_in(3))) --at;
    if (draws_[at].kind != Draw::Kind::count) at = dice_.below(std::min<std::size_t>(element, 2));
    set(draws_[at], Wide(draws_[at].value) + change);
  }

  void remove_element() {
    const std::size_t begin = place();
    if (next_like(begin) == draws_.size()) return;
    draws_.erase(draws_.begin() + begin, draws_.begin() + next_like(begin));
    recount(begin, -1);
  }

  void repeat_element() {
    const std::size_t begin = place();
    const std::vector element(draws_.begin() + begin, draws_.begin() + next_like(begin));
    draws_.insert(draws_.begin() + begin, element.begin(), element.end());
    recount(begin, 1);
  }

  void cut_tail() { draws_.resize(place() + 1); }

  void splice() {
    const std::size_t at = place();
    const auto other = inspiration_.other;
    if (other.empty()) return;
    const auto from =
        std::ranges::find(other.subspan(dice_.below(other.size())), draws_[at].site, &Draw::site);
    if (from == other.end()) return;
    draws_.resize(at);
    draws_.insert(draws_.end(), from, other.end());
  }

  // An operand is often a draw plus a constant, or a sum of such, so the gap is added to a draw: to the one
  // that is most like the operand, or to any that has room.
  void close_gap() {
    Wide from = inspiration_.miss.left;
    Wide to = inspiration_.miss.right;
    if (dice_.one_in(2)) std::swap(from, to);
    if (dice_.one_in(4)) to += small_step();
    if (dice_.one_in(4)) {  // a statement's signed values take turns on the tape: 0, -1, 1, -2
      for (Wide* value : {&from, &to}) *value = *value < 0 ? -2 * *value - 1 : 2 * *value;
    }
    const bool by_likeness = dice_.one_in(2);
    const auto unlikeness = [&](const Draw& draw) { return std::max(draw.value - from, from - draw.value); };
    Draw* chosen = nullptr;
    const std::size_t first = dice_.below(draws_.size());
    for (std::size_t i = 0; i < draws_.size(); ++i) {
      Draw& draw = draws_[(first + i) % draws_.size()];
      const Wide moved = draw.value + to - from;
      if (moved < 0 || moved > draw.max) continue;
      if (chosen == nullptr || (by_likeness && unlikeness(draw) < unlikeness(*chosen))) chosen = &draw;
    }
    if (chosen == nullptr) return nudge();
    set(*chosen, chosen->value + to - from);
  }

  std::vector<Draw>& draws_;
  const Inspiration& inspiration_;
  Dice& dice_;
};

}  // namespace

void mutate(std::vector<Draw>& draws, const Inspiration& inspiration, Dice& dice) {
  Mutator(draws, inspiration, dice).mutate();
}

}  // namespace stress
