#include "compile/hooks/tape_build.hpp"

#include <fmt/core.h>

#include "compile/cache.hpp"

namespace stress {

Words generator_include_flags() { return {"-isystem", cache::runtime_folder() / "include"}; }

Words tape_preprocess_flags() {
  const Path runtime = cache::runtime_folder();
  Words flags = generator_include_flags();
  append(flags, {"-E", "-DSTRESS_TAPE", "-isystem", runtime / "shadow", "-include",
                 runtime / "include/stress/hooks.h"});
  return flags;
}

Words tape_compile_flags() { return {"-w", "-fno-omit-frame-pointer", "-fno-optimize-sibling-calls"}; }

Words tape_link_flags() {
  std::string wraps = "-Wl";
  for (const char* name : {"rand", "random", "lrand48", "drand48", "srand", "srandom", "srand48", "time",
                           "clock", "clock_gettime", "gettimeofday", "getpid",
                           "_ZNSt6chrono3_V212steady_clock3nowEv", "_ZNSt6chrono3_V212system_clock3nowEv",
                           "_ZNSt3__16chrono12steady_clock3nowEv", "_ZNSt3__16chrono12system_clock3nowEv"}) {
    wraps += fmt::format(",--wrap={}", name);
  }
  return {wraps, "-Wl,--whole-archive", cache::runtime_folder() / "tape.a", "-Wl,--no-whole-archive"};
}

// Unoptimized, since it mostly reads a few values and the compiler's time is the user's. Its blocks are
// counted, as a measure of work that is the same in every run.
Words backwards_compile_flags() {
  const Path folder = cache::runtime_folder() / "backwards";
  return {"-c",       "-w",   "-O0",      "-fsanitize-coverage=trace-pc",
          "-isystem", folder, "-include", folder / "testlib.h"};
}

Words backwards_link_flags() {
  Words flags = tape_link_flags();
  append(flags, {"-Wl,--wrap=__assert_fail,--undefined=__wrap___assert_fail",
                 cache::runtime_folder() / "backwards.a"});
  return flags;
}

}  // namespace stress
