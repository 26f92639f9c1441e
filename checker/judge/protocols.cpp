#include "judge/protocols.hpp"

#include <csignal>

namespace stress {
namespace {

using enum Ruling::Kind;

constexpr int kKattisAccepted = 42;
constexpr int kKattisRejected = 43;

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
  if (const auto score = partial_score(run))
    return {rejected, std::move(remark), static_cast<double>(*score)};
  switch (run.code) {
    case 0:
      return {accepted};
    case 1:  // wrong answer
    case 2:  // wrong format
    case 4:  // extra output
    case 8:  // early end of output
      return {ends_in_exception(run) ? broken : rejected, std::move(remark)};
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
  if (run.ending != Ending::exited) return {broken, run.errors};
  if (protocol == CheckerProtocol::cms) return cms_ruling(run, printed);
  if (protocol == CheckerProtocol::testlib) return testlib_ruling(run, run.errors + abridge(printed, 4096));
  if (run.code == kKattisAccepted) return {accepted};
  const std::string message = abridge(os::try_read_file(feedback / "judgemessage.txt").value_or(""), 4096);
  return {run.code == kKattisRejected ? rejected : broken, message + run.errors};
}

bool ends_in_exception(const Run& run) {
  return contains(run.errors, "Traceback (most recent call last)") ||
         contains(run.errors, "Exception in thread ") || contains(run.errors, "\nNode.js v");
}

Ruling::Kind read_validation(const Run& run) {
  if (run.ending == Ending::exited) return run.code == 0 || run.code == kKattisAccepted ? accepted : rejected;
  return run.ending == Ending::signalled && run.code == SIGABRT ? rejected : broken;
}

}  // namespace stress
