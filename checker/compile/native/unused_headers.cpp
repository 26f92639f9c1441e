#include "compile/native/unused_headers.hpp"

#include <array>

#include "compile/includes.hpp"

namespace stress {
namespace {

struct SlowHeaders {
  std::string_view guards;  // libstdc++'s
  std::string_view signs;   // parts of the names that they declare; a bar is a name's start or end
};

// A name that is missing here only costs a second compile, unless its function also takes plain numbers, as
// norm does: such an overload could win over the program's own.
constexpr auto kSlowHeaders = std::to_array<SlowHeaders>({
    {"_GLIBCXX_REGEX", "regex smatch cmatch"},
    {"_GLIBCXX_FILESYSTEM", "filesystem"},
    {"_GLIBCXX_RANDOM",
     "random mt19937 minstd ranlux knuth_b _engine _distribution seed_seq generate_canonical"},
    {"_GLIBCXX_CHRONO", "chrono thread"},
    {"_GLIBCXX_VALARRAY", "valarray"},
    {"_GLIBCXX_RANGES _RANGES_ALGO_H", "ranges views shift_left shift_right"},
    {"_GLIBCXX_BITS_SPECFUN_H", "beta bessel hermite laguerre legendre ellint expint zeta neumann"},
    {"_GLIBCXX_COMPLEX _GLIBCXX_CCOMPLEX _GLIBCXX_CTGMATH",
     "complex |polar| |norm| |real| |imag| |conj| |arg| |proj|"},
    {"_GLIBCXX_FUTURE _GLIBCXX_THREAD _GLIBCXX_MUTEX _GLIBCXX_SHARED_MUTEX _GLIBCXX_CONDITION_VARIABLE "
     "_GLIBCXX_ATOMIC _GLIBCXX_STDATOMIC_H _GLIBCXX_BARRIER _GLIBCXX_LATCH _GLIBCXX_SEMAPHORE "
     "_GLIBCXX_STOP_TOKEN _GLIBCXX_SYNCSTREAM _GLIBCXX_MEMORY_RESOURCE",
     "future promise async thread mutex |lock _lock call_once condition_variable atomic kill_dependency "
     "barrier latch semaphore |stop_ syncstream |pmr| memory_resource"},
});

// The words of any other header are not ours to see.
bool has_only_known_headers(std::string_view source) {
  bool has_large = false;
  for (const std::string_view line : lines_of(source)) {
    const std::string_view name = included_by(line);
    const bool is_large = name == "bits/stdc++.h" || name == "testlib.h";
    has_large = has_large || is_large;
    if (name.find_first_of("./") != std::string_view::npos && !is_large) return false;
  }
  return has_large;
}

}  // namespace

Words skip_unused_headers(std::string_view source) {
  if (!has_only_known_headers(source)) return {};
  std::string names = "|";
  for (const char c : source) names += is_alphanumeric(c) || c == '_' ? c : '|';
  Words flags;
  for (const auto& [guards, signs] : kSlowHeaders) {
    if (std::ranges::any_of(split(signs, ' '), [&](std::string_view sign) { return contains(names, sign); }))
      continue;
    for (const std::string_view guard : split(guards, ' ')) flags.push_back("-D" + std::string(guard));
  }
  return flags;
}

}  // namespace stress
