#include <map>

#include "compile/builders.hpp"
#include "compile/native/native_compiler.hpp"
#include "os/environment.hpp"

namespace stress {
namespace {

// The engine fills in the last two, which vary from run to run.
const Words kPlaceholders{"{compiler}", "{interpreter}", "{flags}",    "{source}",   "{copy}",
                          "{program}",  "{folder}",      "{stack_kb}", "{memory_mb}"};

// The position and text of the next {name}. Other braces, such as a shell's ${name}, are ordinary text.
std::pair<std::size_t, std::string> next_placeholder(const std::string& word, std::size_t from) {
  for (auto open = word.find('{', from); open != std::string::npos; open = word.find('{', open + 1)) {
    const auto close = word.find_first_not_of("abcdefghijklmnopqrstuvwxyz_", open + 1);
    if (close != std::string::npos && word[close] == '}' && close > open + 1 &&
        (open == 0 || word[open - 1] != '$'))
      return {open, word.substr(open, close + 1 - open)};
  }
  return {word.size(), ""};
}

// Calls `value` for each placeholder of the word. What it returns is not searched again.
std::string substitute(const std::string& word, const std::function<std::string(const std::string&)>& value) {
  std::string result;
  for (std::size_t done = 0; done < word.size();) {
    const auto [at, name] = next_placeholder(word, done);
    result += word.substr(done, at - done) + (name.empty() ? "" : value(name));
    done = at + name.size();
  }
  return result;
}

std::string mark_limit(const std::string& name) {
  if (name == "{stack_kb}") return std::string(kStackKilobytes);
  return name == "{memory_mb}" ? std::string(kMemoryMegabytes) : name;
}

bool mentions(const Words& command, std::string_view placeholder) {
  return contains(join(command, " "), placeholder);
}

// Some compilers refuse a repeated option, so the user's --name=value replaces the template's.
Words with_flags(const Words& command, const Words& flags) {
  Words result;
  for (const std::string& word : command) {
    const auto replaces = [&](const std::string& flag) {
      return word.starts_with("--") && word.starts_with(flag.substr(0, flag.find('=')) + "=");
    };
    if (word == "{flags}") {
      append(result, flags);
    } else if (std::none_of(flags.begin(), flags.end(), replaces)) {
      result.push_back(word);
    }
  }
  return result;
}

class TemplateBuild {
 public:
  TemplateBuild(const Language& language, const BuildRequest& request)
      : language_(language), request_(request), compile_(language.compile), run_(language.run.command) {
    for (std::string& word : run_) word = substitute(word, mark_limit);
    if (!has(compile_, "{flags}") && !has(run_, "{flags}")) {
      Words& command = compile_.empty() ? run_ : compile_;
      command.insert(command.begin() + 1, "{flags}");
    }
    find_tools(compile_, "compile");
    find_tools(run_, "run");
    if (language.imported_files != nullptr) imported_ = language.imported_files(language, request);
  }

  [[nodiscard]] Program build() const {
    Digest key = build_key({}, language_, request_).add("compile", shell_join(compile_));
    key.add("run", shell_join(run_));
    for (const auto& [word, tool] : tools_) key.add(word, tool.identity);
    for (const Path& file : imported_) key.add("imports", file.string());
    const cache::Entry entry = cache::obtain(key, [&](const Path& folder) { return compile(folder); });
    Program program = language_.run;
    program.command = expand(run_, fs::absolute(request_.source), entry.folder);
    note_inputs(program, entry.inputs);
    return program;
  }

 private:
  void find_tools(const Words& command, std::string_view key) {
    if (mentions(command, "{compiler}"))
      tools_["{compiler}"] = find_tool(language_.compiler, language_, "compiler");
    if (mentions(command, "{interpreter}"))
      tools_["{interpreter}"] = find_tool(language_.interpreter, language_, "interpreter");
    if (command.empty() || command.front().starts_with('{')) return;
    const auto path = os::find_on_path(command.front());
    if (!path) {
      throw UsageError("the command '{}' was not found; install it, or change `{}` under [language.{}]",
                       command.front(), key, language_.name);
    }
    tools_[command.front()] = tool_at(*path);
  }

