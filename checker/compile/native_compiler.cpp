#include "compile/native_compiler.hpp"

namespace stress {
namespace {

// A compiler reports a standard's final __cplusplus only once it claims to support all of it.
std::string newest_standard(const Tool& compiler) {
  return cache::remember(Digest().add("standard of", compiler.identity), [&]() -> std::string {
    for (const auto& [flag, date] : {std::pair{"-std=gnu++23", "202302"}, std::pair{"-std=gnu++20", "202002"},
                                     std::pair{"-std=gnu++17", "201703"}}) {
      const auto macros = try_tool({compiler.path, flag, "-x", "c++", "-dM", "-E", "/dev/null"});
      if (contains(macros.output, fmt::format("#define __cplusplus {}L", date))) return flag;
    }
    return "-std=gnu++14";
  });
}

// Unoptimized, so that blocks are the source's. Then C's `inline` alone would define nothing, and Clang would
// leave out the blocks that it can infer.
Words tracing_flags(const Tool& compiler, const Language& language) {
  const std::string coverage = cache::remember(Digest().add("coverage of", compiler.identity), [&] {
    const char* unpruned = "-fsanitize-coverage=bb,no-prune,trace-pc,trace-cmp";
    const bool knows_it = try_tool({compiler.path, unpruned, "-x", "c", "-E", "/dev/null"}).succeeded;
    return std::string(knows_it ? unpruned : "-fsanitize-coverage=trace-pc,trace-cmp");
  });
  Words flags{"-O0", "-g1", "-w", "-fno-lto", "-fno-optimize-sibling-calls", coverage};
  if (language.name == "c") flags.emplace_back("-fgnu89-inline");
  return flags;
}

// One mistake can bring hundreds of lines about overloads that do not fit, and push itself off the screen.
std::string without_candidates(std::string_view messages) {
  constexpr std::size_t kScreenful = 20;
  const auto lines = lines_of(messages);
  auto end = std::find_if(lines.begin(), lines.end(),
                          [](std::string_view line) { return contains(line, ": note: candidate"); });
  const auto is_error = [](std::string_view line) { return contains(line, "error: "); };
  if (lines.size() <= kScreenful || end == lines.end() || std::none_of(lines.begin(), end, is_error))
    return std::string(messages);
  while (end[-1].starts_with("In file included from") || trim(end[-1]).starts_with("from ")) --end;
  Words kept(lines.begin(), end);
  kept.push_back(fmt::format("[... {} more lines ...]", lines.end() - end));
  for (; end != lines.end(); ++end) {
    if (is_error(*end) && !end->starts_with("/usr/")) kept.emplace_back(*end);
  }
  return join(kept, "\n") + "\n";
}

}  // namespace

NativeCompiler::NativeCompiler(const Language& language, const BuildRequest& request)
    : tool_(find_tool(language.compiler, language, "compiler")),
      command_{tool_.path, "-O2", "-pipe", "-pthread", "-DONLINE_JUDGE"} {
  if (language.name == "cpp") command_.push_back(newest_standard(tool_));
  append(command_, language.flags);
  if (request.trace) append(command_, tracing_flags(tool_, language));
  if (!request.sanitize) return;
  // Under wide address randomization, a position-independent program can land on AddressSanitizer's own
  // memory.
  append(command_, {"-Og", "-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all",
                    "-fno-omit-frame-pointer", "-D_GLIBCXX_ASSERTIONS", "-fno-pie", "-no-pie"});
}

bool NativeCompiler::sanitizes() const { return contains(join(command_, " "), " -fsanitize="); }

std::vector<Path> NativeCompiler::translate(const Path& source, const Path& output,
                                            const Words& flags) const {
  const Path rule = output.string() + ".d";
  Words command = command_;
  append(command, flags);
  append(command, {"-MD", "-MT", "program", "-MF", rule, "-o", output, as_argument(source)});
  if (const os::Captured result = try_tool(command); !result.succeeded)
    throw CompileError(without_candidates(result.output));
  auto inputs = parse_dependencies(os::try_read_file(rule).value_or(""));
  std::erase(inputs, source);
  inputs.insert(inputs.begin(), source);
  fs::remove(rule);
  return inputs;
}

Words NativeCompiler::link_command(const Path& object, const Path& program, const Words& flags) const {
  Words command = command_;
  command.insert(command.begin() + 1, object);  // before the user's libraries
  append(command, flags);
  append(command, {"-lm", "-o", program});
  return command;
}

std::vector<Path> parse_dependencies(std::string_view rule) {
  std::vector<Path> files;
  std::string file;
  for (std::size_t i = rule.find(':') + 1; i < rule.size(); ++i) {
    const std::string_view pair = rule.substr(i, 2);
    if (pair == "\\ " || pair == "\\#" || pair == "$$") {
      file += rule[++i];
    } else if (pair == "\\\n") {
      ++i;
    } else if (!is_space(rule[i])) {
      file += rule[i];
    } else {
      if (!file.empty()) files.emplace_back(std::exchange(file, ""));
      if (rule[i] == '\n') break;
    }
  }
  return files;
}

}  // namespace stress
