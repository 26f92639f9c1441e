#include "compile/native/windows_formats.hpp"

#include "compile/tool.hpp"

namespace stress {

Words link_flags_for_windows_formats(const std::vector<Path>& inputs, const Words& flags) {
  std::string text = join(flags, " ");
  for (const Path& file : inputs) {
    if (&file == &inputs.front() || !is_installed(file)) text += os::try_read_file(file).value_or("");
  }
  if (!contains(text, "I64") && !contains(text, "I32")) return {};
  std::string wraps = "-Wl";
  for (const char* v : {"", "v"}) {
    for (const char* kind : {"", "f", "s", "sn"})
      wraps += fmt::format(",--wrap={0}{1}printf,--wrap=__{0}{1}printf_chk", v, kind);
    for (const char* kind : {"", "f", "s"})
      wraps +=
          fmt::format(",--wrap={0}{1}scanf,--wrap=__isoc99_{0}{1}scanf,--wrap=__isoc23_{0}{1}scanf", v, kind);
  }
  return {wraps, "-Wl,--whole-archive", cache::runtime_folder() / "formats.a", "-Wl,--no-whole-archive"};
}

}  // namespace stress
