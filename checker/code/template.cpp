#include "code/template.hpp"

namespace stress::code {
namespace {

// With a blank line after it, unless it is empty.
std::string paragraph(std::string_view text, std::string_view gap = "\n\n") {
  return trim(text).empty() ? "" : std::string(trim(text)).append(gap);
}

// Without those that the template has.
std::string new_lines(std::string_view lines, std::string_view known) {
  std::string missing;
  for (const std::string_view line : lines_of(lines)) {
    if (!has(lines_of(known), line)) missing.append(line).push_back('\n');
  }
  return missing;
}

bool starts_main(std::string_view line) {
  const std::string_view type = take_token(line);
  return has(Words{"int", "signed", "int32_t", "auto"}, type) &&
         (trim(line).starts_with("main(") || trim(line).starts_with("main ("));
}

}  // namespace

Template::Template(std::string_view text, Syntax syntax) : syntax_(syntax) {
  syntax == Syntax::cpp ? read_cpp(text) : read_python(text);
}

void Template::read_cpp(std::string_view text) {
  enum { before, inside, after } place = before;
  std::ptrdiff_t depth = 0;
  for (const std::string_view line : lines_of(text)) {
    std::string_view rest = line;
    const std::string_view first = take_token(rest);
    if (first == "#define") macros_.emplace_back(take_token(rest = rest.substr(0, rest.find('('))));
    if (place == before && starts_main(line)) {
      place = inside;
      main_type_ = std::string(first) + " ";
    } else if (place != inside) {
      (place == before ? before_ : after_).append(line).push_back('\n');
      continue;
    }
    const std::string_view code = line.substr(0, line.find("//"));
    const bool only_sets_up = (contains(code, "sync_with_stdio") || contains(code, "tie(")) &&
                              code.find_first_of("{}") == code.npos && !contains(code, ">>");
    if (only_sets_up || first.starts_with("//")) main_start_.append(line).push_back('\n');
    depth += std::ranges::count(code, '{') - std::ranges::count(code, '}');
    if (depth == 0 && contains(code, "}")) place = after;
  }
}

// A statement at the top level is dropped, with its block, if it loops or may read.
void Template::read_python(std::string_view text) {
  bool keeps = true;
  for (const std::string_view line : lines_of(text)) {
    std::string_view rest = line;
    const std::string_view first = take_token(rest);
    const bool goes_on = line.empty() || is_space(line[0]) ||
                         has(Words{"else:", "elif", "except", "except:", "finally:", ")", "]", "}"}, first);
    const bool defines = has(Words{"def", "class", "lambda"}, first) || first.starts_with('#') ||
                         first.starts_with('@') || contains(line, "lambda");
    if (!goes_on)
      keeps = defines ||
              !(first == "for" || first == "while" || contains(line, "()") || contains(line, "__main__"));
    if (keeps) before_.append(line).push_back('\n');
  }
}

std::string Template::around(const Draft& draft) const {
  if (syntax_ == Syntax::python) {
    const std::string imports = new_lines(draft.imports, before_);
    const bool functions_follow = draft.definitions.starts_with("def ");
    return paragraph(before_, "\n\n\n") + paragraph(imports, functions_follow ? "\n\n\n" : "\n\n") +
           draft.definitions + draft.body;
  }
  // Where `int` is a macro, main needs another word for it.
  const std::string parameters = !draft.takes_arguments ? ""
                                 : has(macros_, "int")  ? "signed argc, char* argv[]"
                                                        : "int argc, char* argv[]";
  return paragraph(new_lines(draft.imports, before_) + before_, before_.empty() ? "\n" : "\n\n") +
         (contains(before_, "using namespace std;") ? "" : "using namespace std;\n\n") + draft.definitions +
         fmt::format("{}main({}) {{\n{}{}}}\n{}", main_type_, parameters, main_start_, draft.body, after_);
}

}  // namespace stress::code
