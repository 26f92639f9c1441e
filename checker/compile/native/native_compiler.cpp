#include "compile/native/native_compiler.hpp"

#include <span>

#include "compile/includes.hpp"

namespace stress {
namespace {

constexpr std::string_view kStandardFlag = "-std=gnu++";

std::string flag_for_standard(int standard) { return fmt::format("{}{}", kStandardFlag, standard); }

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

// Without optimization, C's `inline` alone would define nothing.
Words unoptimized_flags(const Language& language) {
  return language.name == "c" ? Words{"-O0", "-w", "-fgnu89-inline"} : Words{"-O0", "-w"};
}

// Clang would leave out the blocks that it can infer.
Words tracing_flags(const Tool& compiler) {
  const std::string coverage = cache::remember(Digest().add("coverage of", compiler.identity), [&] {
    const char* unpruned = "-fsanitize-coverage=bb,no-prune,trace-pc,trace-cmp";
    const bool knows_it = try_tool({compiler.path, unpruned, "-x", "c", "-E", "/dev/null"}).succeeded;
    return std::string(knows_it ? unpruned : "-fsanitize-coverage=trace-pc,trace-cmp");
  });
  return {"-g1", "-fno-lto", "-fno-optimize-sibling-calls", coverage};
}

}  // namespace

NativeCompiler::NativeCompiler(const Language& language, const BuildRequest& request)
    : tool_(find_tool(language.compiler, language, "compiler")),
      command_{tool_.path, "-O2", "-pipe", "-pthread", "-DONLINE_JUDGE"},
      own_flags_(language.flags),
      included_(included_names(request.source, request.include_folders)) {
  if (language.name == "cpp") {
    command_.push_back(newest_standard(tool_));
    standard_ = to_number<int>(command_.back().substr(kStandardFlag.size())).value();
  }
  append(command_, language.flags);
  for (const Path& folder : request.include_folders) {
    own_folders_.push_back(fs::canonical(folder));
    command_.push_back("-I" + own_folders_.back().string());
  }
  std::set<Path> near = library_folders(request.source, included_);
  if (!request.grader.empty()) {
    const Path folder = fs::absolute(request.grader).parent_path();
    append(search_, {"-iquote", folder});
    near.insert(folder);
    near.merge(library_folders(request.grader, included_names(request.grader, request.include_folders)));
  }
  // These come last, so a header that was found without them is still the one.
  for (const Path& folder : near) {
    own_folders_.push_back(folder);
    append(search_, {"-idirafter", folder});
  }
  // A trace's blocks must be the source's, and a switch is too long to optimize.
  if (request.trace || request.switches) append(command_, unoptimized_flags(language));
  if (request.trace) append(command_, tracing_flags(tool_));
  // Every error of a switch is wanted, and in few words.
  if (request.switches)
    append(command_, is_clang() ? Words{"-ferror-limit=0", "-fno-caret-diagnostics"}
                                : Words{"-fno-diagnostics-show-caret"});
  if (!request.sanitize) return;
  // Under wide address randomization, a position-independent program can land on AddressSanitizer's own
  // memory.
  append(command_, {"-Og", "-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all",
                    "-fno-omit-frame-pointer", "-D_GLIBCXX_ASSERTIONS", "-fno-pie", "-no-pie"});
}

bool NativeCompiler::sanitizes() const { return contains(join(command_, " "), " -fsanitize="); }

bool NativeCompiler::is_clang() const {
  const auto macros = [&] { return try_tool({tool_.path, "-x", "c", "-dM", "-E", "/dev/null"}).output; };
  return contains(cache::remember(Digest().add("macros of", tool_.identity), macros), "#define __clang__ ");
}

bool NativeCompiler::has_own(std::string_view start) const {
  return std::ranges::any_of(own_flags_, [&](const std::string& flag) { return flag.starts_with(start); });
}

bool NativeCompiler::includes(std::string_view file) const {
  return std::ranges::any_of(included_,
                             [&](const std::string& name) { return Path(name).filename() == file; });
}

// Those that do not exist yet count too.
std::vector<Path> NativeCompiler::header_folders() const {
  Words command{tool_.path, "-x", is_for_cpp() ? "c++" : "c", "-E", "-v", "/dev/null"};
  append(command, own_flags_);
  const std::string report =
      cache::remember(Digest().add("folders of", tool_.identity).add("by", shell_join(command)),
                      [&] { return try_tool(command).output; });
  std::vector<Path> folders = own_folders_;
  bool is_in_list = false;
  for (const std::string_view line : lines_of(report)) {
    if (line.starts_with("ignoring nonexistent directory \"")) folders.emplace_back(split(line, '"')[1]);
    if (is_in_list && line.starts_with(' ')) folders.emplace_back(line.substr(1));
    is_in_list = line.ends_with("search starts here:") || (is_in_list && line.starts_with(' '));
  }
  return folders;
}

std::string NativeCompiler::missing_library() const {
  for (const std::string& name : included_) {
    std::error_code absent;
    const auto has_it = [&](const Path& folder) { return fs::exists(folder / name, absent); };
    if (library_of(name) != nullptr && std::ranges::none_of(header_folders(), has_it)) return name;
  }
  return "";
}

std::string NativeCompiler::standard_flag() const {
  const bool is_ours = is_for_cpp() && !has_own("-std=") && !has_own("--std") && !has_own("-ansi");
  return is_ours ? flag_for_standard(standard_) : "";
}

std::vector<int> NativeCompiler::older_standards() const {
  std::vector<int> older;
  if (standard_flag().empty()) return older;
  for (int year = standard_ - 3; year >= 11; year -= 3) older.push_back(year);
  return older;
}

NativeCompiler NativeCompiler::under(int standard) const {
  NativeCompiler older = *this;
  *std::ranges::find(older.command_, flag_for_standard(standard_)) = flag_for_standard(standard);
  older.standard_ = standard;
  return older;
}

// GCC itself reads the header as text after all, if that has met a name which is now a macro. Clang does not.
NativeCompiler NativeCompiler::for_library(std::string_view opening) const {
  NativeCompiler plain = *this;
  if ((own_flags_.empty() && own_folders_.empty()) || has_own("-X") || is_clang()) return plain;
  for (const std::string& flag : own_flags_) {
    if (!flag.starts_with("-D")) continue;
    const std::string name = flag.substr(2, flag.find('=') - 2);
    if (name.empty() || name[0] < 'A' || name[0] > 'Z' || name == "NDEBUG" || contains(opening, name))
      continue;
    std::erase(plain.command_, flag);
  }
  const std::vector<Path> searched = header_folders();
  for (const Path& folder : own_folders_) {
    if (!has(command_, "-I" + folder.string())) continue;
    const auto hides_a_header = [&](const Path& entry) {
      std::error_code absent;
      return std::ranges::any_of(std::span(searched).subspan(own_folders_.size()), [&](const Path& other) {
        return fs::exists(other / entry.filename(), absent);
      });
    };
    if (std::ranges::none_of(os::entries_of(folder), hides_a_header))
      std::erase(plain.command_, "-I" + folder.string());
  }
  return plain;
}

std::vector<Path> NativeCompiler::translate(const Path& source, const Path& output,
                                            const Words& flags) const {
  const Path rule = output.string() + ".d";
  Words command = command_;
  append(command, flags);
  append(command, search_);
  append(command, {"-MD", "-MT", "program", "-MF", rule, "-o", output, as_argument(source)});
  if (const os::Captured result = try_tool(command); !result.succeeded) throw CompileError(result.output);
  auto inputs = parse_dependencies(os::try_read_file(rule).value_or(""));
  std::erase(inputs, source);
  inputs.insert(inputs.begin(), source);
  for (const Path& place : places_of_headers(inputs, header_folders())) inputs.push_back(place);
  fs::remove(rule);
  return inputs;
}

Words NativeCompiler::link_command(const Path& object, const Path& program, const Words& flags) const {
  Words command = command_;
  command.insert(command.begin() + 1, object);  // before the user's libraries
  if (!first_object_.empty()) command.insert(command.begin() + 1, first_object_);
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
