#include "compile/language.hpp"

#include "compile/builders.hpp"
#include "compile/tool.hpp"

namespace stress {

Languages::Languages()
    : rows_{
          {.name = "cpp",
           .extensions = {".cpp", ".cc", ".cxx", ".c++", ".C"},
           .build = build_native,
           .compiler = "g++"},
          {.name = "c", .extensions = {".c"}, .build = build_native, .compiler = "gcc"},
          {.name = "python", .extensions = {".py"}, .build = build_python, .interpreter = "python3"},
          {.name = "java", .extensions = {".java"}, .build = build_java, .compiler = "javac"},
      } {}

Language& Languages::named(std::string_view name) {
  Words names;
  for (Language& row : rows_) {
    if (row.name == name) return row;
    names.push_back(row.name);
  }
  throw UsageError("there is no language '{}'; the languages are {}", name, join(names, ", "));
}

const Language* Languages::of(const Path& source) const {
  for (const Language& row : rows_) {
    if (has(row.extensions, source.extension().string())) return &row;
  }
  return nullptr;
}

Program Languages::build(const BuildRequest& request) const {
  const Path& source = request.source;
  if (const Language* language = of(source)) {
    os::read_text(source);  // names an unreadable file or a wrong encoding better than a compiler does
    Program program = language->build(*language, request);
    program.source = source;
    program.language = language->name;
    return program;
  }
  if (os::is_executable(source)) {
    return {.source = source, .command = {fs::absolute(source)}, .fingerprint = fingerprint_of({source})};
  }
  Words extensions;
  for (const Language& row : rows_) extensions.push_back(row.extensions.front());
  throw UsageError("{} is neither a source file ({}) nor executable; rename it or run chmod +x on it",
                   source.string(), join(extensions, " "));
}

}  // namespace stress
