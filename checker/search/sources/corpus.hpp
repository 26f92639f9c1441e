#pragma once

#include <unordered_map>

#include "judge/judgement.hpp"
#include "runtime/dice.hpp"

namespace stress {

// A case that is kept for mutation.
struct Specimen {
  Script script;  // without values: `draws` has them
  std::vector<Draw> draws;
  Bytes size = 0;
};

// For each feature, one case that shows it at the highest level yet.
class Corpus {
 public:
  struct Entry {
    Feature feature;
    std::shared_ptr<const Specimen> specimen;
    std::uint64_t wear = 0;  // how many cases have shown it, and what its mutants have cost, in cases
  };

  explicit Corpus(std::uint64_t seed) : dice_(seed) {}

  // Of a pass whose draws were kept. Returns whether it showed anything new.
  bool offer(const Judgement& judgement);

  // Counts a pass whose draws were not kept. Returns whether its answer is still rare.
  bool count_answer(const Judgement& judgement);

  // The place of an entry, most likely of a little worn one. The corpus must not be empty.
  std::size_t pick();

  Entry& operator[](std::size_t place) { return entries_[place]; }
  [[nodiscard]] std::size_t size() const { return entries_.size(); }

 private:
  Dice dice_;
  std::vector<Entry> entries_;
  std::unordered_map<std::uint64_t, std::size_t> places_;
  std::unordered_map<std::uint64_t, std::uint64_t> answer_counts_;
};

}  // namespace stress