  [[nodiscard]] Path copy_in(const Path& folder) const {
    return folder / ("main" + request_.source.extension().string());
  }

  [[nodiscard]] Words expand(const Words& command, const Path& source, const Path& folder) const {
    std::map<std::string, std::string> values{{"{source}", as_argument(source)},
                                              {"{copy}", copy_in(folder)},
                                              {"{program}", folder / "program"},
                                              {"{folder}", folder}};
    for (const auto& [word, tool] : tools_) values[word] = tool.path;
    const auto value = [&](const std::string& name) {
      return values.contains(name) ? values.at(name) : name;
    };
    Words words = command;
    for (std::string& word : words) word = substitute(word, value);
    words = with_flags(words, language_.flags);
    if (tools_.contains(command.front())) words.front() = tools_.at(command.front()).path;
    return words;
  }

  // Messages should name the user's file, however the compiler spells the copy's path.
  [[nodiscard]] std::string without_copy(std::string message, const Path& copy) const {
    Words spellings{copy, copy.lexically_relative(fs::current_path())};
    if (spellings.front().size() < spellings.back().size()) std::swap(spellings.front(), spellings.back());
    for (const std::string& path : spellings) message = replace_all(message, path, request_.source.string());
    return message;
  }

  [[nodiscard]] std::vector<Path> compile(const Path& folder) const {
    const Path& source = request_.source;
    if (mentions(compile_, "{copy}") || mentions(run_, "{copy}"))
      os::write_file(copy_in(folder), os::read_text(source));
    if (compile_.empty()) return {source};
    const os::Captured result = try_tool(expand(compile_, source, folder));
    if (!result.succeeded) throw CompileError(without_copy(result.output, copy_in(folder)));
    if (run_.front() == "{program}" && !os::is_executable(folder / "program"))
      throw CompileError(result.output + "the compiler succeeded, but made no executable program\n");
    std::vector inputs{source};
    std::vector<Path> others = parse_dependencies(os::try_read_file(folder / "program.d").value_or(""));
    others.insert(others.end(), imported_.begin(), imported_.end());
    for (const Path& input : others) {
      if (!has(inputs, input) && input != copy_in(folder)) inputs.push_back(input);
    }
    return inputs;
  }

  const Language& language_;
  const BuildRequest& request_;
  Words compile_;
  Words run_;
  std::vector<Path> imported_;
  std::map<std::string, Tool> tools_;  // by the word that stands for each in the templates
};

}  // namespace

void check_templates(const Language& language) {
  if (language.build != build_from_templates) return;
  const Words& run = language.run.command;
  const auto lacks = [&](std::string_view key, std::string_view example) {
    return UsageError("[language.{0}] also needs `{1}`, such as {1} = \"{2}\"", language.name, key, example);
  };
  if (run.empty()) throw lacks("run", language.compile.empty() ? "ruby {source}" : "{program}");
  if (language.compile.empty() && mentions(run, "{program}"))
    throw lacks("compile", "cc -o {program} {source}");
  Words words = language.compile;
  append(words, run);
  if (language.compiler.empty() && mentions(words, "{compiler}")) throw lacks("compiler", "cc");
  if (language.interpreter.empty() && mentions(words, "{interpreter}")) throw lacks("interpreter", "ruby");
  if (run.front() == "{flags}" || (!language.compile.empty() && language.compile.front() == "{flags}"))
    throw UsageError("a command of [language.{}] starts with {{flags}}; start it with a program",
                     language.name);
  for (const std::string& word : words) {
    substitute(word, [&](const std::string& name) {
      if (!has(kPlaceholders, name)) {
        throw UsageError("[language.{}] has the unknown placeholder {}; there are {}", language.name, name,
                         join(kPlaceholders, " "));
      }
      if (name == "{flags}" && word != name)
        throw UsageError("{{flags}} is several words; let it stand alone");
      return name;
    });
  }
}

Program build_from_templates(const Language& language, const BuildRequest& request) {
  return TemplateBuild(language, request).build();
}

}  // namespace stress
