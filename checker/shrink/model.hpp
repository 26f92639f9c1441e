#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <random>
#include <string>
#include <vector>

#include "shrink/subject.hpp"

// Generators and failures as plain functions, for the tape shrinker's tests and benchmark.
namespace stress::shrink::model {

using Numbers = std::vector<std::int64_t>;

// Draws from a seed or from a tape. The caller's line is the site.
class Source {
 public:
  struct Overrun {};

  explicit Source(std::uint64_t seed) : random_(seed) {}
  explicit Source(std::span<const std::uint64_t> tape) : tape_(tape) {}

  std::int64_t between(std::int64_t low, std::int64_t high, std::uint32_t site = __builtin_LINE()) {
    return low + draw(high - low, Draw::Kind::bounded, site);
  }

  std::int64_t word(std::uint32_t site = __builtin_LINE()) { return draw(INT32_MAX, Draw::Kind::raw, site); }

  template <typename Iterator>
  void shuffle(Iterator first, Iterator last, bool upward = true, std::uint32_t site = __builtin_LINE()) {
    for (std::int64_t step = 1; step < last - first; ++step) {
      const std::int64_t i = upward ? step : last - first - step;
      std::iter_swap(first + i, first + i - draw(i, Draw::Kind::swap, site));
    }
  }

  std::vector<Draw> take_draws() { return std::move(draws_); }

 private:
  static constexpr std::size_t kOverrun = 1000;

  std::int64_t draw(std::uint64_t max, Draw::Kind kind, std::uint32_t site) {
    std::uint64_t value = 0;
    if (random_) {
      value = (*random_)() % (max + 1);
    } else if (draws_.size() < tape_.size()) {
      value = std::min(tape_[draws_.size()], max);
    } else if (draws_.size() > tape_.size() + kOverrun) {
      throw Overrun{};
    }
    draws_.push_back({value, max, site, kind});
    return static_cast<std::int64_t>(value);
  }

  std::optional<std::mt19937_64> random_;
  std::span<const std::uint64_t> tape_;
  std::vector<Draw> draws_;
};

struct Problem {
  std::function<Numbers(Source&)> generate;
  std::function<bool(const Numbers&)> fails;
};

struct Result {
  Numbers input;
  std::size_t generated = 0;
  std::size_t drawn = 0;  // in all those runs
  std::size_t judged = 0;
  std::size_t failed = 0;
};

class Subject : public TapeSubject {
 public:
  explicit Subject(Problem problem) : problem_(std::move(problem)) {}

  // Shrinks the first failure with enough draws that the seed leads to.
  Result shrink(std::uint64_t seed, std::size_t least_draws = 0) {
    std::mt19937_64 seeds(seed);
    do {
      run(Source(seeds()));
    } while (draws_.size() < least_draws || !problem_.fails(input_));
    result_ = {input_};
    const std::vector<Draw> draws = draws_;
    const std::string text = print();
    shrink_tape({draws, text}, *this);
    return result_;
  }

  std::optional<Printed> generate(std::span<const std::uint64_t> values) override {
    ++result_.generated;
    try {
      run(Source(values));
    } catch (const Source::Overrun&) {
      return std::nullopt;
    }
    result_.drawn += draws_.size();
    text_ = print();
    return Printed{draws_, text_};
  }

  bool still_fails() override {
    const bool fails = problem_.fails(input_);
    ++result_.judged;
    result_.failed += fails ? 1 : 0;
    return fails;
  }

  void improved(const Printed& /*best*/) override { result_.input = input_; }

 private:
  void run(Source source) {
    input_ = problem_.generate(source);
    draws_ = source.take_draws();
  }

  [[nodiscard]] std::string print() const {
    std::string text;
    for (const std::int64_t number : input_) text.append(std::to_string(number)).push_back(' ');
    return text;
  }

  Problem problem_;
  Numbers input_;
  std::vector<Draw> draws_;
  std::string text_;
  Result result_;
};

}  // namespace stress::shrink::model
