#include "judge/compare/protocols.hpp"

#include <array>
#include <csignal>

namespace stress {
namespace {

using enum Ruling::Kind;

constexpr int kKattisAccepted = 42;
constexpr int kKattisRejected = 43;

// Two parts of one line that a runtime prints as it ends a program with the code 1 or 2. Other crashes end in
// a signal, or in a code that is no verdict.
constexpr auto kCrashSigns = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"Traceback (most recent call last)", ""},  // Python
    {"Exception in thread ", ""},               // the JVM
    {"Error: Could not find or load main class", ""},
    {"Error: Main method ", ""},
    {"Node.js v", ""},
    {"goroutine ", "]:"},          // Go
    {":in `", "': "},              // Ruby
    {":in '", "': "},              // from 3.4
    {"Unhandled Exception:", ""},  // Mono
    {"FATAL UNHANDLED EXCEPTION", ""},
    {"Error: ", " { kind: "},  // Rust, whose main passed on an error of the library
    {"Error: Os { code: ", ""},
    {"Error: TryFrom", "Error("},
    {"SUMMARY: ", "Sanitizer"},  // C and C++
});

// quitf(_pc(K), ...) exits with K, or with K + 50 in some builds, so only its message tells it apart.
std::optional<int> partial_score(const Run& run) {
  constexpr std::string_view kOpening = "partially correct (";
  const std::size_t at = run.errors.rfind(kOpening);
  if (at == std::string::npos) return std::nullopt;
  const std::string_view rest = std::string_view(run.errors).substr(at + kOpening.size());
  const auto score = to_number<int>(rest.substr(0, rest.find(')')));
  return score && (*score % 256 == run.code || (*score + 50) % 256 == run.code) ? score : std::nullopt;
}

Ruling testlib_ruling(const Run& run, std::string remark) {
  if (run.code != 0 && ends_in_exception(run)) return {broken, std::move(remark)};
  if (const auto score = partial_score(run))
    return {rejected, std::move(remark), static_cast<double>(*score)};
  switch (run.code) {
    case 0:
      return {accepted};
    case 1:  // wrong answer
    case 2:  // wrong format
    case 4:  // extra output
    case 8:  // early end of output
      return {rejected, std::move(remark)};
    case 7: {  // "points N ..."
      std::string_view words = remark;
      words.remove_prefix(contains(words, "points ") ? words.find("points ") : 0);
      take_token(words);
      const double points = to_number<double>(take_token(words)).value_or(0);
      return {rejected, std::move(remark), points};
    }
    default:
      return {broken, std::move(remark)};
  }
}

Ruling cms_ruling(const Run& run, std::string_view printed) {
  const auto score = to_number<double>(take_token(printed));
  if (run.code != 0) return {broken, run.errors};
  if (!score || !(*score >= 0 && *score <= 1))
    return {broken, "it must print a score from 0 to 1\n" + run.errors};
  return {*score == 1 ? accepted : rejected, fmt::format("score {} {}", *score, run.errors), *score};
}

// "check.py:7: assert a < b", from the last frame of a traceback.
std::string python_assertion(std::string_view traceback) {
  const auto lines = lines_of(traceback.substr(std::min(traceback.rfind("  File \""), traceback.size())));
  const auto place = split(lines.empty() ? "" : lines[0], '"');
  if (lines.size() < 2 || place.size() < 3) return "an assertion failed";
  std::string_view number = place[2].substr(place[2].find("line") + 4);
  return fmt::format("{}:{}: {}", Path(place[1]).filename().string(), split(take_token(number), ',').front(),
                     trim(lines[1]));
}

// What follows the name of the uncaught exception, if it is an AssertionError. Only a frame is indented, and
// Python prints the exception that ended the program last.
std::optional<std::string> uncaught_assertion(std::string_view errors) {
  for (const std::string_view name :
       {"\nAssertionError [ERR_ASSERTION]", "\" java.lang.AssertionError", "\nAssertionError"}) {
    const std::size_t at = errors.rfind(name);
    if (at == std::string_view::npos || contains(errors.substr(at), "\nTraceback (most")) continue;
    const std::string_view rest = errors.substr(at + name.size());
    const std::size_t frames = std::min(rest.find("\n\tat "), rest.find("\n    at "));
    if (rest.starts_with(": ")) return std::string(trim(rest.substr(0, frames).substr(1)));
    if (frames == std::string_view::npos) return python_assertion(errors.substr(0, at));
    return fmt::format("an assertion failed {}", trim(lines_of(rest.substr(frames + 1)).front()));
  }
  return std::nullopt;
}

