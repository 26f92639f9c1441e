#include "format/style/value_habits.hpp"

#include <bit>

namespace stress::format {
namespace {

std::uint64_t offset_with(Habit habit, std::uint64_t habit_seed, std::uint64_t width, std::uint64_t simplest,
                          const Surroundings& around, Dice& dice) {
  switch (habit) {
    case Habit::highest:
      return width;
    case Habit::lowest:
      return 0;
    case Habit::simplest:
      return simplest;
    case Habit::alternating:
      return (around.turn + around.row) % 2 == 0 ? 0 : width;
    case Habit::counting:
    case Habit::child:
      return std::min<std::uint64_t>(around.turn - (habit == Habit::counting ? 1 : 0), width);
    case Habit::constant:
      return Dice::scale(habit_seed, width);
    case Habit::bounds:
      return dice.one_in(2) ? width : 0;
    case Habit::near_bounds: {
      const std::uint64_t distance = dice.up_to(std::min<std::uint64_t>(width, 2));
      return dice.one_in(2) ? width - distance : distance;
    }
    case Habit::rarely_bound: {
      const std::uint64_t special[] = {0, width, simplest};
      return dice.one_in(4) ? dice.pick(special) : dice.up_to(width);
    }
    case Habit::narrow: {
      const std::uint64_t size = std::min(width, (std::uint64_t{2} << habit_seed % 5) - habit_seed / 5 % 2);
      const std::uint64_t around_simplest = std::min(simplest - std::min(simplest, size / 2), width - size);
      const std::uint64_t starts[] = {around_simplest, around_simplest, 0, width - size,
                                      Dice::scale(habit_seed, width - size)};
      return starts[habit_seed / 10 % std::size(starts)] + dice.up_to(size);
    }
    case Habit::repeat:
      return Dice::scale(mix(habit_seed + dice.up_to(1 + habit_seed % 4)), width);
    case Habit::ascending:
    case Habit::descending: {
      const auto count = static_cast<std::uint64_t>(std::max(around.count, around.turn));
      const auto before = static_cast<std::uint64_t>(around.turn - 1);
      const bool is_consecutive = habit_seed % 4 == 0 && count <= width;
      const std::uint64_t share = UINT64_MAX / count;
      const std::uint64_t offset =
          is_consecutive ? (habit_seed / 4 % 2 == 0 ? 0 : Dice::scale(habit_seed, width - count + 1)) + before
                         : Dice::scale(share * before + dice.below(share), width);
      return habit == Habit::ascending ? offset : width - offset;
    }
    default:
      return dice.up_to(width);
  }
}

// A size from 0 to about `farthest`.
std::uint64_t size_with(Habit habit, std::uint64_t habit_seed, std::uint64_t farthest, Dice& dice) {
  const auto bits = static_cast<unsigned>(dice.up_to(std::bit_width(farthest | 1) - 1));
  const std::uint64_t any = dice.up_to(std::min(farthest, (std::uint64_t{2} << bits) - 1));
  std::uint64_t ten = 1;
  while (ten <= (std::uint64_t{1} << bits) / 10) ten *= 10;
  if (habit == Habit::magnitude) return any;
  if (habit == Habit::round) return dice.up_to(farthest / ten) * ten;
  const std::uint64_t root = dice.up_to((std::uint64_t{1} << (bits + 1) / 2) - 1);
  const std::uint64_t powers[] = {std::uint64_t{1} << bits, std::uint64_t{1} << bits, ten, root * root};
  return powers[habit_seed % 2 == 0 ? habit_seed / 2 % std::size(powers) : dice.below(std::size(powers))] +
         dice.up_to(2) - 1;
}

// Of a window that is wider than a machine word.
Number large_with(Habit habit, std::uint64_t habit_seed, const Interval& window, const Surroundings& around,
                  Dice& dice) {
  if (habit == Habit::highest || habit == Habit::lowest)
    return habit == Habit::highest ? window.high : window.low;
  if (habit == Habit::simplest) return window.simplest();
  if (habit == Habit::bounds || habit == Habit::near_bounds) {
    const auto distance = static_cast<std::int64_t>(habit == Habit::bounds ? 0 : dice.up_to(2));
    return dice.one_in(2) ? window.high - distance : window.low + distance;
  }
  const Interval words = meet(window, {-INT64_MAX, INT64_MAX});
  if (!words.is_empty() &&
      (habit == Habit::narrow || habit == Habit::echo || (habit != Habit::free && dice.one_in(4)))) {
    return number_with(habit, habit_seed, words, around, dice);
  }
  Dice same(habit_seed);
  Dice& source = habit == Habit::constant ? same : dice;
  const bool is_negative = window.high.sign() <= 0 || (window.low.sign() < 0 && source.one_in(2));
  const Number limit = is_negative ? -window.low : window.high;
  const std::size_t longest = limit.length();
  std::string digits(habit == Habit::free ? longest : 1 + source.below(longest), '0');
  for (char& digit : digits) digit = static_cast<char>('0' + source.below(10));
  Number size = Number::from_digits(digits);
  if (habit == Habit::powers)
    size = power(10, std::ssize(digits) - 1) + static_cast<std::int64_t>(dice.up_to(2)) - 1;
  if (size > limit) size = Number::from_digits(std::string_view(digits).substr(1));
  const Number value = is_negative ? -size : size;
  return window.holds(value) ? value : window.simplest() + value / 2;
}

}  // namespace

Habit pick_habit(Dice& dice) {
  constexpr Habit kMenu[] = {Habit::highest,   Habit::highest,     Habit::lowest,      Habit::constant,
                             Habit::bounds,    Habit::near_bounds, Habit::near_bounds, Habit::rarely_bound,
                             Habit::narrow,    Habit::narrow,      Habit::narrow,      Habit::repeat,
                             Habit::ascending, Habit::descending,  Habit::magnitude,   Habit::magnitude,
                             Habit::powers,    Habit::powers,      Habit::round,       Habit::echo,
                             Habit::echo,      Habit::widest};
  return dice.below(5) < 2 ? Habit::free : dice.pick(kMenu);
}

Shape pick_shape(Dice& dice) {
  return dice.one_in(3) ? Shape::random : static_cast<Shape>(dice.up_to(static_cast<unsigned>(Shape::broom)));
}

Number number_with(Habit habit, std::uint64_t habit_seed, const Interval& window, const Surroundings& around,
                   Dice& dice) {
  if (!window.low.is_word() || !window.high.is_word()) {
    const std::uint64_t width = (window.high - window.low).to_unsigned();
    if (width == UINT64_MAX) return large_with(habit, habit_seed, window, around, dice);
    return window.low + Number::from_unsigned(offset_with(habit, habit_seed, width, 0, around, dice));
  }
  return word_with(habit, habit_seed, window.low.word(), window.high.word(), around, dice);
}

std::int64_t word_with(Habit habit, std::uint64_t habit_seed, std::int64_t low, std::int64_t high,
                       const Surroundings& around, Dice& dice) {
  if (habit == Habit::echo && !dice.one_in(4)) {
    const Number recent = dice.pick(around.recent);
    const Number echo = recent + (dice.one_in(2) ? 0 : dice.one_in(2) ? 1 : -1);
    if (low <= echo && echo <= high) return echo.word();
  } else if (habit == Habit::magnitude || habit == Habit::powers || habit == Habit::round) {
    const bool is_negative = high <= 0 || (low < 0 && dice.one_in(2));
    const std::uint64_t size = size_with(habit, habit_seed, is_negative ? -low : high, dice);
    const auto value = static_cast<std::int64_t>(is_negative ? -size : size);
    if (low <= value && value <= high) return value;
  }
  const auto offset_of = [&](std::int64_t value) {
    return static_cast<std::uint64_t>(value) - static_cast<std::uint64_t>(low);
  };
  const std::uint64_t offset = offset_with(habit, habit_seed, offset_of(high),
                                           offset_of(std::clamp<std::int64_t>(0, low, high)), around, dice);
  return static_cast<std::int64_t>(static_cast<std::uint64_t>(low) + offset);
}

Number step_with(Habit habit, const Interval& window, int direction, std::uint64_t remaining, Dice& dice) {
  const Number room = window.high - window.low;
  // On average a fair share of the room, rounded up or down at random.
  const Number any = number_with(Habit::free, 0, {0, room}, {}, dice);
  const Number rounding = Number::from_unsigned(dice.up_to(remaining + 1));
  Number step = (any * 2 + rounding) / Number::from_unsigned(remaining + 2);
  if (habit == Habit::narrow || habit == Habit::near_bounds) step = static_cast<std::int64_t>(dice.up_to(2));
  if (habit == Habit::repeat || habit == Habit::echo) step = dice.one_in(3) ? step * 3 : 0;
  if (habit == Habit::constant) step = 0;
  if (habit == Habit::counting || habit == Habit::child) step = 1;
  if (habit == Habit::simplest) return window.simplest();
  if (habit == Habit::bounds) step = dice.one_in(remaining + 1) ? room : 0;
  if (habit == Habit::highest || habit == Habit::lowest)
    return habit == Habit::highest ? window.high : window.low;
  return window.nearest(direction > 0 ? window.low + step : window.high - step);
}

std::size_t choice_with(Habit habit, std::uint64_t habit_seed, std::size_t choices,
                        const Surroundings& around, Dice& dice) {
  const std::size_t favourite = Dice::scale(habit_seed, choices - 1);
  if (habit == Habit::near_bounds || habit == Habit::magnitude || habit == Habit::rarely_bound) {
    return dice.one_in(5) ? dice.below(choices) : favourite;
  }
  if (habit == Habit::narrow && choices > 2)
    return (favourite + 1 + dice.below(choices - 1)) % choices;  // all but one
  return offset_with(habit == Habit::narrow ? Habit::free : habit, habit_seed, choices - 1, 0, around, dice);
}

Order order_with(Habit habit, std::size_t size, Dice& dice) {
  Order order = identity(size);
  if (size < 2 || habit == Habit::ascending || habit == Habit::lowest || habit == Habit::simplest)
    return order;
  if (habit == Habit::descending || habit == Habit::highest) {
    std::reverse(order.begin(), order.end());
  } else if (habit == Habit::constant || habit == Habit::round || habit == Habit::counting) {
    std::rotate(order.begin(),
                order.begin() + static_cast<std::ptrdiff_t>(dice.one_in(2) ? 1 : dice.below(size)),
                order.end());
  } else {
    const bool is_nearly_sorted = habit == Habit::narrow;
    const bool is_one_cycle = habit == Habit::echo;
    for (std::size_t i = 1; i < size; ++i) {
      if (!is_nearly_sorted || dice.below(size) < 2)
        std::swap(order[i], order[dice.up_to(is_one_cycle ? i - 1 : i)]);
    }
  }
  return order;
}

Order parents_with(Shape shape, std::size_t vertices, Dice& dice) {
  constexpr std::size_t kDeepReach = 3;
  Order parents(vertices - 1);
  const std::size_t spine = vertices / 2;
  for (std::size_t last = 0; last < parents.size(); ++last) {
    switch (shape) {
      case Shape::random:
        parents[last] = dice.up_to(last);
        break;
      case Shape::path:
        parents[last] = last;
        break;
      case Shape::star:
        break;
      case Shape::caterpillar:
        parents[last] = last < spine ? last : dice.up_to(spine);
        break;
      case Shape::binary:
        parents[last] = last / 2;
        break;
      case Shape::deep:
        parents[last] = last - dice.up_to(std::min(last, kDeepReach));
        break;
      case Shape::broom:
        parents[last] = std::min(last, spine);
        break;
    }
  }
  return parents;
}

}  // namespace stress::format
