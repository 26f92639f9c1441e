#include "compile/builders.hpp"
#include "compile/includes.hpp"
#include "compile/precompiled_header.hpp"
#include "compile/tape_build.hpp"
#include "compile/trace_rewrite.hpp"

namespace stress {
namespace {

#if defined(__x86_64__)
constexpr bool kCanRewind = true;
#else
constexpr bool kCanRewind = false;
#endif

// A build leaves a file of one of these names beside the program for each thing that it achieved.
constexpr const char* kRewinds = "rewinds";
constexpr const char* kForks = "forks";
constexpr const char* kHooked = "hooked";
constexpr const char* kTraceMap = "map";

class NativeBuild {
 public:
  NativeBuild(const Language& language, const BuildRequest& request)
      : language_(language), request_(request), compiler_(language, request) {}

  Program build() {
    const Digest key =
        build_key(compiler_.tool(), language_, request_)
            .add(request_.debug ? "command for debugging" : "command", shell_join(compiler_.command()))
            .add("purpose", request_.backwards      ? "backwards"
                            : request_.tape         ? "tape"
                            : request_.count_blocks ? "count"
                                                    : "");
    const cache::Entry entry = cache::obtain(key, [&](const Path& folder) {
      const Path object = folder / "program.o";
      auto inputs = is_hooked()      ? compile_generator(object)
                    : request_.trace ? compile_traced(object)
                                     : compile(object, "-c");
      link(object);
      fs::remove(object);
      return inputs;
    });
    describe(entry);
    return std::move(program_);
  }

 private:
  [[nodiscard]] bool is_hooked() const { return request_.tape && !request_.backwards; }

  std::vector<Path> compile(const Path& object, const char* stage) {
    const Path& source = request_.source;
    if (request_.backwards) return compiler_.translate(source, object, backwards_compile_flags());
    if (request_.count_blocks)
      return compiler_.translate(source, object, {"-c", "-fsanitize-coverage=trace-pc"});
    if (!PrecompiledHeader::suits(os::read_text(source))) return compiler_.translate(source, object, {stage});
    const PrecompiledHeader header(compiler_);
    if (const auto ready = header.find()) {
      try {
        auto inputs = compiler_.translate(source, object,
                                          {stage, "-include", ready->folder / PrecompiledHeader::kName});
        inputs.insert(inputs.end(), ready->inputs.begin(), ready->inputs.end());
        return inputs;
      } catch (const CompileError&) {  // only a plain compile may blame the program
      }
    } else {
      program_.speed_up_next_build = [header] { header.build(); };
    }
    return compiler_.translate(source, object, {stage});
  }

  [[nodiscard]] std::vector<Path> own_files() const {
    std::vector<Path> files{request_.source};
    for (const Path& header : quoted_headers(request_.source)) files.push_back(header);
    return files;
  }

  std::vector<Path> compile_traced(const Path& object) {
    const Path assembly = Path(object).replace_extension(".s");
    auto inputs = compile(assembly, "-S");
    const TracedAssembly traced = number_trace_sites(os::read_file(assembly), own_files());
    os::write_file(assembly, traced.text);
    os::write_file(object.parent_path() / kTraceMap, traced.map.text());
    run_tool({compiler_.tool().path, "-c", "-o", object, assembly});
    fs::remove(assembly);
    return inputs;
  }

  [[nodiscard]] std::vector<Path> compile_generator(const Path& object) const {
    try {
      auto inputs = compile_with_tape(compiler_, language_, request_.source, object);
      os::write_file(object.parent_path() / kHooked, "");
      return inputs;
    } catch (const CompileError&) {
      Words flags = generator_include_flags();
      flags.emplace_back("-c");
      return compiler_.translate(request_.source, object, flags);
    }
  }

  // Links in as much of the warm servers as this toolchain allows.
  void link(const Path& object) const {
    const Path folder = object.parent_path();
    Words plain = request_.tape ? tape_link_flags() : Words();
    if (request_.count_blocks || request_.trace)
      plain = {"-Wl,--whole-archive", cache::runtime_folder() / "tracer.a", "-Wl,--no-whole-archive"};
    if (request_.backwards) plain = backwards_link_flags();
    if (request_.debug) {  // gdb knows the standard containers only with the shared libstdc++
      run_tool(compiler_.link_command(object, folder / "program", plain));
      return;
    }
    Words served = plain;
    append(served, {"-Wl,--whole-archive", cache::runtime_folder() / "server.a", "-Wl,--no-whole-archive"});
    Words statically = served;
    append(statically,
           kCanRewind
               ? Words{"-static",
                       "-Wl,--wrap=_exit,--wrap=__read,--wrap=__write,--wrap=__lseek64,--wrap=__fstat64"}
               : Words{"-static"});
    const auto command = [&](const Words& flags) {
      return compiler_.link_command(object, folder / "program", flags);
    };
    const bool is_static = !compiler_.sanitizes() && try_tool(command(statically)).succeeded;
    if (is_static && kCanRewind) os::write_file(folder / kRewinds, "");
    if (is_static || try_tool(command(served)).succeeded) {
      os::write_file(folder / kForks, "");
    } else {
      run_tool(command(plain));
    }
  }

  void describe(const cache::Entry& entry) {
    program_.command = {entry.folder / "program"};
    note_inputs(program_, entry.inputs);
    program_.uses_tape = request_.tape || request_.count_blocks || request_.trace || request_.backwards;
    if (request_.trace)
      program_.trace_map = TraceMap::read(os::read_file(entry.folder / kTraceMap), own_files());
    if (fs::exists(entry.folder / kRewinds))
      program_.servers.push_back({EngineKind::rewind, program_.command});
    if (fs::exists(entry.folder / kForks))
      program_.servers.push_back({EngineKind::fork, program_.command, true});
    if (is_hooked() && !fs::exists(entry.folder / kHooked)) {
      program_.warnings.push_back(request_.source.string() +
                                  " does not compile with the hooks for <random> and testlib, so "
                                  "it runs plain: its draws from them are neither shrunk nor steered");
    }
    if (!compiler_.sanitizes()) return;
    program_.sanitized = true;
    program_.start_up = std::chrono::milliseconds(10);
    program_.memory_overhead =
        4096 * kMegabyte;  // shadow memory and quarantine say nothing about the program
    program_.environment = {"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1",
                            "UBSAN_OPTIONS=print_stacktrace=1"};
  }

  const Language& language_;
  const BuildRequest& request_;
  NativeCompiler compiler_;
  Program program_;
};

}  // namespace

Program build_native(const Language& language, const BuildRequest& request) {
  return NativeBuild(language, request).build();
}

}  // namespace stress
