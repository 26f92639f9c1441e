#include "compile/builders.hpp"
#include "compile/hooks/tape_build.hpp"
#include "compile/native/including_grader.hpp"
#include "compile/native/native_errors.hpp"
#include "compile/native/native_object.hpp"
#include "compile/native/windows_formats.hpp"
#include "util/error.hpp"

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
constexpr const char* kDraft = "draft";
constexpr const char* kWhole = "whole";  // a grader that links without a solution
constexpr const char* kTraceMap = "map";
constexpr const char* kStandard = "standard";
constexpr const char* kBuildNotes = "notes";  // one a line
constexpr const char* kObject = "program.o";

void add_notes(const Path& folder, const Words& notes) {
  std::string text = os::try_read_file(folder / kBuildNotes).value_or("");
  for (const std::string& note : notes) text += note + "\n";
  os::write_file(folder / kBuildNotes, text);
}

Words notes_in(const Path& folder) {
  const std::string text = os::read_file(folder / kBuildNotes);
  const auto lines = lines_of(text);
  return {lines.begin(), lines.end()};
}

Words whole_archive(const char* name) {
  return {"-Wl,--whole-archive", cache::runtime_folder() / name, "-Wl,--no-whole-archive"};
}

std::string runs_without_grader(const BuildRequest& request) {
  return request.source.string() + " has a main function, so it runs without " + request.grader.string();
}

class NativeBuild {
 public:
  NativeBuild(const Language& language, const BuildRequest& request)
      : language_(language), request_(request), compiler_(language, request) {}

  // Builds a file that needs no grader, with the headers of the request's source and grader in reach.
  Program build_whole(const Path& file) {
    request_.source = file;
    request_.grader.clear();
    return build();
  }

  Program build() {
    const auto finished = request_.draft ? cache::find(key(false)) : std::nullopt;
    describe(finished ? *finished : cache::obtain(key(request_.draft), [&](const Path& folder) {
      return make(folder, request_.grader.empty());
    }));
    return std::move(program_);
  }

 private:
  [[nodiscard]] Digest key(bool draft) const {
    return build_key(compiler_.tool(), language_, request_)
        .add(request_.debug ? "command for debugging" : "command", shell_join(compiler_.command()))
        .add("search", shell_join(compiler_.search_flags()))
        .add("grader", request_.grader.string())
        .add(draft ? "draft" : "final", request_.backwards      ? "backwards"
                                        : request_.tape         ? "tape"
                                        : request_.count_blocks ? "count"
                                                                : "");
  }

  std::vector<Path> make(const Path& folder, bool may_share) {
    NativeObject object = compile(compiler_, request_, folder, may_share);
    std::vector<Path>& inputs = object.inputs;
    try {
      if (request_.grader.empty()) {
        compiler_.link_first(object.shared_part);
        link(folder / kObject, inputs);
      } else {
        const cache::Entry grader = compile_grader();
        inputs.insert(inputs.end(), grader.inputs.begin(), grader.inputs.end());
        link_with_grader(folder, grader, inputs);
      }
    } catch (const CompileError& error) {
      if (!object.shared_part.empty()) return make(folder, false);
      throw CompileError(explain_errors(error.what(), request_.source));
    }
    fs::remove(folder / kObject);
    return inputs;
  }

  NativeObject compile(const NativeCompiler& compiler, const BuildRequest& request, const Path& folder,
                       bool may_share) {
    NativeObject object = compile_native(compiler, request, folder / kObject, may_share);
    add_notes(folder, object.notes);
    if (request.trace) os::write_file(folder / kTraceMap, object.trace_map);
    if (!object.standard_flag.empty()) os::write_file(folder / kStandard, object.standard_flag);
    if (object.is_draft) os::write_file(folder / kDraft, "");
    if (object.speed_up_next_build) program_.speed_up_next_build = object.speed_up_next_build;
    return object;
  }

  // An entry of its own, which all solutions and their edits share. It is neither traced nor counted.
  cache::Entry compile_grader() {
    const BuildRequest request{.source = request_.grader,
                               .sanitize = request_.sanitize,
                               .include_folders = request_.include_folders,
                               .debug = request_.debug};
    const NativeCompiler compiler(language_, request);
    const Digest object_key = build_key(compiler.tool(), language_, request)
                                  .add("object by", shell_join(compiler.command()))
                                  .add("search", shell_join(compiler.search_flags()));
    try {
      return cache::obtain(object_key, [&](const Path& folder) {
        const NativeObject object = compile(compiler, request, folder, false);
        if (try_tool(compiler.link_command(folder / kObject, folder / kWhole, {})).succeeded)
          os::write_file(folder / kWhole, "");
        return object.inputs;
      });
    } catch (const CompileError& error) {
      throw UsageError("the grader {} does not compile:\n{}", request.source.string(), trim(error.what()));
    }
  }

