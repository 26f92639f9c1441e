#include "report/text.hpp"

#include <cmath>

#include "report/excerpt.hpp"
#include "report/layout.hpp"
#include "report/reach_text.hpp"
#include "report/tree_drawing.hpp"
#include "report/visible.hpp"

namespace stress::text {
namespace {

std::string shout(std::string text) {
  for (char& c : text) c = static_cast<char>(std::toupper(c));
  return text;
}

std::string section(std::string_view title, const std::string& body, const Style& style) {
  return fmt::format("\n{}\n{}", style.strong(title), body);
}

// Compilers and tracebacks say the most in long lines, so these are not cut to the terminal.
std::string messages(std::string_view text, const Style& style) {
  return excerpt(replace_all(text, "\t", "    "), {style.colour, 400}, 42);
}

std::string provenance(const Case& on) {
  Words facts;
  if (on.origin == Origin::replayed) facts.emplace_back("a saved failure");
  if (on.origin == Origin::stored)
    facts.push_back(on.file.empty() ? "standard input" : visible(on.file.string()));
  if (on.origin == Origin::steered)
    facts.push_back(on.seed || on.generated_by.empty() ? "steered" : on.generated_by);
  if (on.seed) facts.push_back("seed " + on.seed->text());
  if (on.seed && !on.generated_by.empty()) facts.back() += fmt::format(" ({})", visible(on.generated_by));
  if (on.original_input) facts.push_back("shrunk from " + format_size(on.original_input->size()));
  return join(facts, ", ");
}

std::string outputs(const Failure& failure, const Comparison& rules, const Style& style) {
  const bool finished = failure.verdict == Verdict::wrong_answer || failure.verdict == Verdict::error;
  if (finished && failure.expected && failure.actual) {
    if (const auto difference = compare(*failure.expected, *failure.actual, rules)) {
      return "\n" + side_by_side(*failure.expected, *failure.actual, *difference, style);
    }
  }
  std::string text;
  if (failure.expected) text += section("expected", excerpt(*failure.expected, style, 9), style);
  if (failure.actual && (finished || !failure.actual->empty()))
    text += section("actual", excerpt(*failure.actual, style, 9), style);
  return text;
}

std::string engines(const Result& result) {
  Words parts;
  Duration total = result.drawing;
  const EngineUse* slowest = nullptr;
  for (const EngineUse& use : result.engines) {
    parts.push_back(fmt::format("{} on {}", visible(use.role), use.engine));
    total += use.time;
    if (slowest == nullptr || use.time > slowest->time) slowest = &use;
  }
  if (slowest == nullptr || total.count() == 0) return "";
  return fmt::format(
      "{}\n{} took the most time ({}%)", join(parts, ", "),
      result.drawing > slowest->time ? "drawing the inputs" : visible(slowest->program.string()),
      100 * std::max(slowest->time, result.drawing).count() / total.count());
}

std::string generated_sizes(const Result& result) {
  if (!result.inputs.are_the_generators || result.cases == 0) return "";
  const Path& statement = result.inputs.unused_statement;
  return fmt::format("the largest input was {}{}\n", format_size(result.reach.largest_input),
                     statement.empty() ? ""
                                       : fmt::format("; {} adds inputs of full size",
                                                     visible(shell_join({"--statement", statement}))));
}

std::string painted(Verdict verdict, const std::string& text, const Style& style) {
  if (verdict == Verdict::pass) return style.good(text);
  return verdict == Verdict::interrupted || verdict == Verdict::undecided ? style.caution(text)
                                                                          : style.bad(text);
}

std::string heading(const Failure& failure, const Style& style) {
  const std::string message = visible(failure.message, true);
  if (failure.reported() == Verdict::error) return fmt::format("{} {}\n", style.bad("error:"), message);
  std::string text = verdict_line(failure, style);
  if (!failure.doubts.empty())
    text += fmt::format("\n{}  ", style.strong("suspected " + spoken(failure.verdict)));
  return text + message + "\n";
}

}  // namespace

std::string spoken(Verdict verdict) { return replace_all(name_of(verdict), "_", " "); }

std::string verdict_line(const Failure& failure, const Style& style) {
  const Verdict verdict = failure.reported();
  std::string text = fmt::format("{}  {}\n", painted(verdict, shout(spoken(verdict)), style),
                                 visible(failure.program.string()));
  for (const Doubt& doubt : failure.doubts) text += visible(doubt.question, true) + "\n";
  return text;
}

std::string failure(const Failure& failure, const Comparison& rules, const Style& style) {
  std::string text = heading(failure, style);
  if (failure.flaky) text += style.caution("flaky:") + " other runs on this same input passed\n";
  if (failure.on.input) {
    text += fmt::format("\n{}  {}\n{}", style.strong("input"), style.faint(provenance(failure.on)),
                        excerpt(*failure.on.input, style));
    if (const std::string tree = draw_tree(*failure.on.input); !tree.empty()) text += "\n" + tree;
    const bool is_edited = failure.on.original_input || failure.on.origin == Origin::steered;
    if (is_edited && !failure.validated && !failure.on.made_up)
      text +=
          style.faint("no validator has seen this input: check it against the problem's constraints") + "\n";
  } else if (failure.on.seed) {
    text += provenance(failure.on) + "\n";
  }
  if (!failure.transcript.empty())
    text += section("transcript (> the solution, < the interactor)", excerpt(failure.transcript, style, 30),
                    style);
  text += outputs(failure, rules, style);
  if (!failure.errors.empty()) {
    const bool ran = failure.on.input || failure.on.seed;
    text += ran ? section("stderr", messages(failure.errors, style), style) : messages(failure.errors, style);
  }
  if (!failure.repro.empty()) text += "\n";
  if (!failure.folder.empty())
    text += fmt::format("{}   {}\n", style.strong("saved in"), visible(failure.folder.string()));
  if (!failure.input_printer.empty())
    text += fmt::format("{}  {} prints this input\n", style.strong("as a hack"),
                        visible(failure.input_printer.string()));
  if (!failure.repro.empty())
    text += fmt::format("{}  {}\n", style.strong("reproduce"), visible(failure.repro));
  for (const Doubt& doubt : failure.doubts)
    text += fmt::format("{}  {}\n", style.strong("to settle"), visible(doubt.remedy));
  return text;
}

std::string diagnosis(std::string_view diagnosis, const Style& style) {
  return style.caution("diagnosis") + "\n" + messages(diagnosis, style);
}

std::string summary(const Result& result, const Style& style) {
  std::string text;
  if (result.solutions.size() > 1) {
    std::vector<Words> rows{{"solution", "verdict"}};
    for (const SolutionResult& solution : result.solutions) {
      rows.push_back({visible(solution.name), painted(solution.verdict, spoken(solution.verdict), style)});
    }
    text += table(rows, style) + "\n";
  }
  std::string counts = fmt::format("{} ({} distinct) in {}", format_count(result.cases, "case"),
                                   format_count(result.distinct), format_duration(result.elapsed));
  if (result.cases >= 100) {
    counts +=
        fmt::format(", {} a second",
                    format_count(std::llround(static_cast<double>(result.cases) / seconds(result.elapsed))));
  }
  if (result.seed) counts += ", from seed " + result.seed->text();
  if (result.verdict() == Verdict::undecided)
    return text + fmt::format("{}  nothing was proven in {}\n", style.caution("UNDECIDED"), counts);
  if (result.headline() != nullptr) return text + style.faint("after " + counts) + "\n";
  constexpr std::uint64_t kHandful = 30;
  if (result.seed && !result.interrupted && result.cases < kHandful)
    counts = style.caution("on only ") + counts;
  const std::string scope =
      result.compared_tests ? "crashes, limits, and tests together against one by one" : "crashes and limits";
  text += fmt::format("{}  {}{}{}\n", painted(result.verdict(), shout(spoken(result.verdict())), style),
                      result.answers_judged ? "" : style.caution("only " + scope + " were checked:") + " ",
                      result.interrupted ? "no failure in " : "", counts);
  text += reach(result.reach) + generated_sizes(result);
  if (result.exhaustion) text += result.exhaustion->statement + "\n";
  if (result.dropped > 0)
    text += style.faint(fmt::format("dropped {} that the generator, validator or reference could not take",
                                    format_count(result.dropped, "case"))) +
            "\n";
  const std::string details = engines(result);
  return details.empty() ? text : text + style.faint(details) + "\n";
}

std::string known_cases_passed(std::size_t stored, std::size_t replayed) {
  Words kinds;
  if (stored > 0) kinds.push_back(format_count(stored, "stored case"));
  if (replayed > 0) kinds.push_back(format_count(replayed, "saved failure"));
  return fmt::format("passed {}\n", join(kinds, " and "));
}

std::string passed_case(const Judgement& judgement, const Style& style) {
  return fmt::format("{}  {}, {}\n", style.good("PASS"), format_duration(judgement.usage().cpu),
                     format_size(judgement.usage().peak_memory)) +
         section("input", excerpt(*judgement.subject.input, style), style) +
         (judgement.transcript.empty()
              ? section("output", excerpt(judgement.actual.value_or(""), style), style)
              : section("transcript", excerpt(judgement.transcript, style), style));
}

std::string warnings(const Words& warnings, const Style& style) {
  std::string text;
  for (const std::string& warning : warnings)
    text += fmt::format("{} {}\n", style.caution("warning:"), visible(warning));
  return text;
}

}  // namespace stress::text
