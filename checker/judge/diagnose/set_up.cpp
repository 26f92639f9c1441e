#include "judge/diagnose/set_up.hpp"

#include "judge/diagnose/file_names.hpp"
#include "judge/inputs/multitest.hpp"
#include "os/open_watch.hpp"

namespace stress {
namespace {

constexpr std::uint32_t kOtherSeeds = 8;

std::string without_stray_space(std::string_view text) {
  std::string tidy;
  tidy.reserve(text.size() + 1);
  while (!text.empty()) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    while (!line.empty() && is_space(line.back())) line.remove_suffix(1);
    if (!line.empty()) tidy.append(line).push_back('\n');
  }
  return tidy;
}

bool is_blank(const std::optional<std::string>& text) { return !text || trim(*text).empty(); }

Words names_in(const ProgramInRole& program) {
  return program.program.language.empty() ? Words() : quoted_names(os::read_file(program.program.source));
}

std::optional<std::string> reachable(const std::string& name) {
  try {
    return NamedFiles::checked(name);
  } catch (const UsageError&) {
    return std::nullopt;
  }
}

// The files that a program's last run wrote in its folder.
Words files_left_by(ProgramInRole& program, Judge& judge) {
  const Wiring& wiring = judge.runner_of(program).wiring();
  const Path folder = working_folder(wiring);
  Words names;
  for (const auto& entry : fs::recursive_directory_iterator(wiring.folder)) {
    const std::string name = entry.path().lexically_relative(folder);
    if (entry.is_regular_file() && entry.file_size() > 0 && !has(wiring.reads, name)) names.push_back(name);
  }
  std::sort(names.begin(), names.end());
  return names;
}

// Right after a run of it.
Words files_written_by(ProgramInRole& generator, Judge& judge) {
  const Words files = files_left_by(generator, judge);
  return files.empty() ? likely_inputs(names_in(generator)) : files;
}

bool is_silent(const Generator& generator, Judge& judge) {
  if (generator.program() == nullptr) return false;
  const auto& all = judge.programs().generators;
  const std::size_t index =
      std::ranges::find(all, &generator, &std::unique_ptr<Generator>::get) - all.begin();
  for (std::uint32_t seed = 1; seed <= kOtherSeeds; ++seed) {
    if (!trim(judge.print({.seed = {seed}, .generator = index}, {.trust = Trust::fresh}).text).empty())
      return false;
  }
  return true;
}

std::string printed_nothing(const ProgramInRole& generator, const Words& files) {
  return fmt::format("{} printed nothing{}; it must print the input on standard output", generator.file(),
                     files.empty() ? "" : ", and writes " + files.front());
}

// Whether it succeeded, and a hash of its output.
std::pair<bool, std::uint64_t> reply_to(std::string_view input, ProgramInRole& program, Judge& judge) {
  Runner& runner = judge.runner_of(program);
  runner.wiring().input->assign(input);
  const Run run = runner.run({}, Trust::fresh, program.limits);
  return {run.succeeded(), hash(runner.wiring().output->text())};
}

// It always replies alike to no input, and otherwise to some numbers.
bool heeds_input(ProgramInRole& program, Judge& judge) {
  if (judge.programs().interactor != nullptr) return false;
  const auto usual = reply_to("", program, judge);
  const auto differs = [&](const char* input) { return reply_to(input, program, judge) != usual; };
  return (differs("1\n1\n1\n1\n") || differs("3 2\n7 1 4\n2 9 5\n") || differs("2\n2\n8 5\n3\n6 1 7\n")) &&
         !differs("");
}

class Examiner {
 public:
  Examiner(Failure& failure, const Programs& programs) : failure_(failure), programs_(programs) {
    if (failure.blame == Blame::solution) solutions_.push_back(&programs.solution_named(failure.solution));
  }

  bool blame_silent_generator() {
    if (!failure_.on.script || !is_blank(failure_.on.input)) return false;
    const Generator& generator = programs_.generator_for(*failure_.on.script);
    Judge judge(programs_);
    if (!is_silent(generator, judge)) return false;
    const Words files = files_written_by(*generator.program(), judge);
    // A problem may have no input at all, and then both programs take none calmly.
    if (files.empty() && failure_.verdict == Verdict::wrong_answer && !is_blank(failure_.expected) &&
        (programs_.brute == nullptr || !heeds_input(*programs_.brute, judge))) {
      failure_.diagnosis = "the generator prints nothing, so the input is empty";
      return true;
    }
    blame(*generator.program(), printed_nothing(*generator.program(), files));
    return true;
  }

