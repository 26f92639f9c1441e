// The functions of stress/hooks.h, for C and C++ generators and, as tape.so, for Python and Java.
#include <sys/mman.h>

#include "runtime/map_apart.hpp"
#include "runtime/tape_hooks.hpp"

#pragma GCC visibility push(default)
#include "runtime/include/stress/hooks.h"

namespace stress::runtime {
namespace {

int pauses = 0;

}  // namespace

Tape* tape = nullptr;

void attach_tape() {
  tape = static_cast<Tape*>(map_apart(Region::tape, sizeof(Tape), MAP_SHARED, Tape::kFd));
}

}  // namespace stress::runtime

using stress::runtime::pauses;
using stress::runtime::tape;

extern "C" {

// For tape.so: call it once, and only if Tape::kVariable is set. Returns whether there is a tape.
int __stress_attach() {
  stress::runtime::attach_tape();
  return tape != nullptr ? 1 : 0;
}

// For tape.so: whether this run's draws should come with their sites, which are costly to work out.
unsigned long long __stress_needs_sites() { return tape != nullptr && tape->needs_sites() ? 1 : 0; }

unsigned long long __stress_draw_at(unsigned long long natural, unsigned long long max, int kind,
                                    unsigned site) {
  if (tape == nullptr || pauses > 0) return natural;
  return tape->draw(natural, max, site, static_cast<stress::Draw::Kind>(kind));
}

// For tape.so: Python passes ints several times faster than it does words.
int __stress_draw_int_at(int natural, int max, int kind, unsigned site) {
  return static_cast<int>(__stress_draw_at(natural, max, kind, site));
}

void __stress_open_element() {
  if (tape != nullptr) tape->element_opens = true;
}

void __stress_pause() { ++pauses; }
void __stress_resume() { --pauses; }

unsigned long long __stress_seed() { return tape != nullptr ? tape->seed : 0; }
unsigned long long __stress_entropy() { return tape != nullptr ? tape->entropy() : 0; }
unsigned long long __stress_nanoseconds() { return tape != nullptr ? tape->nanoseconds() : 0; }

}  // extern "C"
