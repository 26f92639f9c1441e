#include "compile/native/native_object.hpp"

#include <array>

#include "compile/hooks/tape_build.hpp"
#include "compile/hooks/tape_rewrite.hpp"
#include "compile/hooks/trace_rewrite.hpp"
#include "compile/includes.hpp"
#include "compile/native/native_errors.hpp"
#include "compile/native/precompiled_header.hpp"
#include "compile/native/testlib_text.hpp"
#include "compile/native/unused_headers.hpp"

namespace stress {
namespace {

// Compiles under one standard. Where a shortcut fails, the plain way decides whether the source is at fault.
class Compilation {
 public:
  Compilation(NativeCompiler compiler, const BuildRequest& request, Path object, bool may_share)
      : compiler_(std::move(compiler)),
        request_(request),
        object_(std::move(object)),
        may_share_(may_share),
        text_(os::read_text(request.source)) {}

  NativeObject compile() {
    result_.standard_flag = compiler_.standard_flag();
    if (request_.backwards) {
      translate(object_, backwards_compile_flags());
    } else if (request_.count_blocks) {
      translate(object_, {"-c", "-fsanitize-coverage=trace-pc"});
    } else if (request_.trace) {
      compile_traced();
    } else if (request_.tape) {
      compile_generator();
    } else if (!compiler_.includes("testlib.h") || request_.sanitize || request_.debug ||
               !works([&] { compile_rewritten(Shortcuts::taken); })) {
      translate_quickly(object_, "-c");
    }
    return std::move(result_);
  }

 private:
  enum class Shortcuts { taken, shunned };

  static bool works(const std::function<void()>& attempt) {
    try {
      attempt();
      return true;
    } catch (const CompileError&) {
      return false;
    }
  }

  void translate(const Path& output, Words flags, const Words& more = {}) {
    append(flags, more);
    result_.inputs = compiler_.translate(request_.source, output, flags);
  }

  // The header's folder, if it is ready. Otherwise it will be for the next build.
  std::optional<cache::Entry> find_or_order(const PrecompiledHeader& header) {
    auto ready = header.find();
    if (!ready) result_.speed_up_next_build = [header] { header.build(); };
    return ready;
  }

  // The tape's hooks need <random>, and the containers of C++23 need <ranges>.
  [[nodiscard]] Words skipping_flags() const {
    if (!request_.draft && !request_.tape) return {};
    return skip_unused_headers(text_ + (request_.tape ? " random" : "") +
                               (compiler_.standard() >= 23 ? " ranges" : ""));
  }

  void translate_quickly(const Path& output, const char* stage) {
    // A build that only observes has no use for a library that is optimized otherwise.
    const bool observes = request_.trace || request_.switches || (request_.sanitize && request_.draft);
    const auto opening = PrecompiledHeader::opening_of(text_, !observes);
    if (const auto ready = opening
                               ? find_or_order(PrecompiledHeader(compiler_.for_library(*opening), *opening))
                               : std::nullopt) {
      try {
        translate(output, {stage, "-include", ready->folder / PrecompiledHeader::kName, "-include",
                           ready->folder / PrecompiledHeader::kClosing});
        result_.inputs.insert(result_.inputs.end(), ready->inputs.begin(), ready->inputs.end());
        return;
      } catch (const CompileError& error) {
        // A damaged header, or a pragma that was read twice, could be the cause of any other.
        const bool is_own = !first_error_place(error.what(), request_.source).empty() &&
                            !contains(error.what(), "internal compiler error");
        if (is_own &&
            (request_.switches || PrecompiledHeader::opening_of(text_) == PrecompiledHeader::kBareOpening))
          throw;
      }
    } else if (const Words skips = skipping_flags(); !skips.empty()) {
      if (works([&] { translate(output, {stage}, skips); })) return;
    }
    translate(output, {stage});
  }

  void compile_traced() {
    const Path assembly = Path(object_).replace_extension(".s");
    translate_quickly(assembly, "-S");
    const TracedAssembly traced = number_trace_sites(os::read_file(assembly), traced_files(request_.source));
    os::write_file(assembly, traced.text);
    result_.trace_map = traced.map.text();
    run_tool({compiler_.tool().path, "-c", "-o", object_, assembly});
    fs::remove(assembly);
  }

  void compile_generator() {
    if (works([&] { compile_rewritten(Shortcuts::taken); })) return;
    translate(object_, generator_include_flags(), {"-fsyntax-only"});
    if (works([&] { compile_rewritten(Shortcuts::shunned); })) return;
    translate(object_, generator_include_flags(), {"-c"});
    result_.notes.push_back(request_.source.string() +
                            " does not compile with the hooks for <random> and testlib, so "
                            "it runs plain: its draws from them are neither shrunk nor steered");
  }

