#pragma once

#include "runtime/dice.hpp"
#include "runtime/draw.hpp"
#include "runtime/habit.hpp"

namespace stress {

// Bends a generator's draws toward what uniform chance never gives. Each draw site follows one habit: its
// kind is in the low byte, and its details are in the rest.
struct Steering {
  static constexpr unsigned kMostSites = 64;
  static constexpr unsigned kRemembered = 8;

  struct Site {
    std::uint32_t id;
    std::uint64_t habit;
    std::uint64_t draws;
    std::uint64_t patience;  // after this many draws it is set free, in case it is in a rejection loop
    std::uint64_t last;
    std::uint64_t earlier[kRemembered];
  };

  std::uint64_t seed;
  bool invents_habits;  // for the sites that the driver has not listed; otherwise they are free
  bool has_bent;
  std::uint64_t draws;
  std::uint64_t largest_size;
  std::uint64_t recent[kRemembered];
  unsigned site_count;
  Site sites[kMostSites];

  std::uint64_t bend(std::uint64_t natural, std::uint64_t max, std::uint32_t id) {
    Site* site = find(id);
    if (site == nullptr) return natural;
    const std::uint64_t value =
        site->draws < site->patience ? least(follow_habit(*site, natural, max), max) : natural;
    if (site->draws == 0 && max < kLargestSize && value > largest_size) largest_size = value;
    site->last = site->earlier[site->draws++ % kRemembered] = recent[draws++ % kRemembered] = value;
    has_bent = has_bent || value != natural;
    return value;
  }

 private:
  static constexpr std::uint64_t kLargestSize = 1 << 23;

  static std::uint64_t least(std::uint64_t a, std::uint64_t b) { return a < b ? a : b; }
  static std::uint64_t up_to(std::uint64_t max, std::uint64_t word) {
    return max == ~0ULL ? word : word % (max + 1);
  }

  // Sites are told apart by their order of appearance, not their addresses, so a seed outlives a rebuild.
  Site* find(std::uint32_t id) {
    for (unsigned i = 0; i < site_count; ++i) {
      if (sites[i].id == id) return &sites[i];
    }
    if (site_count == kMostSites) return nullptr;
    Site& site = sites[site_count++];
    site.id = id;
    site.habit = invents_habits ? invent_habit(site_count) : 0;
    site.draws = 0;
    // A pinned rejection loop looks just like a long array, but an array's length has usually been drawn.
    site.patience = mix(seed + 1) % 16 == 0 ? kLargestSize : 256 + 4 * largest_size;
    return &site;
  }

  [[nodiscard]] std::uint64_t invent_habit(unsigned order) const {
    constexpr Habit kMenu[] = {Habit::highest,   Habit::highest,    Habit::highest,      Habit::lowest,
                               Habit::lowest,    Habit::constant,   Habit::bounds,       Habit::near_bounds,
                               Habit::narrow,    Habit::narrow,     Habit::repeat,       Habit::echo,
                               Habit::ascending, Habit::descending, Habit::rarely_bound, Habit::magnitude};
    const std::uint64_t style = mix(seed + 2) % 8;
    const std::uint64_t own = mix(seed + (std::uint64_t{order} << 32));
    // The case leaves two thirds, a third or none of its sites free; or it gives them all one habit.
    if (mix(own) % 3 < (style < 2 ? 2U : style < 5 ? 1U : 0U)) return 0;
    const std::uint64_t word = style == 7 ? mix(seed + 3) : own;
    return (word & ~0xffULL) | static_cast<unsigned>(kMenu[word % (sizeof kMenu / sizeof *kMenu)]);
  }

  [[nodiscard]] std::uint64_t follow_habit(const Site& site, std::uint64_t natural, std::uint64_t max) const {
    const std::uint64_t detail = mix(site.habit);
    const std::uint64_t luck = mix(detail + mix(seed + draws));
    const bool heads = (luck >> 63) != 0;
    const auto habit = static_cast<Habit>(site.habit & 0xff);
    switch (habit) {
      case Habit::highest:
        return max;
      case Habit::lowest:
        return 0;
      case Habit::constant:
        return site.draws == 0 ? natural : site.last;
      case Habit::bounds:
        return heads ? max : 0;
      case Habit::near_bounds:
        return heads ? max - least(luck % 3, max) : luck % 3;
      case Habit::narrow: {
        const std::uint64_t width = least(max, (2ULL << detail % 5) - 1);
        const std::uint64_t starts[] = {0, max - width, up_to(max - width, detail >> 16)};
        return starts[(detail >> 8) % 3] + up_to(width, luck);
      }
      case Habit::repeat:
        return heads && site.draws > 0 ? site.earlier[luck % least(site.draws, kRemembered)] : natural;
      case Habit::echo: {
        const std::uint64_t echo =
            draws == 0 ? natural : recent[luck % least(draws, kRemembered)] + (luck >> 8) % 8 / 7;
        return (luck >> 16) % 4 != 0 && echo <= max ? echo : natural;
      }
      case Habit::ascending:
      case Habit::descending: {
        const bool ascends = habit == Habit::ascending;
        const std::uint64_t from = site.draws > 0 ? least(site.last, max) : ascends ? 0 : max;
        const std::uint64_t room = ascends ? max - from : from;
        const std::uint64_t step = least(
            room, detail % 4 == 0 ? 1 : (detail >> 8) % 2 + up_to(room >> (2 + (detail >> 16) % 12), luck));
        return ascends ? from + step : from - step;
      }
      case Habit::rarely_bound:
        return luck % 4 != 0 ? natural : heads ? max : 0;
      case Habit::magnitude: {
        const unsigned bits = (luck >> 8) % (64 - __builtin_clzll(max | 1));
        return heads ? natural >> bits : (2ULL << bits) - least(luck % 3, 2);
      }
      default:
        return natural;
    }
  }
};

}  // namespace stress
