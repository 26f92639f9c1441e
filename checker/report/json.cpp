#include "report/json.hpp"

#include <nlohmann/json.hpp>

#include "judge/diagnose/places.hpp"
#include "report/tree_drawing.hpp"
#include "store/failure_store.hpp"

namespace stress::json {
namespace {

using Json = nlohmann::ordered_json;

constexpr int kFormat = 1;

// ASCII alone, so that no control character reaches a terminal.
std::string document(const Json& fields) {
  Json object{{"format", kFormat}};
  object.update(fields);
  return object.dump(2, ' ', true, Json::error_handler_t::replace) + "\n";
}

Json seed_of(const std::optional<Seed>& seed) { return seed ? Json(seed->text()) : Json(); }

Json describe(const Failure::Mark& mark) {
  return {{"offset", mark.offset}, {"length", mark.length}, {"line", mark.line}};
}

Json describe(const format::Figure& figure) {
  using enum format::Figure::Kind;
  Json fields{{"kind", figure.kind == grid   ? "grid"
                       : figure.kind == tree ? "tree"
                                             : "graph"},
              {"name", figure.name},
              {"test", figure.test > 0 ? Json(figure.test) : Json()}};
  if (figure.kind == grid) {
    fields["rows"] = figure.rows;
    return fields;
  }
  fields.update({{"directed", figure.is_directed}, {"vertices", figure.vertices}});
  for (const auto& [from, to, label] : figure.edges)
    fields["edges"].push_back({{"from", from}, {"to", to}, {"label", label}});
  return fields;
}

// What an editor can mark or draw.
void add_pointers(Json& fields, const Failure& failure) {
  for (const auto& [line, column, message] : source_places(failure)) {
    fields["places"].push_back({{"file", failure.program.string()},
                                {"line", line},
                                {"column", column > 0 ? Json(column) : Json()},
                                {"message", message}});
  }
  if (failure.marks) {
    fields["difference"] = {{"expected", describe(failure.marks->first)},
                            {"actual", describe(failure.marks->second)}};
  }
  for (const format::Figure& figure : failure.figures) fields["figures"].push_back(describe(figure));
  if (!failure.figures.empty() || !failure.on.input) return;
  if (const std::string tree = draw_tree(*failure.on.input); !tree.empty()) fields["drawing"] = tree;
}

Json describe(const Failure* failure) {
  if (failure == nullptr) return {};
  const auto file = [&](const char* name, bool exists) {
    return exists && !failure->folder.empty() ? Json((failure->folder / name).string()) : Json();
  };
  const Case& on = failure->on;
  Json fields{{"blame", name_of(failure->blame)},
              {"program", failure->program.string()},
              {"seed", seed_of(on.seed)},
              {"origin", name_of(on.origin)},
              {"validated", failure->validated},
              {"flaky", failure->flaky},
              {"message", failure->message + (failure->errors.empty() ? "" : "\n" + failure->errors)},
              {"diagnosis", failure->diagnosis},
              {"input", file(SavedFailure::kInput, on.input.has_value())},
              {"original_input", file(on.original_input ? SavedFailure::kOriginalInput : SavedFailure::kInput,
                                      on.input.has_value())},
              {"expected", file(SavedFailure::kExpected, failure->expected.has_value())},
              {"actual", file(SavedFailure::kActual, failure->actual.has_value())},
              {"transcript", file(SavedFailure::kTranscript, !failure->transcript.empty())},
              {"repro", failure->repro}};
  if (!failure->input_printer.empty()) fields["input_printer"] = failure->input_printer.string();
  if (!failure->doubts.empty()) fields["suspected"] = name_of(failure->verdict);
  for (const Doubt& doubt : failure->doubts) {
    fields["doubts"].push_back(doubt.question);
    fields["remedies"].push_back(doubt.remedy);
    fields["doubt_kinds"].push_back(name_of(doubt.kind));
  }
  add_pointers(fields, *failure);
  return fields;
}

Json describe(const std::optional<Failure>& failure) { return describe(failure ? &*failure : nullptr); }

Json describe(const Worst& worst) {
  return {{"input", worst.input.string()},
          {"seconds", seconds(worst.usage.cpu)},
          {"memory_bytes", worst.usage.peak_memory},
          {"measure", worst.counts_blocks ? "blocks" : "microseconds"},
          {"curve", worst.curve}};
}

// An integer where 64 bits hold it, else the nearest real.
Json number(long double value) {
  const bool is_word = value >= INT64_MIN && value <= INT64_MAX && value == static_cast<std::int64_t>(value);
  return is_word ? Json(static_cast<std::int64_t>(value)) : Json(static_cast<double>(value));
}

Json describe(const Reach& reach) {
  Json fields{{"variables", Json::array()},         {"lines_never_run", Json::array()},
              {"traced_cases", reach.traced_cases}, {"largest_input", reach.largest_input},
              {"answers", Json::array()},           {"growth", Json::array()}};
  for (const Reach::Variable& variable : reach.variables) {
    if (!variable.compared.occurs) continue;
    const auto bound = [](const std::string& text) { return number(std::strtold(text.c_str(), nullptr)); };
    fields["variables"].push_back({{"name", variable.dimension.name},
                                   {"lower", bound(variable.dimension.lower)},
                                   {"upper", bound(variable.dimension.upper)},
                                   {"least", number(variable.compared.least)},
                                   {"greatest", number(variable.compared.greatest)}});
  }
  for (const auto& [file, line] : reach.lines_never_run)
    fields["lines_never_run"].push_back(fmt::format("{}:{}", file.string(), line));
  for (const auto& [answer, cases] : reach.commonest_answers())
    fields["answers"].push_back({{"answer", answer}, {"cases", cases}});
  for (const Timing& timing : reach.timings) {
    Json times = Json::array();
    for (const auto& [size, time] : timing.times)
      times.push_back({{"value", size}, {"seconds", seconds(time)}});
    const auto exponent = timing.exponent();
    fields["growth"].push_back({{"solution", timing.solution},
                                {"variable", timing.variable},
                                {"times", times},
                                {"exponent", exponent ? Json(*exponent) : Json()}});
  }
  return fields;
}

Json describe(const edit::Hunk& hunk) {
  return {{"line", hunk.line}, {"before", hunk.before}, {"after", hunk.after}};
}

Json describe(const Explanation& why) {
  const auto path_or_null = [](const Path& path) { return path.empty() ? Json() : Json(path.string()); };
  Json fields{{"lines", Json::array()},
              {"fixes", Json::array()},
              {"when", nullptr},
              {"nearest_pass", path_or_null(why.nearest_pass ? why.nearest_pass->file : "")},
              {"cases", why.tried.cases},
              {"failing", why.tried.failing},
              {"edits", why.edits},
              {"original", path_or_null(why.original)}};
  for (const Explanation::Line& line : why.lines)
    fields["lines"].push_back({{"file", why.file.string()},
                               {"line", line.number},
                               {"reason", line.reason},
                               {"telling", line.is_telling}});
  for (const Fix& fix : why.fixes) {
    Json& entry = fields["fixes"].emplace_back(Json{{"file", fix.file.string()}});
    entry.update(describe(fix.hunks[0]));
    entry.update({{"also", Json::array()},
                  {"edit", fix.edit},
                  {"cases", fix.cases},
                  {"seconds", seconds(fix.found_after)}});
    for (const edit::Hunk& hunk : std::span(fix.hunks).subspan(1)) entry["also"].push_back(describe(hunk));
    if (!fix.caveat.empty()) entry["caveat"] = fix.caveat;
  }
  if (const auto& when = why.when) {
    fields["when"] = {{"condition", when->text},
                      {"failing", when->inside.failing},
                      {"cases", when->inside.cases},
                      {"other_failing", when->outside.failing},
                      {"other_cases", when->outside.cases}};
  }
  if (!why.obstacle.empty()) fields["obstacle"] = why.obstacle;
  return fields;
}

// The first solution that failed, or else the slowest.
const Worst* headline_worst(const Result& result) {
  const Worst* slowest = nullptr;
  for (const SolutionResult& solution : result.solutions) {
    if (!solution.worst) continue;
    if (solution.failure) return &*solution.worst;
    if (slowest == nullptr || solution.worst->usage.cpu > slowest->usage.cpu) slowest = &*solution.worst;
  }
  return slowest;
}

Json describe(const std::vector<Matrix>& matrices) {
  Json rows = Json::array();
  for (const Matrix& matrix : matrices) {
    for (const Matrix::Row& row : matrix.rows) {
      Json verdicts = Json::object();
      for (std::size_t i = 0; i < row.verdicts.size(); ++i)
        verdicts[matrix.solutions[i]] = name_of(row.verdicts[i]);
      rows.push_back({{"problem", matrix.problem}, {"case", row.name}, {"verdicts", verdicts}});
    }
  }
  return rows;
}

}  // namespace

std::string result(const Result& result) {
  Json engines = Json::object();
  Json programs = Json::object();
  for (const EngineUse& use : result.engines) {
    engines[use.role] = use.engine;
    programs[use.role] = use.program.string();
  }
  Json solutions = Json::array();
  for (const SolutionResult& solution : result.solutions) {
    solutions.push_back({{"name", solution.name},
                         {"verdict", name_of(solution.verdict)},
                         {"failure", describe(solution.failure)}});
    if (solution.worst) solutions.back()["worst"] = describe(*solution.worst);
    for (const SampleVerdict& sample : solution.samples) {
      solutions.back()["samples"].push_back(
          {{"case", sample.name}, {"verdict", sample.verdict ? Json(name_of(*sample.verdict)) : Json()}});
    }
  }
  Json fields{{"verdict", name_of(result.verdict())},
              {"cases", result.cases},
              {"distinct", result.distinct},
              {"dropped", result.dropped},
              {"guided", result.guided},
              {"seconds", seconds(result.elapsed)},
              {"seed", seed_of(result.seed)},
              {"warnings", result.warnings},
              {"programs", programs},
              {"engines", engines},
              {"inputs",
               {{"source", result.inputs.source ? Json(name_of(*result.inputs.source)) : Json()},
                {"unread", result.inputs.unread}}},
              {"reach", describe(result.reach)},
              {"failure", describe(result.headline())},
              {"solutions", solutions}};
  if (!result.inputs.guess.empty()) fields["inputs"]["guess"] = result.inputs.guess;
  if (!result.inputs.unused_statement.empty())
    fields["inputs"]["unused_statement"] = result.inputs.unused_statement.string();
  if (result.exhaustion)
    fields.update({{"exhausted", result.exhaustion->complete}, {"coverage", result.exhaustion->statement}});
  if (const Worst* worst = headline_worst(result)) fields["worst"] = describe(*worst);
  if (result.why) fields["why"] = describe(*result.why);
  return document(fields);
}

std::string failure(const Failure& failure) {
  return document({{"verdict", name_of(failure.reported())}, {"failure", describe(&failure)}});
}

std::string checks(const std::vector<Check>& checks, const std::optional<std::vector<Matrix>>& matrices,
                   const Result& overall, Verdict verdict) {
  Json rows = Json::array();
  for (const Check& check : checks) {
    Json expected = Json::array();
    for (const Verdict allowed : check.expected) expected.push_back(name_of(allowed));
    rows.push_back({{"problem", check.problem},
                    {"solution", check.solution},
                    {"profile", check.profile},
                    {"expected", expected},
                    {"verdict", name_of(check.verdict)},
                    {"status", name_of(check.status)},
                    {"failure", describe(check.failure)}});
  }
  Json fields{{"verdict", exit_status(verdict) == 1 ? "fail" : name_of(verdict)},
              {"warnings", overall.warnings},
              {"failure", describe(overall.fault)},
              {"checks", rows}};
  if (matrices) fields["matrix"] = describe(*matrices);
  return document(fields);
}

std::string suite(const Suite& suite, const Words& warnings) {
  Json tests = Json::array();
  for (const SuiteTest& test : suite.tests) {
    tests.push_back({{"input", test.input_file.string()},
                     {"answer", test.answer_file.string()},
                     {"kills", test.kills},
                     {"purposes", test.purposes}});
  }
  return document({{"verdict", suite.survivors.empty() ? "pass" : "fail"},
                   {"tests", tests},
                   {"survivors", suite.survivors},
                   {"warnings", warnings}});
}

std::string generated(Seed seed, std::string_view input, const Words& warnings) {
  return document({{"seed", seed.text()}, {"text", input}, {"warnings", warnings}});
}

std::string described(const ProblemStatement& statement, const Words& warnings) {
  Json sources = Json::array();
  for (const statement::Source& source : statement.sources) {
    const bool is_stated = !source.passage.empty();
    sources.push_back({{"rule", source.rule},
                       {"from", is_stated                ? "statement"
                                : source.is_from_samples ? "samples"
                                                         : "assumption"}});
    if (is_stated) sources.back().update({{"line", source.line}, {"passage", source.passage}});
  }
  return document({{"notation", statement.format.notation()},
                   {"sources", sources},
                   {"unread", statement.unread},
                   {"doubts", statement.doubts},
                   {"assumptions", statement.assumptions},
                   {"samples", statement.facts.samples.size()},
                   {"warnings", warnings}});
}

std::string problems(const std::vector<ProblemSummary>& problems, const Words& warnings) {
  Json rows = Json::array();
  for (const ProblemSummary& problem : problems) {
    rows.push_back({{"name", problem.name},
                    {"title", problem.title},
                    {"solutions", problem.solutions},
                    {"profiles", problem.profiles},
                    {"stored_cases", problem.stored_cases},
                    {"saved_failures", problem.saved_failures}});
  }
  return document({{"problems", rows}, {"warnings", warnings}});
}

std::string imported(const ImportPlan& plan, const Path& workspace) {
  Json programs = Json::array();
  for (const auto& [role, source, file, expected] : plan.programs)
    programs.push_back(
        {{"role", role}, {"file", file.string()}, {"from", source.string()}, {"expected", expected}});
  Json unused = Json::array();
  for (const auto& [what, why] : plan.omissions) unused.push_back({{"what", what}, {"why", why}});
  return document({{"problem", plan.name},
                   {"title", plan.title},
                   {"package", plan.format},
                   {"workspace", workspace.string()},
                   {"stored_cases", plan.stored_cases},
                   {"programs", programs},
                   {"unused", unused}});
}

std::string created(const std::string& problem, const Words& files) {
  return document({{"problem", problem}, {"files", files}});
}

std::string cleaned(Bytes freed, std::size_t failures_removed, const Words& warnings) {
  return document({{"freed_bytes", freed}, {"removed_failures", failures_removed}, {"warnings", warnings}});
}

}  // namespace stress::json
