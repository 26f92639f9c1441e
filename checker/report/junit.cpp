#include "report/junit.hpp"

#include <pugixml.hpp>
#include <sstream>

#include "problem/expected_verdicts.hpp"
#include "report/checks_text.hpp"
#include "report/text.hpp"
#include "report/visible.hpp"

namespace stress::junit {
namespace {

// XML 1.0 has no way to write control characters, or these two.
std::string writable(std::string_view text) {
  return replace_all(replace_all(visible(text, true), "\xEF\xBF\xBE", "\\ufffe"), "\xEF\xBF\xBF", "\\uffff");
}

class Suite {
 public:
  explicit Suite(const Result& result)
      : suite_(document_.append_child("testsuites").append_child("testsuite")) {
    suite_.append_attribute("name") = "stress";
    for (const char* count : {"tests", "failures", "errors", "skipped"}) suite_.append_attribute(count) = 0;
    suite_.append_attribute("time") = fmt::format("{:.3f}", seconds(result.elapsed)).c_str();
    if (const auto& fault = result.fault) {
      const std::string name =
          fault->program.empty() ? std::string(name_of(fault->blame)) : fault->program.string();
      mark(add("stress", name), "error", fault->message, fault);
    } else if (result.verdict() == Verdict::interrupted) {
      mark(add("stress", "interrupted"), "error", "stopped before every case was judged");
    }
    warnings_ = join(result.warnings, "\n");
  }

  pugi::xml_node add(const std::string& problem, const std::string& name) {
    count("tests");
    pugi::xml_node test = suite_.append_child("testcase");
    test.append_attribute("classname") = writable(problem.empty() ? "stress" : problem).c_str();
    test.append_attribute("name") = writable(name).c_str();
    return test;
  }

  // `kind` is failure, error or skipped.
  void mark(pugi::xml_node test, const std::string& kind, const std::string& message,
            const std::optional<Failure>& failure = {}) {
    count(kind == "skipped" ? kind : kind + "s");
    pugi::xml_node node = test.append_child(kind.c_str());
    node.append_attribute("message") = writable(message).c_str();
    if (!failure) return;
    node.append_attribute("type") = std::string(name_of(failure->reported())).c_str();
    node.text() = writable(text::failure(*failure, {}, {}) + failure->diagnosis).c_str();
  }

  // JUnit's `error` is its word for a test that gave no answer.
  void mark_undecided(pugi::xml_node test, const Failure& failure) {
    mark(test, "error", failure.doubts.front().question, failure);
  }

  std::string xml() {
    if (!warnings_.empty()) suite_.append_child("system-err").text() = writable(warnings_).c_str();
    std::ostringstream text;
    document_.save(text, "  ");
    return text.str();
  }

 private:
  void count(const std::string& what) {
    pugi::xml_attribute total = suite_.attribute(what.c_str());
    total = total.as_int() + 1;
  }

  pugi::xml_document document_;
  pugi::xml_node suite_;
  std::string warnings_;
};

}  // namespace

std::string result(const std::string& problem, const Result& result) {
  Suite suite(result);
  for (const SolutionResult& solution : result.solutions) {
    const pugi::xml_node test = suite.add(problem, solution.name);
    if (solution.verdict == Verdict::undecided) {
      suite.mark_undecided(test, *solution.failure);
    } else if (solution.failure) {
      suite.mark(test, "failure", solution.failure->message, solution.failure);
    } else if (solution.verdict != Verdict::pass) {
      suite.mark(test, "skipped", "the run ended early");
    }
  }
  return suite.xml();
}

std::string checks(const std::vector<Check>& checks, const Result& overall) {
  Suite suite(overall);
  for (const Check& check : checks) {
    const pugi::xml_node test =
        suite.add(check.problem, check.solution + (check.profile.empty() ? "" : " on " + check.profile));
    if (check.status == Check::Status::failed) {
      suite.mark(
          test, "failure",
          fmt::format("expected {}, got {}", expected_names(check.expected).front(), name_of(check.verdict)),
          check.failure);
    } else if (check.status == Check::Status::undecided) {
      suite.mark_undecided(test, *check.failure);
    } else if (check.status != Check::Status::ok) {
      suite.mark(
          test, "skipped",
          check.status == Check::Status::skipped ? text::why_skipped(check) : "nothing is expected of it");
    }
  }
  return suite.xml();
}

}  // namespace stress::junit
