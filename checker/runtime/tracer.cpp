// Fills in the trace of a C or C++ program that was built with -fsanitize-coverage.
#include "runtime/map_apart.hpp"
#include "runtime/tape.hpp"
#include "runtime/trace.hpp"

namespace {

using stress::Trace;

Trace* trace = nullptr;

void wake(int /*argc*/, char** /*argv*/, char** /*environment*/) {
  using namespace stress::runtime;
  trace = static_cast<Trace*>(map_apart(Region::tape, sizeof(Trace), MAP_SHARED, stress::Tape::kFd));
  if (trace == nullptr) exit_process(1);
}

[[gnu::used, gnu::section(".preinit_array")]] void (*hook)(int, char**, char**) = wake;

void note(std::int64_t left, std::int64_t right, unsigned site) {
  const std::uint64_t count = trace->pair_counts[site];
  if (count >= Trace::kPairsKept) return;
  trace->pairs[site][count] = {left, right};
  trace->pair_counts[site] = count + 1;
}

}  // namespace

extern "C" {

void __sanitizer_cov_trace_pc() { ++trace->blocks; }

// compile/hooks/trace_rewrite.cpp sends the compiler's calls here, with the site's number as a third
// argument.
void __stress_trace_pc(long /*unused*/, long /*unused*/, unsigned site) { ++trace->hits[site]; }

// The compiler passes unsigned operands, so the sign is ours to extend.
void __stress_trace_cmp1(long a, long b, unsigned site) { note(std::int8_t(a), std::int8_t(b), site); }
void __stress_trace_cmp2(long a, long b, unsigned site) { note(std::int16_t(a), std::int16_t(b), site); }
void __stress_trace_cmp4(long a, long b, unsigned site) { note(std::int32_t(a), std::int32_t(b), site); }
void __stress_trace_cmp8(long a, long b, unsigned site) { note(a, b, site); }

// `cases` holds their number, their width, and then the labels.
void __stress_trace_switch(long value, const long* cases, unsigned site) {
  for (long i = 0; i < cases[0]; ++i) note(value, cases[i + 2], site);
}

}  // extern "C"
