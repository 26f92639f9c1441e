#pragma once

#include "engine/engine.hpp"
#include "problem/settings.hpp"

// How checkers, interactors and validators are called, and how their answers are read.
namespace stress {

// The files of one case, by paths that a child process can open.
struct CasePaths {
  std::string input;
  std::string output;
  std::string answer;
  Path feedback;  // a folder
};

struct Ruling {
  enum class Kind { accepted, rejected, broken };
  Kind kind = Kind::broken;
  std::string remark;
  double points = 0;  // for a rejection that grants some
};

// `more` are the user's --checker-args.
Words checker_arguments(CheckerProtocol protocol, const CasePaths& files, const Words& more);
Words interactor_arguments(CheckerProtocol protocol, const CasePaths& files, const Words& more);

// `printed` is the program's stdout.
Ruling read_ruling(CheckerProtocol protocol, const Run& run, std::string_view printed, const Path& feedback);

// An uncaught exception exits with 1, or in Go with 2, which in testlib's protocol would mean a wrong answer.
bool ends_in_exception(const Run& run);

// What the assertion that ended the run says, if one did.
std::optional<std::string> failed_assertion(const Run& run);

// A JVM skips assertions unless it is told otherwise.
void enable_assertions(Program& program);

// The word with which a home-made checker says no, such as WA, if its first or last line starts with one.
std::optional<std::string> refusal_in(std::string_view printed);

// testlib's validators accept with 0 and Kattis's with 42. Any other exit, or an abort, is a refusal.
Ruling::Kind read_validation(const Run& run);

}  // namespace stress
