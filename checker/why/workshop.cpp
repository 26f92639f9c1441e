#include "why/workshop.hpp"

#include "compile/cache.hpp"
#include "why/prober.hpp"

namespace stress::why {
namespace {

constexpr int kMostCompilations = 5;  // of one switch, each without what the one before found fault with
constexpr std::size_t kLongestChoice = 3000;
constexpr Duration kGrace = std::chrono::milliseconds(30);  // before its server is stopped
constexpr char kSeparator = '\x1f';

// The bytes of variants that compile in about a second. A Java method must also stay under 64 KB.
std::size_t capacity_for(edit::Dialect dialect) {
  return dialect == edit::Dialect::c ? 160'000 : dialect == edit::Dialect::cpp ? 70'000 : 48'000;
}

// The numbers after each `marker`.
std::vector<unsigned> numbers_after(std::string_view marker, std::string_view text) {
  std::vector<unsigned> numbers;
  for (std::size_t at = 0; (at = text.find(marker, at)) != std::string_view::npos;) {
    const std::string_view rest = text.substr(at += marker.size());
    if (const auto number = to_number<unsigned>(rest.substr(0, rest.find_first_not_of("0123456789"))))
      numbers.push_back(*number);
  }
  return numbers;
}

std::vector<unsigned> lines_at_fault(std::string_view errors, const Path& file) {
  std::vector<unsigned> lines;
  for (const std::string_view line : lines_of(errors)) {
    const bool is_elsewhere = contains(line, ": note: ") && !contains(line, "expansion of macro") &&
                              !contains(line, "requested here");
    if (const auto named = numbers_after(file.string() + ":", line); !is_elsewhere && !named.empty())
      lines.push_back(named[0]);
  }
  return lines;
}

std::set<std::string_view> unknown_names(std::string_view errors) {
  constexpr std::string_view kOpening = "error: \u2018";
  std::set<std::string_view> names;
  for (std::string_view line : lines_of(errors)) {
    const bool is_about_one =
        contains(line, "not declared") || contains(line, "undeclared") || contains(line, "is not a member");
    if (!is_about_one || !contains(line, kOpening)) continue;
    line.remove_prefix(line.find(kOpening) + kOpening.size());
    names.insert(line.substr(0, line.find("\u2019")));
  }
  return names;
}

std::string choice_in_python(const edit::Changes& changes) {
  Words fields;
  for (const auto& [span, text] : changes)
    append(fields, {std::to_string(span.begin), std::to_string(span.end), text});
  return join(fields, {&kSeparator, 1});
}

}  // namespace

Task EditedProgram::task_for(const Example& example, Duration time, const Path& log) const {
  Task task = task_of(example);
  task.options.solution_time = time + kGrace + 10 * program->program.start_up;
  if (!choice) return task;
  task.subject.sanitized = false;
  task.options.solution_arguments = {*choice, std::to_string(time.count()), log};
  return task;
}

Workshop::Workshop(const Inquiry& inquiry, const edit::Outline& outline)
    : inquiry_(inquiry),
      outline_(outline),
      source_(outline.source),
      blank_(outline, source_.is_python() ? std::set<edit::Site>() : edit::sites_of(outline)) {}

// The user's other files are linked in around it, so that it finds them as the solution does.
Path Workshop::copy_with(std::string_view text) const {
  const auto place_of = [](const Path& file) {
    return fs::weakly_canonical(fs::absolute(file).parent_path()).relative_path() / file.filename();
  };
  const Program& original = inquiry_.solution.program;
  Digest key = Digest().add("edited", text).add("at", place_of(original.source).string());
  for (const Path& input : original.inputs) key.add("beside", place_of(input).string());
  const cache::Entry entry = cache::obtain(key, [&](const Path& folder) {
    os::make_folders(folder / place_of(original.source).parent_path());
    os::write_file(folder / place_of(original.source), text);
    for (const Path& input : original.inputs) {
      os::make_folders(folder / place_of(input).parent_path());
      if (!fs::exists(folder / place_of(input)))
        fs::create_symlink(fs::absolute(input), folder / place_of(input));
    }
    return std::vector<Path>();
  });
  return entry.folder / place_of(original.source);
}

ProgramInRole* Workshop::build(edit::Switch& edits) const {
  for (int round = 0; round < kMostCompilations; ++round) {
    const Path copy = copy_with(source_.is_python() ? std::string(source_[source_.whole()]) : edits.write());
    try {
      return inquiry_.programs.build_edited(inquiry_.solution, copy, true);
    } catch (const CompileError& error) {
      for (const std::string_view name : unknown_names(error.what())) edits.strike_name(name);
      if (!edits.strike(lines_at_fault(error.what(), copy), round >= 2)) break;
    }
  }
  return nullptr;
}

std::optional<EditedProgram> Workshop::build_observer() {
  // A Python grader loads the solution by itself.
  if (source_.is_python() && !inquiry_.programs.settings().graders.empty()) return std::nullopt;
  observer_ = build(blank_);
  return observer_ != nullptr ? std::optional(EditedProgram{{}, observer_, ""}) : std::nullopt;
}

bool Workshop::can_switch(const edit::Edit& edit) const {
  constexpr std::size_t kMostChanges = 60;
  if (observer_ == nullptr) return false;
  return source_.is_python() ? choice_in_python(edit.changes).size() <= kLongestChoice
                             : edit.changes.size() <= kMostChanges && blank_.can_hold(edit);
}

std::vector<edit::Edit> Workshop::take_batch(std::deque<edit::Edit>& edits, std::size_t most) const {
  std::vector<edit::Edit> batch;
  edit::Switch measure(outline_, blank_.sites());
  std::erase_if(edits, [&](const edit::Edit& edit) {
    if (batch.size() >= most || measure.size() >= capacity_for(source_.dialect()) || !can_switch(edit))
      return false;
    if (!source_.is_python()) measure.add(edit);
    batch.push_back(edit);
    return true;
  });
  return batch;
}

std::vector<EditedProgram> Workshop::build_batch(const std::vector<edit::Edit>& edits) const {
  std::vector<EditedProgram> built;
  if (source_.is_python()) {
    for (const edit::Edit& edit : edits) built.push_back({edit, observer_, choice_in_python(edit.changes)});
    return built;
  }
  edit::Switch all(outline_, blank_.sites());
  for (const edit::Edit& edit : edits) all.add(edit);
  ProgramInRole* const program = build(all);
  for (std::size_t i = 0; i < edits.size() && program != nullptr; ++i) {
    if (auto choice = all.choice_of(i)) built.push_back({edits[i], program, std::move(choice)});
  }
  return built;
}

std::optional<EditedProgram> Workshop::build_alone(const edit::Edit& edit) const {
  try {
    const Path copy = copy_with(source_.changed(source_.whole(), edit.changes));
    return EditedProgram{edit, inquiry_.programs.build_edited(inquiry_.solution, copy, false)};
  } catch (const CompileError&) {
    return std::nullopt;
  }
}

std::vector<unsigned> Workshop::lines_in(std::string_view log) const {
  const std::string frame = inquiry_.solution.program.source.filename().string() + "\", line ";
  std::vector<unsigned> lines;
  bool is_innermost = false;  // of a traceback's frames
  for (const std::string_view entry : lines_of(log)) {
    if (const auto number = to_number<unsigned>(entry)) {
      if (source_.is_python()) lines.push_back(*number);
      if (!source_.is_python() && *number < outline_.statements.size())
        lines.push_back(outline_.line_of(*number));
    } else if (entry.starts_with("Stack")) {
      is_innermost = true;
    } else if (const auto named = numbers_after(frame, entry);
               !named.empty() && std::exchange(is_innermost, false)) {
      lines.push_back(named[0]);
    }
  }
  return lines;
}

std::vector<bool> Workshop::statements_of(const std::set<unsigned>& lines) const {
  const auto& statements = outline_.statements;
  std::vector<bool> ran(statements.size());
  std::vector<bool> reports(statements.size(), source_.is_python());
  for (const edit::Site& site : blank_.sites())
    reports[site.statement] = reports[site.statement] || site.reports;
  for (std::size_t index = statements.size(); index-- > 0;) {
    ran[index] = ran[index] || (reports[index] && lines.contains(outline_.line_of(index)));
    if (ran[index] && statements[index].parent != edit::kNoStatement) ran[statements[index].parent] = true;
  }
  for (std::size_t index = 0; index < statements.size(); ++index) {
    const edit::Statement& statement = statements[index];
    if (!reports[index] && statement.kind != edit::Statement::Kind::function)
      ran[index] = ran[index] || statement.parent == edit::kNoStatement || ran[statement.parent];
  }
  return ran;
}

}  // namespace stress::why
