// What a C or C++ generator needs besides the hooks: the tape at start-up, draw sites, and stand-ins for
// the C library's chance and clocks. compile/hooks/tape_build.cpp has the linker send those calls here.
#include <sys/time.h>

#include <cstdlib>
#include <ctime>

#include "runtime/include/stress/hooks.h"
#include "runtime/tape_hooks.hpp"

extern "C" {
extern const char __executable_start[], __etext[];
int __real_rand();
long __real_random();
long __real_lrand48();
double __real_drand48();
void __real_srand(unsigned seed);
void __real_srandom(unsigned seed);
void __real_srand48(long seed);
}

namespace {

constexpr int kSiteFrames = 6;  // enough to get out of a library's own layers
constexpr std::uintptr_t kLargestFrame = 1 << 20;
constexpr std::uint64_t kBillion = 1'000'000'000;

std::uintptr_t stack_end = 0;
bool rand_seeded = false;
bool rand48_seeded = false;

void wake(int /*argc*/, char** argv, char** /*environment*/) {
  stack_end = reinterpret_cast<std::uintptr_t>(argv);
  stress::runtime::attach_tape();
}

[[gnu::used, gnu::section(".preinit_array")]] void (*hook)(int, char**, char**) = wake;

// Generators keep frame pointers, but libraries may not: a link is followed only while it looks sane.
unsigned site_of(const void* frame_pointer) {
  const auto text = reinterpret_cast<std::uintptr_t>(__executable_start);
  auto frame = reinterpret_cast<std::uintptr_t>(frame_pointer);
  std::uint64_t site = 0;
  for (int depth = 0; depth < kSiteFrames; ++depth) {
    const auto* record = reinterpret_cast<const std::uintptr_t*>(frame);
    const std::uintptr_t caller_frame = record[0];
    if (record[1] < text || record[1] >= reinterpret_cast<std::uintptr_t>(__etext)) break;
    site = site * 0x9e3779b97f4a7c15 + (record[1] - text);
    if (caller_frame <= frame || caller_frame - frame > kLargestFrame || caller_frame >= stack_end) break;
    frame = caller_frame;
  }
  return static_cast<unsigned>(stress::mix(site));
}

void seed_unless_seeded() {
  if (!rand_seeded) __real_srand(static_cast<unsigned>(__stress_entropy()));
  rand_seeded = true;
}

void seed48_unless_seeded() {
  if (!rand48_seeded) __real_srand48(static_cast<long>(__stress_entropy()));
  rand48_seeded = true;
}

}  // namespace

extern "C" {

[[gnu::noinline]] unsigned long long __stress_draw(unsigned long long natural, unsigned long long max,
                                                   int kind) {
  const bool is_wanted = stress::runtime::tape != nullptr && stress::runtime::tape->needs_sites();
  return __stress_draw_at(natural, max, kind, is_wanted ? site_of(__builtin_frame_address(0)) : 0);
}

int __wrap_rand() {
  seed_unless_seeded();
  return static_cast<int>(__stress_draw(__real_rand(), RAND_MAX, __stress_raw));
}

int __stress_rand_below(int (*rand)(), long long bound) {
  if (rand != __wrap_rand || bound <= 0 || bound > RAND_MAX) return rand();
  seed_unless_seeded();
  return static_cast<int>(__stress_draw(__real_rand() % bound, bound - 1, __stress_bounded));
}

long __wrap_random() {
  seed_unless_seeded();
  return static_cast<long>(__stress_draw(__real_random(), RAND_MAX, __stress_raw));
}

long __wrap_lrand48() {
  seed48_unless_seeded();
  return static_cast<long>(__stress_draw(__real_lrand48(), RAND_MAX, __stress_raw));
}

double __wrap_drand48() {
  seed48_unless_seeded();
  const auto steps = static_cast<std::uint64_t>(__real_drand48() * 0x1p48);
  return static_cast<double>(__stress_draw(steps, (1ULL << 48) - 1, __stress_bounded)) * 0x1p-48;
}

void __wrap_srand(unsigned seed) {
  rand_seeded = true;
  __real_srand(seed);
}

void __wrap_srandom(unsigned seed) {
  rand_seeded = true;
  __real_srandom(seed);
}

void __wrap_srand48(long seed) {
  rand48_seeded = true;
  __real_srand48(seed);
}

time_t __wrap_time(time_t* copy) {
  const auto now = static_cast<time_t>(__stress_nanoseconds() / kBillion);
  if (copy != nullptr) *copy = now;
  return now;
}

clock_t __wrap_clock() { return static_cast<clock_t>(__stress_nanoseconds() / 1000 % kBillion); }

int __wrap_clock_gettime(clockid_t /*clock*/, timespec* time) {
  const std::uint64_t now = __stress_nanoseconds();
  *time = {static_cast<time_t>(now / kBillion), static_cast<long>(now % kBillion)};
  return 0;
}

int __wrap_gettimeofday(timeval* time, void* /*zone*/) {
  const std::uint64_t now = __stress_nanoseconds();
  *time = {static_cast<time_t>(now / kBillion), static_cast<suseconds_t>(now % kBillion / 1000)};
  return 0;
}

int __wrap_getpid() {
  const stress::Tape* tape = stress::runtime::tape;
  return static_cast<int>((1 << 22) +
                          (tape != nullptr ? stress::mix(tape->seed) >> 40 : 0));  // above any real one
}

// libstdc++'s steady_clock::now() and system_clock::now(), whose results are one 64-bit count.
unsigned long long __wrap__ZNSt6chrono3_V212steady_clock3nowEv() { return __stress_nanoseconds(); }
unsigned long long __wrap__ZNSt6chrono3_V212system_clock3nowEv() { return __stress_nanoseconds(); }

// The same in libc++, whose system clock counts microseconds.
unsigned long long __wrap__ZNSt3__16chrono12steady_clock3nowEv() { return __stress_nanoseconds(); }
unsigned long long __wrap__ZNSt3__16chrono12system_clock3nowEv() { return __stress_nanoseconds() / 1000; }

}  // extern "C"
