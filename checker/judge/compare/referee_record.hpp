#pragma once

#include <atomic>
#include <optional>

#include "problem/settings.hpp"
#include "store/failure.hpp"

// Whether the passes that a checker or an interactor gave mean anything. One case cannot tell, as on some
// inputs a right checker accepts every output.
namespace stress {

class Programs;

// What all workers have seen so far.
struct RefereeRecord {
  // The checker:
  std::atomic<bool> probed = false;         // was shown wrong outputs
  std::atomic<bool> objected = false;       // to one of them
  std::atomic<bool> refused_empty = false;  // on some input
  std::atomic<bool> passed_less = false;    // accepted nothing, or fewer tokens than the expected answer has
  // The interactor:
  std::atomic<bool> wrote_output = false;  // that no checker read
  std::atomic<bool> gave_points = false;   // that no reference set a mark for
  // With neither, and no reference:
  std::atomic<bool> compared_tests = false;  // together against one by one
};

// Why a search without a failure is no pass, if it is none.
std::optional<Failure> find_idle_referee(const Programs& programs);

// Outputs that look like this one, of which some are likely to be wrong.
Words spoilt_forms(std::string_view output);

// "to reject one, it must ..."
std::string how_to_reject(const Settings& settings);

}  // namespace stress
