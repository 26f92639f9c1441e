#pragma once

#include <cstdint>

namespace stress {

// One random decision of a generator. A lower value should give a simpler input.
struct Draw {
  enum class Kind : std::uint8_t {
    bounded,  // uniform in 0..max; a real number counts, as a multiple of 2^-53
    raw,      // a machine word that the generator reduces in a way we cannot see, such as `word % m`
    count,    // bounded, and the generator says that it is the size of something
    swap,     // step i of a shuffle: element i changes places with element i - value, so 0 moves nothing
    seed,     // opaque: a lower one is no simpler
  };

  std::uint64_t value = 0;
  std::uint64_t max = 0;
  std::uint32_t site = 0;  // where in the generator it was drawn; the same in every run
  Kind kind = Kind::bounded;
  bool opens_element = false;  // the generator says that an element of a list, or a whole test, starts here
};

}  // namespace stress
