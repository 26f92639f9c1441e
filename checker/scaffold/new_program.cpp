#include "scaffold/new_program.hpp"

#include "code/template.hpp"
#include "problem/dormant.hpp"
#include "problem/loose_files.hpp"
#include "scaffold/templates.hpp"

namespace stress {
namespace {

using code::Job;

ProblemStatement statement_to_write_from(const Problem& problem) {
  if (!problem.statement && problem.statement_file.empty()) {
    throw UsageError("there is no statement to write it from; save it as {}, or pass --input-format TEXT",
                     (problem.folder / "statement.txt").lexically_normal().string());
  }
  ProblemStatement statement =
      problem.statement ? *problem.statement : read_statement(problem.statement_file);
  check_samples(statement);
  return statement;
}

const Language& language_to_write(Job job, const std::optional<std::string>& chosen, const Problem& problem,
                                  Languages& languages) {
  const Language& cpp = languages.named("cpp");
  const Language& python = languages.named("python");
  if (chosen) {
    const Language& language = language_called(*chosen, languages);
    if (&language != &cpp && &language != &python)
      throw UsageError("--lang: `stress new` writes cpp and python, not {}", language.name);
    return language;
  }
  const bool has_cpp = users_template(name_of(job), cpp, languages).has_value();
  if (has_cpp != users_template(name_of(job), python, languages).has_value()) return has_cpp ? cpp : python;
  return !problem.solutions.empty() && languages.of(problem.solutions.front().path) == &python ? python : cpp;
}

// Without its extension. Among loose files, a checker is run unasked only if it is named after the solution.
Path place_for(Job job, const Problem& problem) {
  const std::string role(name_of(job));
  if (!problem.name.empty()) {
    if (job != Job::brute && job != Job::gen) return problem.folder / role;
    return os::shortest(problem.root / (job == Job::brute ? "brute" : "generators")) / problem.name;
  }
  const Path solution = problem.solutions.empty() ? "sol" : problem.solutions.front().path;
  const Path folder = solution.parent_path();
  const bool is_shared =
      source_of_another_problem(folder.empty() ? "." : folder, problem.settings).has_value();
  return folder / (job == Job::checker || is_shared ? solution.stem().string() + "_" + role : role);
}

void refuse_second(Job job, const Problem& problem, const Path& place) {
  const Settings& s = problem.settings;
  const std::optional<Path> generator = s.generators.empty() ? Path() : s.generators.front();
  Path known =
      std::array{s.brute, s.checker, s.validator, generator, s.interactor}[static_cast<int>(job)].value_or(
          "");
  for (const Path& entry : os::entries_of(place.has_parent_path() ? place.parent_path() : ".")) {
    if (entry.stem() == place.filename() && s.languages.of(entry) != nullptr) known = os::shortest(entry);
  }
  if (!known.empty())
    throw UsageError("{} exists already; to write it anew, remove it first", known.string());
}

}  // namespace

NewProgram create_program(Job job, const std::optional<std::string>& language_name, const Problem& problem) {
  Languages languages = problem.settings.languages;
  const Language& language = language_to_write(job, language_name, problem, languages);
  const auto syntax = language.name == "cpp" ? code::Syntax::cpp : code::Syntax::python;
  const ProblemStatement statement = statement_to_write_from(problem);
  Path file = place_for(job, problem);
  refuse_second(job, problem, file);
  file += syntax == code::Syntax::cpp ? ".cpp" : ".py";

  const bool is_complete = job == Job::validator || job == Job::gen;
  auto model = users_template(name_of(job), language, languages);
  if (!model && !is_complete) model = users_template("", language, languages);
  const code::Template frame(model.value_or(""), syntax);
  const auto has_blank_line = [](const statement::Sample& sample) {
    return std::ranges::any_of(lines_of(sample.input),
                               [](std::string_view line) { return trim(line).empty(); });
  };
  try {
    const code::Draft draft = code::write_program(
        statement.format, {job, syntax, statement.unread,
                           std::ranges::any_of(statement.facts.samples, has_blank_line), frame.macros()});
    const std::string text = frame.around(draft);
    if (file.has_parent_path()) os::make_folders(file.parent_path());
    os::replace_file(file, is_complete ? text : make_dormant(file, text));
    return {file, draft.unchecked};
  } catch (const code::Unwritable& error) {
    throw UsageError("{} cannot be written, as {}", file.string(), error.why);
  }
}

}  // namespace stress