  bool blame_double_count() {
    const auto advice = failure_.on.generator.empty() ? std::nullopt : advice_on_double_count(programs_);
    ProgramInRole* const generator = advice ? programs_.generators.front()->program() : nullptr;
    if (generator != nullptr) blame(*generator, *advice);
    return generator != nullptr;
  }

  bool blame_stray_space() {
    if (failure_.on.origin != Origin::stored) return false;
    Case tidy = failure_.on;
    if (!failure_.validated) tidy.input = without_stray_space(*tidy.input);
    if (tidy.answer) tidy.answer = without_stray_space(*tidy.answer);
    const bool in_input = tidy.input != failure_.on.input;
    if (!in_input && tidy.answer == failure_.on.answer) return false;
    if (Judge judge(programs_); !try_case(judge, std::move(tidy)).passed()) return false;
    failure_.diagnosis =
        fmt::format("this case passes once blank lines and spaces at the ends of lines are removed from {}",
                    in_input ? "it" : "its answer");
    return true;
  }

  bool blame_files() {
    if (programs_.interactor != nullptr || failure_.blame == Blame::generator) return false;
    for (ProgramInRole* program : {failure_.ran_alone ? nullptr : programs_.brute,
                                   solutions_.empty() ? nullptr : solutions_.front()}) {
      if (program != nullptr && (uses_named_files(*program) || reads_a_fixed_file(*program))) return true;
    }
    return false;
  }

  // A file of functions alone is a whole program to an interpreter, and one that does nothing.
  void blame_missing_grader() {
    const Settings& settings = programs_.settings();
    if (settings.graders.empty() || failure_.verdict != Verdict::wrong_answer) return;
    const auto [program, output] = is_blank(failure_.actual) && !solutions_.empty()
                                       ? std::pair(solutions_.front(), failure_.actual)
                                       : std::pair(programs_.brute, failure_.expected);
    if (program == nullptr || !is_blank(output) || !settings.grader_for(program->program.source).empty())
      return;
    if (Judge judge(programs_); heeds_input(*program, judge)) return;
    blame(*program,
          fmt::format("{} prints nothing, and has no grader in its language; pass one more --grader, or "
                      "make it a whole program",
                      program->file()));
  }

 private:
  Judgement try_case(Judge& judge, Case subject) const {
    // A real time-out must not be waited for again.
    JudgingOptions options{.trust = Trust::fresh, .compares = !failure_.ran_alone, .keeps_outputs = true};
    if (!solutions_.empty()) options.solution_time = solutions_.front()->limits.time / 4;
    return judge.judge(std::move(subject), solutions_, options);
  }

  [[nodiscard]] bool is_reference(const ProgramInRole& program) const { return &program == programs_.brute; }

  // Whether the named files made this program do its work, rightly or not.
  [[nodiscard]] bool is_mended(const ProgramInRole& program, const Judgement& trial) const {
    if (!is_reference(program)) {
      const bool was_silent = is_blank(failure_.actual) && failure_.verdict != Verdict::time_limit;
      return trial.passed() ||
             (was_silent && trial.verdict() == Verdict::wrong_answer && !is_blank(trial.actual));
    }
    if (failure_.blame == Blame::brute) return trial.passed() || trial.finding->step == Step::solution;
    return trial.expected != failure_.expected &&
           (trial.passed() || (is_blank(failure_.expected) && !is_blank(trial.expected)));
  }

  bool uses_named_files(ProgramInRole& program) {
    const NamedFiles& given = programs_.settings().files;
    const Words names = names_in(program);
    std::vector trials{given};
    for (const std::string& name : likely_inputs(names)) {
      if (const auto path = reachable(name); path && !has(given.all(), *path))
        trials.emplace_back(given).reads.push_back(*path);
    }
    const bool was_silent = is_blank(is_reference(program) ? failure_.expected : failure_.actual);
    for (const NamedFiles& files : trials) {
      const bool is_new = files.reads != given.reads;
      if (!is_new && !was_silent) continue;
      Judge judge(programs_, files, {});
      const Judgement trial = try_case(judge, failure_.on);
      const bool is_enough = is_new && is_mended(program, trial);
      if (is_enough && !is_blank(is_reference(program) ? trial.expected : trial.actual))
        return blame_named_files(program, files);
      Words outputs = files_left_by(program, judge);
      // It may have failed for want of a folder.
      std::ranges::copy_if(likely_outputs(names), std::back_inserter(outputs),
                           [](const std::string& name) { return contains(name, "/"); });
      for (const std::string& name : outputs) {
        const auto writes = reachable(name);
        if (!writes || has(files.all(), *writes)) continue;
        NamedFiles more = files;
        more.writes.push_back(*writes);
        if (Judge writing(programs_, more, {}); is_mended(program, try_case(writing, failure_.on)))
          return blame_named_files(program, more);
      }
      if (is_enough) return blame_named_files(program, files);
    }
    return false;
  }

