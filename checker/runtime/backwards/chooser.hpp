#pragma once

#include <deque>
#include <optional>
#include <unordered_map>

#include "runtime/backwards/exchange.hpp"
#include "runtime/dice.hpp"

namespace stress::backwards {

using Wide = __int128_t;

// A call in the validator. A pattern has a part for each thing that it draws.
struct ReadSite {
  int line = 0;
  const char* name = "";
  unsigned part = 0;
};

struct Range {
  std::int64_t lower = 0;
  std::int64_t upper = 0;
  std::int64_t unit = 1;  // a real number is drawn as a count of its last decimal
};

// Chooses every value of one attempt: the tape's if it has one, else a pin, else by the site's habit.
class Chooser {
 public:
  Chooser(const Request& request, std::vector<Rule> rules, const std::vector<Step>& pins);

  // `known` is what stands in a text that is read forwards.
  std::int64_t choose(const ReadSite& place, Site::Kind kind, Range range, std::optional<std::int64_t> known);

  // Whether a loop that nothing counts goes on.
  bool goes_on(const ReadSite& place, std::optional<bool> known);

  void end_line() {
    line_start_ = steps_;
    ++lines_;
  }

  [[nodiscard]] std::uint64_t steps() const { return steps_; }
  void report(std::string& bytes, Reply& reply) const;

 private:
  struct State {
    Site site;
    Rule rule;
    std::vector<std::int64_t> pins;
    std::uint64_t list = 0;   // the step that gave the length of the list that it is in
    std::uint64_t index = 0;  // in that list
    std::int64_t last = 0;
    std::uint64_t last_step = 0;
    std::unordered_map<std::uint64_t, std::uint64_t> moved;  // a shuffle, as far as it has come
  };

  State& state_at(const ReadSite& place, Site::Kind kind);
  Wide between(Wide lower, Wide upper);
  void follow_lists(State& state);
  Wide next_distinct(State& state, Wide lower, Wide upper);
  Wide by_habit(State& state, Range range);
  std::optional<std::int64_t> sentinel_for(const State& state, Range range);
  std::optional<std::int64_t> pin_of(State& state, Range range);
  std::int64_t settle(State& state, Range range, std::int64_t natural, bool is_count);

  Request request_;
  std::vector<Rule> rules_;
  std::unordered_map<std::uint64_t, std::vector<std::int64_t>> pins_;
  std::deque<State> states_;  // in order of appearance
  std::unordered_map<std::uint32_t, State*> by_id_;
  std::vector<Step> trace_;
  std::vector<Step> sentinel_;
  std::size_t sentinel_at_ = 0;
  std::uint64_t steps_ = 0;
  std::uint64_t line_start_ = 0;
  std::uint64_t lines_ = 0;
  Dice dice_;
  std::int64_t previous_ = 0;
  std::int64_t latest_length_ = 1;
};

}  // namespace stress::backwards
