#include "statement/judging_line.hpp"

#include "statement/text/sections/headings.hpp"
#include "util/error.hpp"

namespace stress::statement {
namespace {

constexpr std::string_view kJudgedWith = "judged with:";

void read_judging_term(std::string_view term, Facts& facts) {
  const auto after = [&](std::string_view words) { return trim(term.substr(words.size())); };
  if (term.starts_with("time limit")) {
    facts.time_limit = parse_time_limit(after("time limit"));
  } else if (term.starts_with("memory limit")) {
    facts.memory_limit = parse_size(after("memory limit"));
  } else if (term.starts_with("tolerance")) {
    facts.tolerance = parse_tolerance(after("tolerance"));
  } else if (term.starts_with("reads ") && file_named_in(term) == after("reads")) {
    facts.input_file = after("reads");
  } else if (term.starts_with("writes ") && file_named_in(term) == after("writes")) {
    facts.output_file = after("writes");
  } else if (term == "any letter case") {
    facts.ignores_case = true;
  } else if (term == "several answers") {
    facts.several_answers = true;
  } else if (term == "any order") {
    facts.several_answers = facts.fixed.is_all_but_order = true;
  } else if (term == "optimum first") {
    facts.fixed.leads_with_optimum = true;
  } else if (term == "one for each") {
    facts.fixed.is_repeated = true;
  } else if (term.starts_with("if none ")) {
    facts.fixed.refusals.emplace_back(after("if none "));
  } else if (term.starts_with("if any ")) {
    facts.fixed.confirmations.emplace_back(after("if any "));
  } else {
    throw UsageError(
        "'{}' is not one of: time limit T, memory limit SIZE, tolerance EPS, any letter case, several "
        "answers, any order, optimum first, one for each, if none TEXT, if any TEXT, reads NAME.in, writes "
        "NAME.out",
        term);
  }
}

Words terms_of(const FixedPart& fixed) {
  if (fixed.is_all_but_order) return {"any order"};
  Words terms{"several answers"};
  for (const std::string& line : fixed.confirmations) terms.push_back("if any " + line);
  for (const std::string& line : fixed.refusals) terms.push_back("if none " + line);
  if (fixed.leads_with_optimum) terms.emplace_back("optimum first");
  if (fixed.is_repeated && terms.size() > 1) terms.emplace_back("one for each");
  return terms;
}

}  // namespace

std::string judging_line(const Facts& facts) {
  Words terms;
  if (facts.time_limit) terms.push_back(fmt::format("time limit {}s", seconds(*facts.time_limit)));
  if (facts.memory_limit)
    terms.push_back(fmt::format("memory limit {}M", static_cast<double>(*facts.memory_limit) / kMegabyte));
  if (facts.tolerance) terms.push_back(fmt::format("tolerance {}", *facts.tolerance));
  if (facts.ignores_case) terms.emplace_back("any letter case");
  if (facts.several_answers) append(terms, terms_of(facts.fixed));
  if (!facts.input_file.empty()) terms.push_back("reads " + facts.input_file);
  if (!facts.output_file.empty()) terms.push_back("writes " + facts.output_file);
  return terms.empty() ? "" : fmt::format("{} {}\n", kJudgedWith, join(terms, ", "));
}

Statement read_with_judging_line(std::string text, const std::string& name) {
  const std::size_t start = text.find(kJudgedWith);
  const std::size_t before =
      start == 0 || start == std::string::npos ? std::string::npos : text.find_last_not_of(' ', start - 1);
  if (start == std::string::npos ||
      (before != std::string::npos && text[before] != '\n' && text[before] != ';'))
    return read(text, name);
  const std::size_t length = std::min(text.find_first_of(";\n", start), text.size()) - start;
  const std::string terms = text.substr(start + kJudgedWith.size(), length - kJudgedWith.size());
  Statement statement = read(text.replace(start, length, length, ' '), name);
  try {
    for (const std::string_view term : split(terms, ',')) read_judging_term(trim(term), statement.facts);
  } catch (const UsageError& error) {
    throw UsageError("{}: after `{}`, {}", name, kJudgedWith, error.what());
  }
  return statement;
}

}  // namespace stress::statement
