#include "compile/builders.hpp"
#include "compile/tool.hpp"
#include "os/environment.hpp"
#include "os/temp_folder.hpp"

namespace stress {
namespace {

// For `go list`: one line for each file of each imported package outside the standard library.
std::string list_format() {
  std::string format = "{{if and .DepOnly (not .Standard)}}";
  for (const char* kind : {"Go", "Cgo", "C", "CXX", "H", "S", "Syso", "Embed"})
    format += std::string("{{range .") + kind + "Files}}{{$.Dir}}/{{.}}\n{{end}}";
  return format + "{{with .Module}}{{.GoMod}}\n{{end}}{{end}}";
}

}  // namespace

std::vector<Path> go_imported_files(const Language& language, const BuildRequest& request) {
  const auto go = os::find_on_path(language.compiler);
  if (!go) return {};
  const std::string text = os::read_text(request.source);
  std::optional<os::Captured> listed;
  const auto list = [&] {
    const os::TempFolder folder(cache::scratch_root());
    os::write_file(folder.path() / "main.go", text);
    Words command{*go, "list", "-deps", "-f", list_format()};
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
  std::vector<Path> files;
  for (const Path file : lines_of(listed->output)) {
    std::error_code message;  // the build will repeat it
    if (fs::is_regular_file(file, message)) files.push_back(file);
  }
  return files;
}

}  // namespace stress
