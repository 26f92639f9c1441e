#include "compile/builders.hpp"
#include "compile/lexer.hpp"
#include "compile/tool.hpp"
#include "os/environment.hpp"
#include "os/temp_folder.hpp"
#include "util/error.hpp"

namespace stress {
namespace {

// For `go list`: one line for each file of each package outside the standard library. `which` selects them.
std::string list_format(const std::string& which) {
  std::string format = "{{if and " + which + " (not .Standard)}}";
  for (const char* kind : {"Go", "Cgo", "C", "CXX", "H", "S", "Syso", "Embed"})
    format += std::string("{{range .") + kind + "Files}}{{$.Dir}}/{{.}}\n{{end}}";
  return format + "{{with .Module}}{{.GoMod}}\n{{end}}{{end}}";
}

// What is no file is a message, which the build will repeat.
std::vector<Path> files_listed(const os::Captured& listed) {
  const auto lines = lines_of(listed.output);
  return existing({lines.begin(), lines.end()});
}

bool has_main_function(const Path& file) {
  const std::string text = os::read_file(file);
  const std::vector<Token> tokens = tokenize(text);
  const std::array<std::string_view, 3> start{"func", "main", "("};
  return std::search(tokens.begin(), tokens.end(), start.begin(), start.end()) != tokens.end();
}

// The N of a text that starts with 1.N.
std::optional<int> go_release(std::string_view version) {
  if (!version.starts_with("1.")) return std::nullopt;
  version.remove_prefix(2);
  return to_number<int>(version.substr(0, version.find_first_not_of("0123456789")));
}

std::optional<int> release_asked_by(const Path& manifest) {
  const std::string text = os::read_text(manifest);
  for (std::string_view line : lines_of(text)) {
    if (take_token(line) == "go") return go_release(take_token(line));
  }
  return std::nullopt;
}

// Go applies a module's `go` line to its packages, but not to files that are named on the command line.
Language under_go_line(Language language, const Path& manifest) {
  constexpr int kNewLoops = 22;  // from then on each turn of a loop has its own variables
  const auto asked = release_asked_by(manifest);
  if (!asked) return language;
  const Path go = fs::absolute(find_tool(language.compiler, language, "compiler").path);
  const std::string answer = try_tool(in_folder(manifest.parent_path(), {go, "version"})).output;
  const std::size_t at = answer.rfind(" go1.");
  const int installed = at == std::string::npos ? *asked : go_release(answer.substr(at + 3)).value_or(*asked);
  if (installed < kNewLoops && *asked >= kNewLoops) {
    throw UsageError(
        "{} asks for Go 1.{}, in which loops behave otherwise than in the installed 1.{}; install a newer "
        "Go, or "
        "lower the `go` line",
        os::shortest(manifest).string(), *asked, installed);
  }
  language.flags.insert(language.flags.begin(),
                        fmt::format("-gcflags=-lang=go1.{}", std::min(*asked, installed)));
  return language;
}

// A source in a module is built in its own folder, where `internal` packages and embedded files are found.
class ModuleBuild {
 public:
  ModuleBuild(const Language& language, const BuildRequest& request, Path manifest)
      : language_(language),
        request_(request),
        go_(find_tool(language.compiler, language, "compiler")),
        source_(fs::absolute(request.source).lexically_normal()),
        manifest_(std::move(manifest)) {}

  [[nodiscard]] Program build() const {
    const Words companions = find_companions();
    Words listing = companions;
    listing.insert(listing.begin(), {"-e", "-deps", "-f", list_format("true"), own_name()});
    std::vector<Path> inputs{request_.source, manifest_};
    for (const Path& file : files_listed(go("list", listing))) {
      if (file != source_ && !has(inputs, file)) inputs.push_back(file);
    }
    if (const auto workspace = find_above(source_, "go.work")) inputs.push_back(*workspace);
    Digest key = build_key(go_, language_, request_);
    for (const Path& file : inputs) key.add("reads", file.string());
    const cache::Entry entry = cache::obtain(key, [&](const Path& folder) {
      compile(companions, folder / "program");
      return inputs;
    });
    Program program = language_.run;
    program.command = {entry.folder / "program"};
    note_inputs(program, entry.inputs);
    return program;
  }

 private:
  [[nodiscard]] std::string own_name() const { return "./" + source_.filename().string(); }

  [[nodiscard]] os::Captured go(const std::string& verb, const Words& arguments) const {
    Words command{fs::absolute(go_.path), verb};
    append(command, language_.flags);
    append(command, arguments);
    return try_tool(in_folder(source_.parent_path(), command));
  }

  // The folder's other files of package main, but for other programs.
  [[nodiscard]] Words find_companions() const {
    const char* format = "{{if eq .Name \"main\"}}{{range .GoFiles}}{{$.Dir}}/{{.}}\n{{end}}{{end}}";
    Words names;
    for (const Path& file : files_listed(go("list", {"-e", "-f", format, "."}))) {
      if (file.filename() != source_.filename() && !has_main_function(file))
        names.push_back("./" + file.filename().string());
    }
    return names;
  }

  // A source may also be whole, beside the snippets that were pasted into it.
  void compile(const Words& companions, const Path& program) const {
    const Words alone{"-trimpath", "-o", program, own_name()};
    Words together = alone;
    append(together, companions);
    os::Captured result = go("build", together);
    if (!result.succeeded && !companions.empty()) {
      os::Captured second = go("build", alone);
      if (!contains(second.output, "undefined")) result = std::move(second);
    }
    if (!result.succeeded)
      throw CompileError(replace_all(result.output, "\n" + own_name(), "\n" + request_.source.string()));
    if (!os::is_executable(program))
      throw CompileError(request_.source.string() + " is no program; start it with `package main`\n");
  }

  const Language& language_;
  const BuildRequest& request_;
  Tool go_;
  Path source_;
  Path manifest_;
};

}  // namespace

Program build_go(const Language& language, const BuildRequest& request) {
  const std::string name = request.source.filename();
  const bool is_passed_over = !is_alphanumeric(name.front()) || name.ends_with("_test.go");
  const auto manifest = find_above(request.source, "go.mod");
  if (!manifest) return build_from_templates(language, request);
  const Language versioned = under_go_line(language, *manifest);
  return is_passed_over ? build_from_templates(versioned, request)
                        : ModuleBuild(versioned, request, *manifest).build();
}

std::vector<Path> go_imported_files(const Language& language, const BuildRequest& request) {
  const auto go = os::find_on_path(language.compiler);
  if (!go) return {};
  const std::string text = os::read_text(request.source);
  std::optional<os::Captured> listed;
  const auto list = [&] {
    const os::TempFolder folder(cache::scratch_root());
    os::write_file(folder.path() / "main.go", text);
    Words command{*go, "list", "-deps", "-f", list_format(".DepOnly")};
    append(command, language.flags);
    command.push_back(folder.path() / "main.go");
    listed = try_tool(command);
  };
  // A package can gain a file at any time, so only the answer "there are none" keeps.
  const Digest key = build_key(tool_at(*go), language, request).add("imports of", text);
  const std::string imports = cache::remember(key, [&] {
    list();
    return listed->succeeded && trim(listed->output).empty() ? "none" : "some";
  });
  if (imports == "none") return {};
  if (!listed) list();
  return files_listed(*listed);
}

}  // namespace stress