  void link_with_grader(const Path& folder, const cache::Entry& compiled, const std::vector<Path>& inputs) {
    const std::string grader = request_.grader.string();
    try {
      compiler_.link_first(compiled.folder / kObject);
      link(folder / kObject, inputs);
      add_notes(folder, notes_in(compiled.folder));
      check_that_source_is_called(compiled);
    } catch (const CompileError& error) {
      if (lacks_main(error.what())) throw UsageError("the grader {} has no main function", grader);
      if (!has_two_mains(error.what())) throw;
      if (!request_.draft) {
        throw CompileError(
            fmt::format("it has a main function, and so has the grader {}; remove it, or put it under "
                        "#ifndef ONLINE_JUDGE\n",
                        grader));
      }
      // A reference is free to be a whole program.
      compiler_.link_first({});
      link(folder / kObject, inputs);
      add_notes(folder, {runs_without_grader(request_)});
    }
  }

  // Otherwise what ran under its name would be the grader's own code, or another solution.
  void check_that_source_is_called(const cache::Entry& grader) const {
    const auto is_the_source = [&](const Path& file) {
      std::error_code absent;
      return fs::equivalent(file, request_.source, absent);
    };
    if (!fs::exists(grader.folder / kWhole) || std::ranges::any_of(grader.inputs, is_the_source)) return;
    throw UsageError(
        "the grader {} is a whole program without {}, and would never call it; let it declare the solution's "
        "functions, or #include a solution's file by name",
        request_.grader.string(), request_.source.string());
  }

  // Links in as much of the warm servers as this toolchain allows.
  void link(const Path& object, const std::vector<Path>& inputs) const {
    const Path folder = object.parent_path();
    Words plain = request_.tape ? tape_link_flags() : Words();
    if (request_.count_blocks || request_.trace) plain = whole_archive("tracer.a");
    if (request_.switches) plain = whole_archive("switch.a");
    if (request_.backwards) plain = backwards_link_flags();
    append(plain, link_flags_for_windows_formats(inputs, language_.flags));
    if (request_.debug) {  // gdb knows the standard containers only with the shared libstdc++
      run_tool(compiler_.link_command(object, folder / "program", plain));
      return;
    }
    Words served = plain;
    append(served, whole_archive("server.a"));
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
    note_inputs(program_, existing(entry.inputs));
    program_.uses_tape = request_.tape || request_.count_blocks || request_.trace || request_.backwards;
    if (request_.trace)
      program_.trace_map =
          TraceMap::read(os::read_file(entry.folder / kTraceMap), traced_files(request_.source));
    if (fs::exists(entry.folder / kRewinds))
      program_.servers.push_back({EngineKind::rewind, program_.command});
    if (fs::exists(entry.folder / kForks))
      program_.servers.push_back({EngineKind::fork, program_.command, true});
    program_.is_draft = fs::exists(entry.folder / kDraft);
    if (const auto flag = os::try_read_file(entry.folder / kStandard)) program_.standard = {*flag};
    program_.warnings = notes_in(entry.folder);
    if (!compiler_.sanitizes()) return;
    program_.sanitized = true;
    program_.start_up = std::chrono::milliseconds(10);
    program_.memory_overhead =
        4096 * kMegabyte;  // shadow memory and quarantine say nothing about the program
    program_.environment = {"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1",
                            "UBSAN_OPTIONS=print_stacktrace=1"};
  }

  const Language& language_;
  BuildRequest request_;
  NativeCompiler compiler_;
  Program program_;
};

}  // namespace

Program build_native(const Language& language, const BuildRequest& request) {
  const auto grader = grader_including_source(language, request);
  if (!grader) return NativeBuild(language, request).build();
  const auto naming_grader = [&](std::string_view text) {
    return replace_all(text, grader->string(), request.grader.string());
  };
  std::string errors;
  try {
    Program program = NativeBuild(language, request).build_whole(*grader);
    for (std::string& warning : program.warnings) warning = naming_grader(warning);
    return program;
  } catch (const CompileError& error) {
    errors = naming_grader(error.what());
  }
  if (!request.draft || !defined_names(os::read_file(request.source)).contains("main"))
    throw CompileError(errors);
  try {  // a reference is free to be a whole program
    Program program = NativeBuild(language, request).build_whole(request.source);
    program.warnings.push_back(runs_without_grader(request));
    return program;
  } catch (const CompileError&) {
    throw CompileError(errors);
  }
}

}  // namespace stress
