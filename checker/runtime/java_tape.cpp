// The native methods of stress.runtime.tape.Tape. They take only primitives, so they need no jni.h; the first
// two parameters are JNI's environment and the class.
#include <cstdint>

#include "runtime/tape_hooks.hpp"

#pragma GCC visibility push(default)
#include "runtime/include/stress/hooks.h"

using stress::runtime::tape;

extern "C" {

bool Java_stress_runtime_tape_Tape_attach(void*, void*) {
  stress::runtime::attach_tape();
  return tape != nullptr;
}

// The position of the next draw, or -1 if it will not be recorded.
std::int64_t Java_stress_runtime_tape_Tape_recordingAt(void*, void*) {
  return tape->needs_sites() ? static_cast<std::int64_t>(tape->position) : -1;
}

std::uint64_t Java_stress_runtime_tape_Tape_drawAt(void*, void*, std::uint64_t natural, std::uint64_t max,
                                                   int kind, unsigned site) {
  return __stress_draw_at(natural, max, kind, site);
}

std::uint64_t Java_stress_runtime_tape_Tape_nextEntropy(void*, void*) { return __stress_entropy(); }
std::uint64_t Java_stress_runtime_tape_Tape_nextNanoseconds(void*, void*) { return __stress_nanoseconds(); }

}  // extern "C"
