#pragma once

#include <deque>

#include "engine/runner.hpp"
#include "os/temp_folder.hpp"
#include "problem/problem.hpp"
#include "store/failure.hpp"

namespace stress {

// One way to generate an input. The seed picks among them.
struct Recipe {
  Actor* generator;
  Words arguments;
};

// A problem's programs, built and given their limits. All workers share one.
class Cast {
 public:
  // Builds in parallel. Throws a Fault that blames the program that does not compile.
  Cast(const Problem& problem, Warnings& warnings);

  [[nodiscard]] const Settings& settings() const { return settings_; }
  [[nodiscard]] Warnings& warnings() const { return warnings_; }
  [[nodiscard]] const Path& scratch() const { return scratch_.path(); }

  [[nodiscard]] Actor& solution_named(const std::string& name) const;

  // Changes when the generator or its arguments do.
  [[nodiscard]] std::string generator_fingerprint() const;

  // Work that must not delay a verdict. Empty if there is none.
  [[nodiscard]] std::function<void()> chore() const;

  [[nodiscard]] Blame role_of(const Actor& actor) const { return roles_.at(&actor); }
  [[nodiscard]] const std::deque<Actor>& actors() const { return actors_; }
  [[nodiscard]] bool judges_answers() const {
    return brute != nullptr || checker != nullptr || interactor != nullptr;
  }

  // Null or empty where the problem has none.
  std::vector<Recipe> recipes;
  Actor* checker = nullptr;
  Actor* interactor = nullptr;
  Actor* validator = nullptr;
  Actor* brute = nullptr;
  std::vector<Actor*> solutions;

 private:
  Actor* hire(Blame role, const std::string& name, const Path& source);
  void hire_generators();
  void build(Actor& actor) const;
  void build_all();

  Settings settings_;
  Warnings& warnings_;
  os::TempFolder scratch_;
  std::deque<Actor> actors_;
  std::map<const Actor*, Blame> roles_;
};

}  // namespace stress