// Go and Ruby have no assertions. A `panic` or a `raise` with a text takes their place.
std::optional<std::string> raised_text(const Run& run) {
  constexpr std::string_view kPanic = "panic: ";
  constexpr std::string_view kRaised = " (RuntimeError)";
  for (std::string_view line : lines_of(run.errors)) {
    if (run.code == 2 && line.starts_with(kPanic) && !contains(line, "runtime error: "))
      return std::string(line.substr(kPanic.size()));
    if (run.code == 1 && line.ends_with(kRaised) && contains(line, "': ")) {
      line.remove_suffix(kRaised.size());
      return std::string(trim(line.substr(line.find("':") + 2)));
    }
  }
  return std::nullopt;
}

}  // namespace

Words checker_arguments(CheckerProtocol protocol, const CasePaths& files, const Words& more) {
  Words arguments{files.input, files.output, files.answer};
  if (protocol == CheckerProtocol::cms) arguments = {files.input, files.answer, files.output};
  if (protocol == CheckerProtocol::kattis) arguments = {files.input, files.answer, files.feedback / ""};
  append(arguments, more);
  return arguments;
}

Words interactor_arguments(CheckerProtocol protocol, const CasePaths& files, const Words& more) {
  if (protocol == CheckerProtocol::kattis) return checker_arguments(protocol, files, more);
  return {files.input, files.output, files.answer};
}

Ruling read_ruling(CheckerProtocol protocol, const Run& run, std::string_view printed, const Path& feedback) {
  if (protocol == CheckerProtocol::assertions) {
    if (auto message = failed_assertion(run)) return {rejected, std::move(*message)};
    protocol = CheckerProtocol::testlib;
  }
  if (run.ending != Ending::exited) return {broken, run.errors};
  if (protocol == CheckerProtocol::cms) return cms_ruling(run, printed);
  if (protocol == CheckerProtocol::testlib) return testlib_ruling(run, run.errors + abridge(printed, 4096));
  if (run.code == kKattisAccepted) return {accepted};
  const std::string message = abridge(os::try_read_file(feedback / "judgemessage.txt").value_or(""), 4096);
  return {run.code == kKattisRejected ? rejected : broken, message + run.errors};
}

bool ends_in_exception(const Run& run) {
  for (const std::string_view line : lines_of(run.errors)) {
    for (const auto& [first, second] : kCrashSigns) {
      if (contains(line, first) && contains(line.substr(line.find(first)), second)) return true;
    }
  }
  return false;
}

std::optional<std::string> failed_assertion(const Run& run) {
  constexpr int kRustPanic = 101;
  if (run.ending == Ending::exited && ends_in_exception(run)) {
    if (auto text = raised_text(run)) return text;
    if (run.code == 1) return uncaught_assertion(run.errors);
  }
  const bool aborted = run.ending == Ending::signalled && run.code == SIGABRT;
  const bool panicked = run.ending == Ending::exited && run.code == kRustPanic;
  for (const std::string_view line : lines_of(run.errors)) {
    // "PROGRAM: FILE:LINE: FUNCTION: Assertion `...' failed." The libraries' own checks find the checker's
    // bugs.
    if (aborted && contains(line, ": Assertion `") && !contains(line, "malloc.c:"))
      return std::string(line.substr(line.find(": ") + 2));
    if (panicked && (line.starts_with("assertion ") || contains(line, "panicked at 'assertion ")))
      return std::string(trim(run.errors.substr(0, run.errors.find("\nnote: run with"))));
  }
  return std::nullopt;
}

void enable_assertions(Program& program) {
  if (program.language != "java" && program.language != "kotlin") return;
  const auto enable = [](Words& command) {
    if (Path(command.front()).filename() == "java") command.insert(command.begin() + 1, "-ea");
  };
  enable(program.command);
  for (Server& server : program.servers) enable(server.command);
}

std::optional<std::string> refusal_in(std::string_view printed) {
  const auto lines = lines_of(trim(printed));
  if (lines.empty()) return std::nullopt;
  for (std::string_view line : {lines.front(), lines.back()}) {
    const std::string_view token = take_token(line);
    const std::string word = lowercase(token.substr(0, token.find_first_of(":!,")));
    if (word == "wa" || word.starts_with("wrong") || word == "incorrect") return std::string(token);
  }
  return std::nullopt;
}

Ruling::Kind read_validation(const Run& run) {
  if (run.ending == Ending::exited) return run.code == 0 || run.code == kKattisAccepted ? accepted : rejected;
  return run.ending == Ending::signalled && run.code == SIGABRT ? rejected : broken;
}

}  // namespace stress