  std::string preprocess(const Path& output, Shortcuts shortcuts) {
    translate(output, request_.tape ? tape_preprocess_flags() : Words{"-E"},
              shortcuts == Shortcuts::taken ? skipping_flags() : Words());
    return os::read_file(output);
  }

  // testlib.h takes four times as long to optimize as to compile. A generator that has it stays unoptimized,
  // as what a steered seed prints depends on the calls that lead to each draw.
  void compile_rewritten(Shortcuts shortcuts) {
    const Path rewritten = Path(object_).replace_extension(compiler_.is_for_cpp() ? ".ii" : ".i");
    Rewritten code{preprocess(rewritten, shortcuts), true};
    if (request_.tape) code = add_tape_hooks(code.text);
    const bool is_unoptimized =
        code.has_testlib && (request_.tape || request_.draft) && !compiler_.has_own("-O");
    Words flags = request_.tape ? tape_compile_flags() : Words();
    if (is_unoptimized) flags.emplace_back("-O0");
    const bool takes_shortcuts = shortcuts == Shortcuts::taken;
    const auto shared = takes_shortcuts && is_unoptimized ? shared_testlib(code.text, flags) : std::nullopt;
    if (shared) {
      code.text = shared->text;
    } else if (takes_shortcuts &&
               (is_unoptimized || !request_.tape)) {  // an optimizer would inline a generator's calls
      if (const auto cut = cut_after_testlib(code.text)) code.text = cut->head + cut->rest;
    }
    os::write_file(rewritten, code.text);
    Words command = compiler_.command();
    append(command, flags);
    append(command, {"-c", "-o", object_, rewritten});
    const os::Captured compiled = try_tool(command);
    fs::remove(rewritten);
    if (!compiled.succeeded) throw CompileError(compiled.output);
    if (shared) result_.shared_part = shared->object;
    result_.is_draft = is_unoptimized && !request_.tape;
  }

  struct SharedTestlib {
    std::string text;  // of the program, which loads the declarations
    Path object;
  };

  // Only GCC can load a header into preprocessed text.
  std::optional<SharedTestlib> shared_testlib(std::string_view code, const Words& flags) {
    const auto cut = may_share_ ? cut_after_testlib(code, TestlibForm::declarations) : std::nullopt;
    if (!cut || cut->head_has_own_code || compiler_.is_clang()) return std::nullopt;
    const auto ready = find_or_order(PrecompiledHeader(
        compiler_, cut->head, cut_after_testlib(code, TestlibForm::definitions)->head, flags));
    if (!ready || !fs::exists(ready->folder / PrecompiledHeader::kDefinitions)) return std::nullopt;
    const Path header = ready->folder / PrecompiledHeader::kName;
    return SharedTestlib{fmt::format("#pragma GCC pch_preprocess \"{}.gch\"\n{}", header.string(), cut->rest),
                         ready->folder / PrecompiledHeader::kDefinitions};
  }

  NativeCompiler compiler_;
  const BuildRequest& request_;
  Path object_;
  bool may_share_;
  std::string text_;
  NativeObject result_;
};

// Each further try delays the report of a typo, and C++17 broke little: it brought names such as `size` and
// `byte` into std, and removed `register`; C++14 removed `gets`.
bool may_accept(int standard, std::string_view errors) {
  const auto is_there = [&](const char* sign) { return contains(errors, sign); };
  if (!missing_header(errors).empty()) return false;
  if (standard == 14) return std::ranges::any_of(std::array{"ambiguous", "ISO C++17", "gets"}, is_there);
  return standard != 11 || is_there("gets");
}

}  // namespace

NativeObject compile_native(const NativeCompiler& compiler, const BuildRequest& request, const Path& object,
                            bool may_share) {
  std::string errors;
  try {
    return Compilation(compiler, request, object, may_share).compile();
  } catch (const CompileError& error) {
    if (request.switches) throw;
    errors = error.what();
  }
  const std::string place = first_error_place(errors, request.source);
  for (const int standard : compiler.older_standards()) {
    if (!may_accept(standard, errors)) break;
    try {
      NativeObject built = Compilation(compiler.under(standard), request, object, may_share).compile();
      built.notes.push_back(fmt::format("{} does not compile as C++{}{}, so it was built as C++{}",
                                        request.source.string(), compiler.standard(),
                                        place.empty() ? "" : " (see " + place + ")", standard));
      return built;
    } catch (const CompileError& error) {
      // The standard that it was written for finds the mistake alone.
      if (count_errors(error.what()) < count_errors(errors)) errors = error.what();
    }
  }
  throw CompileError(explain_errors(errors, request.source, compiler.missing_library()));
}

std::vector<Path> traced_files(const Path& source) {
  std::vector<Path> files{source};
  for (const Path& header : quoted_headers(source)) files.push_back(header);
  return files;
}

}  // namespace stress
