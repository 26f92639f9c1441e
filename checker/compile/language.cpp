#include "compile/language.hpp"

#include "compile/builders.hpp"
#include "compile/start_failure.hpp"
#include "compile/tool.hpp"

namespace stress {
namespace {

constexpr std::array kTakeGraders{build_native, build_java, build_python};

// Not plain text, which on a Windows drive is marked executable like all else.
bool could_be_started(const Path& file) {
  const auto bytes = os::try_read_file(file);
  return !bytes || bytes->starts_with("#!") || has(*bytes, '\0');
}

UsageError unknown_language(const Path& source, const std::vector<Language>& rows) {
  const std::string file = source.string();
  const std::string extension = source.extension();
  const std::string bytes = os::read_file(source);
  if (bytes.starts_with("#!") || bytes.starts_with("\177ELF"))
    return UsageError("{} is not executable; run chmod +x {}", file, shell_join({file}));
  Words known;
  for (const Language& row : rows) {
    for (const Path& meant :
         {Path(source).replace_extension(lowercase(extension)), Path(source).replace_extension()}) {
      if (has(row.extensions, meant.extension().string()))
        return UsageError("{} has an unknown extension; rename it to {}", file, meant.string());
    }
    if (!row.extensions.empty()) known.push_back(row.extensions.front());
  }
  const std::string list = join(known, " ");
  const std::string name = extension.empty() ? "" : lowercase(extension.substr(1));
  if (name.empty() || name == "txt" || !std::all_of(name.begin(), name.end(), is_alphanumeric))
    return UsageError("{} is not named as a source file; give it its language's extension ({})", file, list);
  return UsageError(
      "no language has the extension of {0}; those built in have {1}. Add yours to stress.toml:\n"
      "  [language.{2}]\n"
      "  extensions = [\"{3}\"]\n"
      "  run = \"INTERPRETER {{source}}\"\n"
      "or, for a compiled one, in place of the last line:\n"
      "  compile = \"COMPILER -o {{program}} {{source}}\"\n"
      "  run = \"{{program}}\"",
      file, list, name, extension);
}

}  // namespace

Languages::Languages()
    : rows_{
          {.name = "cpp",
           .extensions = {".cpp", ".cc", ".cxx", ".c++", ".C"},
           .build = build_native,
           .compiler = "g++"},
          {.name = "c", .extensions = {".c"}, .build = build_native, .compiler = "gcc"},
          {.name = "python", .extensions = {".py", ".py3"}, .build = build_python, .interpreter = "python3"},
          {.name = "java", .extensions = {".java"}, .build = build_java, .compiler = "javac"},
          {.name = "rust",
           .extensions = {".rs"},
           .build = build_rust,
           .compiler = "rustc",
           // Left alone, rustc names the crate after the file, and refuses draw.variant.rs.
           .compile = shell_split("{compiler} --edition=2021 -O --cfg ONLINE_JUDGE --crate-name program "
                                  "--emit link,dep-info --out-dir {folder} {flags} {source}"),
           .run = {.command = {"{program}"}}},
          {.name = "go",
           .extensions = {".go"},
           .build = build_go,
           .compiler = "go",
           // Go reads meaning into names such as a_test.go and _a.go, so it gets a copy.
           .compile = shell_split("{compiler} build -trimpath {flags} -o {program} {copy}"),
           .run = {.command = {"{program}"},
                   .start_up = std::chrono::milliseconds(2),
                   .cannot_start = kGoCannotStart},
           .imported_files = go_imported_files},
          {.name = "kotlin",
           .extensions = {".kt"},
           .build = build_kotlin,
           .compiler = "kotlinc",
           .interpreter = "java",
           .compile = shell_split("{compiler} -include-runtime {flags} -d {program}.jar {source}"),
           .run = jvm_program("{interpreter}", {"-jar", "{program}.jar"})},
          {.name = "javascript",
           .extensions = {".js", ".mjs", ".cjs"},
           .build = build_javascript,
           .interpreter = "node",
           .compile = shell_split("{interpreter} {flags} --check {source}"),
           // As on the JVM, garbage may fill the heap, so the heap carries the limit.
           .run = {.command = shell_split("{interpreter} --stack-size={stack_kb} "
                                          "--max-old-space-size={memory_mb} {flags} {source}"),
                   .start_up = std::chrono::milliseconds(40),
                   .memory_overhead = 128 * kMegabyte,
                   .out_of_memory = "JavaScript heap out of memory",
                   .cannot_start = kNodeCannotStart}},
          {.name = "csharp", .extensions = {".cs"}, .build = build_csharp},
          {.name = "ruby", .extensions = {".rb"}, .build = build_ruby, .interpreter = "ruby"},
      } {}

Language& Languages::named(std::string_view name) {
  Words names;
  for (Language& row : rows_) {
    if (row.name == name) return row;
    names.push_back(row.name);
  }
  throw UsageError(
      "there is no language '{}'; the languages are {}, and a new one needs `extensions` and `run`{}", name,
      join(names, ", "), suggestion(name, names));
}

void Languages::claim(const std::string& name, const Words& extensions) {
  for (const std::string& extension : extensions) {
    if (extension.size() < 2 || Path("name" + extension).extension() != extension)
      throw UsageError("'{}' is not an extension; write one like \".hs\"", extension);
    for (Language& row : rows_) std::erase(row.extensions, extension);
  }
  if (std::none_of(rows_.begin(), rows_.end(), [&](const Language& row) { return row.name == name; }))
    rows_.push_back({.name = name, .build = build_from_templates});
  named(name).extensions = extensions;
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
    if (!request.grader.empty() && !has(kTakeGraders, language->build)) {
      throw UsageError("a grader needs the built-in C, C++, Java or Python; join {} to {} yourself",
                       request.grader.string(), source.string());
    }
    Language row = *language;
    append(row.flags, request.flags);
    Program program = row.build(row, request);
    program.source = source;
    program.language = language->name;
    return program;
  }
  if (os::is_executable(source) && could_be_started(source)) {
    Program program{.source = source, .command = {fs::absolute(source)}};
    note_inputs(program, {source});
    return program;
  }
  throw unknown_language(source, rows_);
}

}  // namespace stress
