#include "compile/native/precompiled_header.hpp"

#include <fmt/core.h>

#include "compile/lexer.hpp"

namespace stress {
namespace {

const Words kRepeatableDirectives{"#pragmaGCCoptimize",
                                  "#pragmaGCCtarget",
                                  "#pragmacomment",
                                  "#pragmawarning",
                                  "#pragmaGCCdiagnosticignored",
                                  "#define_GLIBCXX_DEBUG",
                                  "#define_GLIBCXX_ASSERTIONS",
                                  "#define_CRT_",
                                  "#define_USE_MATH_DEFINES",
                                  "#defineNDEBUG",
                                  "#else",
                                  "#endif"};

// `directive` has no spaces. No header defines a name of capitals alone that people test, as they do LOCAL.
bool is_repeatable(std::string_view directive) {
  if (contains(directive, "/*") || directive.ends_with('\\')) return false;
  if (directive.starts_with("#ifdef") || directive.starts_with("#ifndef"))
    return !contains(directive, "def_") && !contains(directive, "NDEBUG");
  return std::ranges::any_of(kRepeatableDirectives,
                             [&](const std::string& start) { return directive.starts_with(start); });
}

// Before version 14, g++ acts on its pragmas after preprocessing, so a source never sees the macros that they
// define. A precompiled header would hand them on. pop_options takes back those of `target`, but not these.
std::string for_optimization_macros(std::string_view pragma) {
  std::string lines;
  for (const char* name : {"OPTIMIZE", "OPTIMIZE_SIZE", "NO_INLINE", "FAST_MATH", "FINITE_MATH_ONLY",
                           "ASSOCIATIVE_MATH", "RECIPROCAL_MATH", "ROUNDING_MATH", "NO_MATH_ERRNO",
                           "NO_SIGNED_ZEROS", "NO_TRAPPING_MATH", "SUPPORT_SNAN"})
    lines += fmt::format("#pragma {}(\"__{}__\")\n", pragma, name);
  return lines;
}

}  // namespace

PrecompiledHeader::PrecompiledHeader(NativeCompiler compiler, std::string text)
    : PrecompiledHeader(std::move(compiler), std::move(text), "", {}) {}

PrecompiledHeader::PrecompiledHeader(NativeCompiler compiler, std::string text, std::string definitions,
                                     Words flags)
    : compiler_(std::move(compiler)),
      text_(std::move(text)),
      definitions_(std::move(definitions)),
      flags_(std::move(flags)) {
  const bool is_preprocessed = !definitions_.empty();
  if (is_preprocessed) flags_.emplace_back("-fpreprocessed");
  if (!is_preprocessed && contains(text_, "pragma")) {
    text_ = for_optimization_macros("push_macro") + "#pragma GCC push_options\n" + text_ +
            "#pragma GCC pop_options\n";
    closing_ = for_optimization_macros("pop_macro");
  }
  key_.add("precompiled by", compiler_.tool().identity)
      .add("text", text_)
      .add("closing", closing_)
      .add("definitions", definitions_)
      .add("flags", shell_join(flags_));
  for (const std::string& word : compiler_.command()) {
    if (is_preprocessed && word.starts_with("-I")) continue;
    key_.add("word", word);
    // A relative include folder may hold another bits/stdc++.h.
    if (!is_preprocessed && (word.starts_with("-I") || word.starts_with("-i")) && !word.starts_with("-I/"))
      key_.add("folder", fs::current_path().string());
  }
}

std::optional<std::string> PrecompiledHeader::opening_of(std::string_view source, bool with_pragmas) {
  std::string opening;
  int open_conditions = 0;
  for (const Token& token : tokenize(source)) {
    if (token.kind == Token::Kind::comment && !trim(token.text).ends_with('\\')) continue;
    std::string line(token.text);
    std::erase_if(line, is_space);
    if (line.starts_with("#include<bits/stdc++.h>") && open_conditions == 0)
      return opening.append(kBareOpening);
    if (!is_repeatable(line)) break;
    open_conditions += line.starts_with("#if") ? 1 : line.starts_with("#endif") ? -1 : 0;
    if (with_pragmas || !line.starts_with("#pragma"))
      opening.append(trim(token.text.substr(0, token.text.find("//")))).push_back('\n');
  }
  return std::nullopt;
}

void PrecompiledHeader::build() const {
  cache::prepare(key_, [&](const Path& folder) {
    const auto translate = [&](const std::string& text, const char* language, const Path& output) {
      const Path source = folder / kName;
      os::write_file(source, text);
      Words flags = flags_;
      append(flags, {"-c", "-x", language});
      std::vector<Path> inputs = compiler_.translate(source, output, flags);
      std::erase(inputs, source);
      return inputs;
    };
    const auto header = [&] {
      return translate(text_, "c++-header", folder / (kName + std::string(".gch")));
    };
    os::write_file(folder / kClosing, closing_);
    if (definitions_.empty()) return header();
    try {
      header();
      translate(definitions_, "c++", folder / kDefinitions);
    } catch (const CompileError&) {  // a version that does not split: the entry says so by lacking the object
    }
    return std::vector<Path>();
  });
}

}  // namespace stress
