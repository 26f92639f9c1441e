#include "compile/tape_build.hpp"

#include "compile/tape_rewrite.hpp"

namespace stress {

Words generator_include_flags() { return {"-isystem", cache::runtime_folder() / "include"}; }

std::vector<Path> compile_with_tape(const NativeCompiler& compiler, const Language& language,
                                    const Path& source, const Path& object) {
  const Path runtime = cache::runtime_folder();
  const Path hooked = Path(object).replace_extension(language.name == "c" ? ".i" : ".ii");
  Words flags = generator_include_flags();
  append(flags, {"-E", "-DSTRESS_TAPE", "-isystem", runtime / "shadow", "-include",
                 runtime / "include/stress/hooks.h"});
  std::vector<Path> inputs = compiler.translate(source, hooked, flags);
  const Rewritten rewritten = add_tape_hooks(os::read_file(hooked));
  os::write_file(hooked, rewritten.text);

  Words command = compiler.command();
  // testlib.h takes four times as long to optimize as to compile. Flags that the user set still come last.
  if (rewritten.has_testlib) *std::find(command.begin(), command.end(), "-O2") = "-O0";
  append(command,
         {"-c", "-w", "-fno-omit-frame-pointer", "-fno-optimize-sibling-calls", "-o", object, hooked});
  run_tool(command);
  fs::remove(hooked);
  return inputs;
}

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
