#include "report/event_stream.hpp"

#include <nlohmann/json.hpp>

#include "judge/inputs/derived_inputs.hpp"
#include "os/terminal.hpp"
#include "problem/cph_file.hpp"
#include "problem/loose_files.hpp"
#include "report/json.hpp"

namespace stress {
namespace {

using EventFields = nlohmann::ordered_json;

constexpr int kEventFormat = 1;
constexpr auto kProgressEventInterval = std::chrono::milliseconds(90);

void print_event(std::string_view event, const EventFields& fields) {
  EventFields object{{"event", event}, {"format", kEventFormat}};
  object.update(fields);
  os::print(os::kStdout, object.dump(-1, ' ', true, EventFields::error_handler_t::replace) + "\n");
}

bool is_due(Clock::time_point& next) {
  if (Clock::now() < next) return false;
  next = Clock::now() + kProgressEventInterval;
  return true;
}

EventFields path_or_null(const std::optional<Path>& path) {
  return path.value_or("").empty() ? EventFields() : EventFields(path->string());
}

Words missing_parts(const Problem& problem) {
  const Settings& s = problem.settings;
  const auto is_set = [](const std::optional<Path>& file) { return !file.value_or("").empty(); };
  Words missing;
  if (!may_make_cases(problem) && problem.statement_obstacle.empty()) missing.emplace_back("statement");
  if (s.checks.empty() && !is_set(s.brute) && !is_set(s.checker) && !is_set(s.interactor) &&
      !problem.facts.interactive)
    missing.emplace_back("reference");
  return missing;
}

}  // namespace

void EventStream::on_files(const Problem& problem) {
  const Settings& s = problem.settings;
  EventFields files = EventFields::array();
  const auto add = [&](std::string_view role, const std::optional<Path>& file) {
    if (!file.value_or("").empty()) files.push_back({{"role", role}, {"file", file->string()}});
  };
  for (const Source& solution : problem.solutions) add("solution", solution.path);
  add("brute", s.brute);
  for (const Path& generator : s.generators) add("generator", generator);
  if (problem.wants_statement()) add("statement", problem.statement_file);
  add("validator", s.validator);
  add("checker", s.checker);
  add("interactor", s.interactor);
  EventFields placeholders = EventFields::object();
  for (const auto& [role, file] : problem.dormant)
    placeholders[role == "generators" ? "generator" : role] = file.string();
  const bool is_loose = problem.name.empty();
  const Path home = is_loose ? loose_folders(s).back() : Path();
  print("files", {{"problem", problem.name},
                  {"root", problem.root.string()},
                  {"files", files},
                  {"missing", missing_parts(problem)},
                  {"placeholders", placeholders},
                  {"shared_folder", is_loose && source_of_another_problem(home, s).has_value()},
                  {"cph", path_or_null(is_loose ? cph_file_of(s) : std::nullopt)},
                  {"time_limit", seconds(s.time_limit)}});
}

void EventStream::on_statement(const ProblemStatement& statement) {
  EventFields fields = EventFields::parse(json::described(statement, {}));
  fields.erase("warnings");
  fields["guess"] = statement.is_guess;
  print("statement", fields);
}

void EventStream::on_building(const Words& files) { print("building", {{"files", files}}); }

void EventStream::on_phase(const std::string& text) { print("phase", {{"text", text}}); }

void EventStream::on_progress(const Progress& progress) {
  if (!is_due(next_progress_)) return;
  const Budget& budget = progress.budget;
  print("progress", {{"cases", progress.cases},
                     {"noun", budget.noun},
                     {"seconds", seconds(progress.elapsed)},
                     {"of_cases", budget.cases ? EventFields(*budget.cases) : EventFields()},
                     {"of_seconds", budget.time ? EventFields(seconds(*budget.time)) : EventFields()}});
}

void EventStream::on_shrinking(const ShrinkProgress& progress) {
  if (!is_due(next_shrinking_)) return;
  print("shrinking", {{"original_bytes", progress.original_size},
                      {"bytes", progress.size},
                      {"attempts", progress.attempts}});
}

void EventStream::on_failure(const Failure& failure) {
  print("failure", EventFields::parse(json::failure(failure)));
}

void EventStream::on_result(const Result& result) {
  print("result", EventFields::parse(json::result(result)));
}

void EventStream::print(std::string_view event, const EventFields& fields) {
  const Words warnings = warnings_.all();
  while (warnings_told_ < warnings.size()) print_event("warning", {{"text", warnings[warnings_told_++]}});
  print_event(event, fields);
}

}  // namespace stress
