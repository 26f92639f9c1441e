#include "compile/native/including_grader.hpp"

#include <cstdint>
#include <map>

#include "compile/includes.hpp"
#include "compile/lexer.hpp"
#include "compile/native/native_compiler.hpp"
#include "util/error.hpp"

namespace stress {
namespace {

// How many of the names that the grader uses are defined by both the file and the source.
std::ptrdiff_t count_shared_names(const Path& file, const BuildRequest& request) {
  const std::set<std::string> ours = defined_names(os::read_file(request.source));
  const std::string grader = os::read_file(request.grader);
  const std::vector<Token> tokens = tokenize(grader);
  return std::ranges::count_if(defined_names(os::read_file(file)), [&](const std::string& name) {
    return ours.contains(name) && has(tokens, std::string_view(name));
  });
}

// Drops the files whose #include is under a condition that does not hold.
void keep_included(std::set<Path>& files, const NativeCompiler& compiler, const Path& grader) {
  if (files.empty()) return;
  Words command = compiler.command();
  append(command, compiler.search_flags());
  append(command, {"-w", "-M", "-MG", "-MT", "program", as_argument(grader)});
  const os::Captured rule = try_tool(command);
  if (!rule.succeeded) return;
  const std::vector<Path> included = parse_dependencies(rule.output);
  std::erase_if(files, [&](const Path& file) {
    return std::ranges::none_of(included, [&](const Path& listed) {
      std::error_code absent;  // a missing one is listed as it is spelt
      return fs::exists(file, absent) ? fs::equivalent(file, listed, absent)
                                      : file.filename() == listed.filename();
    });
  });
}

// The included files that stand for a solution: the problem's programs, or else the source that is most like
// ours, or else those that are missing. Any other is a part of the grader.
std::set<Path> included_solutions(const Language& language, const BuildRequest& request) {
  std::error_code absent;
  const auto is_program = [&](const Path& file) {
    const auto is_it = [&](const Path& program) { return fs::equivalent(file, program, absent); };
    return is_it(request.source) || std::ranges::any_of(request.graded, is_it);
  };
  std::set<Path> files = quoted_headers(fs::absolute(request.grader));
  std::erase_if(files, [&](const Path& file) {
    return !is_program(file) && !has(language.extensions, file.extension().string());
  });
  keep_included(files, NativeCompiler(language, request), request.grader);
  std::map<std::ptrdiff_t, std::set<Path>> by_likeness{{0, {}}};
  for (const Path& file : files) {
    if (is_program(file)) {
      by_likeness[PTRDIFF_MAX].insert(file);
    } else if (!fs::is_regular_file(file, absent)) {
      by_likeness[0].insert(file);
    } else if (const auto shared = count_shared_names(file, request); shared > 0) {
      by_likeness[shared].insert(file);
    }
  }
  return by_likeness.rbegin()->second;
}

std::string include_line(const Path& file) {
  if (file.native().find_first_of("\"\n") != std::string::npos)
    throw UsageError("no grader can include {}; take the quotation mark or line break out of its path",
                     file.string());
  return fmt::format("#include \"{}\"", file.string());
}

// Copies of the grader and of the headers through which it includes the solutions, with the source in their
// place.
class GraderCopies {
 public:
  GraderCopies(const BuildRequest& request, std::set<Path> solutions)
      : source_(fs::canonical(request.source)), solutions_(std::move(solutions)) {
    copy(request.grader);
  }

  [[nodiscard]] Path store() const {
    Digest key = Digest().add("copies of", "a grader");
    for (const auto& [name, text] : texts_) key.add(name, text);
    const cache::Entry entry = cache::obtain(key, [&](const Path& folder) {
      for (const auto& [name, text] : texts_) os::write_file(folder / name, text);
      return std::vector<Path>();
    });
    return entry.folder / name_of_copy(0);
  }

 private:
  [[nodiscard]] std::string name_of_copy(std::size_t place) const {
    return fmt::format("grader-{}{}", place, originals_[place].extension().string());
  }

  std::string copy(const Path& file) {
    const auto place = static_cast<std::size_t>(std::ranges::find(originals_, file) - originals_.begin());
    if (place < originals_.size()) return name_of_copy(place);
    originals_.push_back(file);
    std::string text = "#line 1 \"";
    for (const char c : file.native()) text += fmt::format("\\{:03o}", static_cast<unsigned char>(c));
    text += "\"\n";
    const std::string original = os::read_text(file);
    for (const std::string_view line : lines_of(original)) text += redirected(line, file) + "\n";
    texts_[name_of_copy(place)] = text;
    return name_of_copy(place);
  }

  std::string redirected(std::string_view line, const Path& includer) {
    const std::string_view name = included_by(line);
    if (name.empty() || name.data()[-1] != '"') return std::string(line);
    const std::string rest(name.end() + 1, line.end());
    std::error_code absent;
    const Path file = fs::weakly_canonical(fs::absolute(includer).parent_path() / name, absent);
    if (solutions_.contains(file)) return include_line(source_) + rest;
    if (!fs::is_regular_file(file, absent)) return std::string(line);
    const auto is_solution = [&](const Path& header) { return solutions_.contains(header); };
    return include_line(std::ranges::any_of(quoted_headers(file), is_solution) ? Path(copy(file)) : file) +
           rest;
  }

  Path source_;
  std::set<Path> solutions_;
  std::vector<Path> originals_;
  std::map<std::string, std::string> texts_;  // by the copies' names
};

}  // namespace

std::optional<Path> grader_including_source(const Language& language, const BuildRequest& request) {
  if (request.grader.empty()) return std::nullopt;
  const std::set<Path> solutions = included_solutions(language, request);
  if (solutions.empty()) return std::nullopt;
  if (solutions == std::set{fs::canonical(request.source)}) return request.grader;
  return GraderCopies(request, solutions).store();
}

std::set<std::string> defined_names(std::string_view source) {
  std::set<std::string> names;
  std::string_view previous;
  std::string_view declared;
  bool opens_namespace = false;
  int depth = 0;
  for (const Token& token : tokenize(source)) {
    if (token.kind == Token::Kind::comment || token.kind == Token::Kind::directive) continue;
    if (depth == 0) {
      opens_namespace = opens_namespace || token == "namespace" || previous == "extern";
      if (previous == "struct" || previous == "class") declared = token.text;
      if (token == "(" && previous != ")") declared = previous;
      if (token == "(") opens_namespace = false;
      if (token == "{" && !declared.empty()) names.emplace(declared);
    }
    if (token == "(" || (token == "{" && !opens_namespace)) ++depth;
    if (depth > 0 && (token == ")" || token == "}")) --depth;
    if (token == "{" || token == ";") {
      declared = {};
      opens_namespace = false;
    }
    previous = token.text;
  }
  return names;
}

}  // namespace stress