  bool blame_named_files(ProgramInRole& program, const NamedFiles& files) {
    if (Judge plain(programs_); try_case(plain, failure_.on).passed()) return false;  // it was chance
    Words flags;
    for (const std::string& name : files.reads) append(flags, {"--reads", name});
    for (const std::string& name : files.writes) append(flags, {"--writes", name});
    blame(program, fmt::format("{} uses files in place of the standard streams; remove that, or pass {}",
                               program.file(), shell_join(flags)));
    return true;
  }

  // One beside its source, or at an absolute path: it opens that, and prints the same whatever it is given.
  bool reads_a_fixed_file(ProgramInRole& program) {
    for (const std::string& name : likely_inputs(names_in(program))) {
      const Path file = fs::absolute(program.program.source).parent_path() / name;
      if (std::error_code unreachable; !fs::is_regular_file(file, unreachable)) continue;
      Judge judge(programs_);
      const os::OpenWatch watch(file);
      const auto without_input = reply_to("", program, judge);
      if (!watch.saw_it_opened() || !without_input.first ||
          reply_to(*failure_.on.input, program, judge) != without_input)
        continue;
      blame(program,
            fmt::format("{} reads {}, not the input that it is given; read standard input, or open the file "
                        "by its name alone and pass --reads {}",
                        program.file(), os::shortest(file).string(), shell_join({file.filename()})));
      return true;
    }
    return false;
  }

  void blame(const ProgramInRole& program, std::string message) {
    failure_.verdict = Verdict::error;
    failure_.doubts.clear();
    failure_.blame = blame_on(program.role);
    failure_.program = program.program.source;
    failure_.message = std::move(message);
    failure_.errors.clear();
    failure_.diagnosis = failure_.message;
  }

  Failure& failure_;
  const Programs& programs_;
  std::vector<ProgramInRole*> solutions_;
};

}  // namespace

void examine_set_up(Failure& failure, const Programs& programs) {
  if (!failure.on.input || failure.flaky || failure.blame == Blame::system) return;
  Examiner examiner(failure, programs);
  if (!examiner.blame_silent_generator() && !examiner.blame_double_count() && !examiner.blame_stray_space())
    examiner.blame_files();
  examiner.blame_missing_grader();
}

std::optional<Failure> examine_blank_inputs(const Generator& generator, const Programs& programs) {
  Judge judge(programs);
  if (!is_silent(generator, judge)) return std::nullopt;
  ProgramInRole& program = *generator.program();
  const Words files = files_written_by(program, judge);
  const auto is_reader = [&](ProgramInRole* each) { return each != nullptr && heeds_input(*each, judge); };
  if (files.empty() && !is_reader(programs.brute) && std::ranges::none_of(programs.solutions, is_reader))
    return std::nullopt;
  return Failure{.blame = Blame::generator,
                 .message = printed_nothing(program, files),
                 .program = program.program.source};
}

Failure examine_blank_outputs(const Case& subject, const Programs& programs) {
  Judge judge(programs);
  Words silent;
  Words causes;
  std::vector<ProgramInRole*> authors = programs.solutions;
  if (programs.brute != nullptr) authors.push_back(programs.brute);
  for (ProgramInRole* author : authors) {
    silent.push_back(author->file());
    reply_to(*subject.input, *author, judge);
    Words files = files_left_by(*author, judge);
    if (files.empty()) files = likely_outputs(names_in(*author));
    if (!files.empty()) causes.push_back(fmt::format("{} writes {}", author->file(), files.front()));
  }
  return {.blame = Blame::usage,
          .message = fmt::format(
              "{} printed nothing on any input, so no answer was compared\n{}", join(silent, " and "),
              causes.empty()
                  ? "if nothing is the right output, store a case with an empty answer"
                  : join(causes, ", and ") + "; use the standard streams, or pass --reads and --writes")};
}

}  // namespace stress
