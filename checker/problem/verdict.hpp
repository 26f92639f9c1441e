#pragma once

#include "util/names.hpp"

namespace stress {

enum class Verdict {
  pass,
  wrong_answer,
  runtime_error,
  time_limit,
  memory_limit,
  output_limit,
  undecided,
  error,
  interrupted
};
template <>
inline constexpr auto kNames<Verdict> =
    std::to_array<std::string_view>({"pass", "wrong_answer", "runtime_error", "time_limit", "memory_limit",
                                     "output_limit", "undecided", "error", "interrupted"});

// What a program is there for.
enum class Role { solution, brute, generator, checker, validator, interactor };

// Who is at fault: the program in one of the roles, or no program at all.
enum class Blame { solution, brute, generator, checker, validator, interactor, usage, system };
template <>
inline constexpr auto kNames<Blame> = std::to_array<std::string_view>({"solution", "brute", "generator",
                                                                       "checker", "validator", "interactor",
                                                                       "usage", "system"});

constexpr Blame blame_on(Role role) { return static_cast<Blame>(role); }
static_assert(blame_on(Role::interactor) == Blame::interactor);

constexpr int exit_status(Verdict verdict) {
  if (verdict == Verdict::pass) return 0;
  if (verdict == Verdict::error) return 2;
  if (verdict == Verdict::undecided) return 3;
  return verdict == Verdict::interrupted ? 130 : 1;
}

}  // namespace stress
