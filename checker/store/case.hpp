#pragma once

#include <optional>
#include <vector>

#include "format/aim.hpp"
#include "os/files.hpp"
#include "problem/seed.hpp"
#include "runtime/tape.hpp"
#include "util/names.hpp"

namespace stress {

enum class Origin { plain, steered, stored, replayed };
template <>
inline constexpr auto kNames<Origin> = std::to_array<std::string_view>({"plain", "steered", "stored",
                                                                        "replayed"});

// How far an input is known to be one of the problem's.
enum class Validity {
  given,     // the user gave it, or the generator printed it unaided
  drawn,     // stress drew it by every rule of the problem, and kept it small
  accepted,  // the programs once took it, but the validator may have changed since
  doubtful,  // stress made it up, or it may be another problem's
};

// The habit of one draw site (see runtime/steering.hpp).
struct SiteHabit {
  std::uint32_t site;
  std::uint64_t habit;
};

// What decides a case's tape. By default the seed does, and nothing is recorded.
struct Script {
  Seed seed;
  std::vector<std::uint64_t> values;             // replayed first
  Tape::Plan plan;                               // its `given` follows from `values`
  std::optional<std::vector<SiteHabit>> habits;  // steer by these, not by the seed
  std::optional<std::size_t> generator;          // use this one, whatever the seed
  std::optional<unsigned> extreme;               // a full-size input of this shape, whatever the seed's scale
  format::Aim aim;
};

// An input to judge, or the tape that prints it, or both; and where it came from.
struct Case {
  Origin origin = Origin::plain;
  Validity validity = Validity::given;
  bool made_up = false;      // stress drew or edited the input, so only a validator can vouch for it
  bool sanitized = false;    // C and C++ solutions that pass also run under the sanitizers
  std::optional<Seed> seed;  // its name, if it has one
  std::optional<Script> script;
  std::optional<std::string> input;           // absent until the script has been given to the generator
  std::optional<std::string> original_input;  // as it was before shrinking
  std::optional<std::string> answer;          // stored with it
  Path file;                                  // of a stored case
  std::string generated_by;                   // the command that printed it
  std::string generator;                      // the fingerprint of the generator that printed it

  static Case of(Seed seed) { return {.seed = seed, .script = Script{seed}}; }
};

}  // namespace stress
