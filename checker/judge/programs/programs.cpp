#include "judge/programs/programs.hpp"

#include "code/programs.hpp"
#include "compile/cache.hpp"
#include "judge/backwards/backwards.hpp"
#include "judge/compare/compare.hpp"
#include "judge/compare/protocols.hpp"
#include "judge/inputs/derived_inputs.hpp"
#include "judge/inputs/guessing.hpp"
#include "judge/inputs/requirement.hpp"
#include "judge/inputs/statement_inputs.hpp"
#include "judge/oracles/choice.hpp"
#include "judge/oracles/expected_output.hpp"
#include "judge/oracles/referees.hpp"
#include "judge/oracles/split_check.hpp"
#include "judge/programs/expressions.hpp"
#include "os/cores.hpp"
#include "store/stored_cases.hpp"

namespace stress {
namespace {

constexpr int kInstrumentedSlowdown = 4;
constexpr unsigned kMostChoresAtOnce = 4;  // each takes half a gigabyte
const Words kLanguagesWithGraders{"c", "cpp", "java", "python"};
constexpr Duration kLongestTrace = std::chrono::seconds(1);

Limits limits_for(Role role, const Settings& settings, const Language* language) {
  Limits limits{settings.time_limit, settings.memory_limit, 0, settings.output_limit};
  if (language != nullptr) {
    limits.time = language->time_limit.value_or(limits.time);
    limits.memory = language->memory_limit.value_or(limits.memory);
  }
  limits.stack = settings.stack_limit.value_or(limits.memory);
  if (role == Role::solution) return limits;
  // The other programs are not on trial; their limits only stop a runaway.
  return {settings.brute_time_limit, std::max(limits.memory, 2048 * kMegabyte),
          std::max(limits.stack, 512 * kMegabyte), std::max(limits.output, 512 * kMegabyte)};
}

bool allows(EngineChoice choice, const Server& server) {
  return choice != EngineChoice::spawn && (choice != EngineChoice::fork || server.forks);
}

bool answers(const ProgramInRole& program) {
  return program.role == Role::solution || program.role == Role::brute;
}

// Such a sample shows that the answer is real, even where it looks whole.
bool has_real_sample(const Problem& problem) {
  Warnings repeated_later;
  return std::ranges::any_of(stored_cases_of(problem, repeated_later), [](const StoredCase& stored) {
    return stored.answer && stored.input.size + stored.answer->size <= 64 * kKilobyte &&
           has_only_reals(stored.load().answer.value_or(""));
  });
}

}  // namespace

Programs::Programs(Settings settings, Warnings& warnings, const Path& scratch_root, EngineFactory engines)
    : oracle(std::make_unique<ExpectedOutput>()),
      settings_(std::move(settings)),
      warnings_(warnings),
      engines_(std::move(engines)),
      scratch_(scratch_root) {}

Programs::Programs(const Problem& problem, Warnings& warnings, const Needs& needs, const Building& building)
    : Programs(problem.settings, warnings, cache::scratch_root(), real_engine) {
  needs_ = needs;
  unknowns = {problem.statement ? problem.statement->unread : Words(), will_guess(problem),
              problem.unused_checker};
  if (needs.judges && settings_.comparison.tolerance && has_real_sample(problem))
    settings_.comparison.answer_is_real = true;
  const bool has_expressions = !settings_.checks.empty() || !settings_.requirements.empty();
  const bool guesses = (needs.derived_inputs || has_expressions) && will_guess(problem);
  const auto add_judge = [&](Role role, const std::optional<Path>& file) {
    const bool is_used = (needs.judges || guesses) && !file.value_or("").empty();
    return is_used ? add(role, std::string(name_of(blame_on(role))), *file) : nullptr;
  };
  for (const Source& solution : problem.solutions) add(Role::solution, solution.name, solution.path);
  add_judge(Role::brute, settings_.brute);
  if (needs.generators) add_generators();
  if (problem.statement)
    generators.push_back(std::make_unique<StatementGenerator>(*problem.statement, !settings_.checks.empty()));
  if (problem.statement && needs.judges)
    validators.push_back(std::make_unique<StatementValidator>(*problem.statement));
  if (add_judge(Role::validator, settings_.validator) != nullptr && needs.judges)
    validators.push_back(std::make_unique<ValidatorProgram>(*validator));
  if (generators.empty() && needs.derived_inputs && has_reversible_validator(problem))
    backwards_ = add(Role::generator, "validator", *settings_.validator);
  add_judge(Role::checker, settings_.checker);
  add_judge(Role::interactor, settings_.interactor);
  for (ProgramInRole& each : all_) {
    if (each.role != Role::generator && each.role != Role::validator) continue;
    each.unchecked = code::unchecked_rules(os::try_read_file(each.program.source).value_or(""));
    if (!problem.statement && unknowns.unread.empty()) unknowns.unread = each.unchecked;
  }
  if (has_expressions && !guesses) add_expressions(problem);
  check_graders();
  build_all(building);
  replace_drafts();
  if (problem.statement) input_source = InputSource::statement;
  if (guesses) add_guess(problem);
  if (has_expressions && guesses) add_expressions(problem);
  if (backwards_ != nullptr) add_backwards(problem);
  if (!settings_.generators.empty()) input_source = InputSource::generator;
  if (guess || problem.statement) input_format = (guess ? guess : problem.statement)->format;
  if (input_format) unknowns.names = code::bound_names(*input_format);
  if (needs.judges && checker == nullptr && interactor == nullptr) choose_oracle(*this, problem.facts);
}

// Each goes by its flag, as its file would mean nothing to the user.
void Programs::add_expressions(const Problem& problem) {
  if (!needs_.judges) return;
  const InputNames names = guess ? InputNames{guess->format} : input_names_of(problem);
  const auto add_built = [&](Role role, const std::string& flag) {
    ProgramInRole* const added = add(role, flag, write_expressions(flag, problem, names));
    build(*added, {});
    added->program.source = flag;
    added->program.inputs.clear();
    return added;
  };
  if (!settings_.checks.empty()) {
    settings_.checker_protocol = CheckerProtocol::testlib;
    add_built(Role::checker, kCheckFlag);
    oracle = std::make_unique<SplitCheck>(names.format);
  }
  if (settings_.requirements.empty()) return;
  ProgramInRole* const users = validator;
  requirement = add_built(Role::validator, kRequireFlag);
  validator = users;
  validators.push_back(std::make_unique<Requirement>(*requirement, names.format.value()));
}

void Programs::add_guess(const Problem& problem) {
  const Words samples = sample_inputs(problem);
  if (samples.empty()) {
    throw UsageError("--guess needs a sample of at most 64 KB; save one as {}",
                     (problem.folder / "cases/1.in").lexically_normal().string());
  }
  guess = {guess_format(samples, *this), {}, true};
  generators.push_back(std::make_unique<StatementGenerator>(*guess, !settings_.checks.empty()));
  input_source = InputSource::guess;
}

void Programs::add_backwards(const Problem& problem) {
  std::string why = "it uses more of testlib than its reading interface:\n" + abridge(backwards_errors_, 600);
  try {
    if (backwards_errors_.empty()) {
      generators.push_back(backwards_generator(*backwards_, *this, sample_inputs(problem)));
      input_source = InputSource::validator;
      return;
    }
  } catch (const UsageError& error) {
    why = error.what();
  }
  const std::string message = fmt::format(
      "no new cases can be made from {}, which cannot be run backwards: {}", backwards_->file(), why);
  if (!needs_.can_do_without) throw UsageError("{}\npass --gen FILE, --statement FILE or --guess", message);
  warnings_.add(message);
}

Programs::~Programs() = default;

ProgramInRole* Programs::add(Role role, const std::string& name, const Path& source) {
  ProgramInRole& added = all_.emplace_back();
  added.name = name;
  added.role = role;
  added.program.source = source;
  if (answers(added)) graded_.push_back(source);
  added.limits = limits_for(role, settings_, settings_.languages.of(source));
  added.failures_are_confirmed = role == Role::solution || role == Role::checker;
  // A quick solution sees every repeat, as it may be wrong only now and then.
  if (role == Role::solution) added.is_slow_from = std::chrono::milliseconds(5);
  if (role == Role::brute || role == Role::validator) added.is_slow_from = std::chrono::microseconds(100);
  if (role == Role::solution) solutions.push_back(&added);
  if (role == Role::brute) brute = &added;
  if (role == Role::validator) validator = &added;
  if (role == Role::checker) checker = &added;
  if (role == Role::interactor) interactor = &added;
  if (role == Role::checker || role == Role::interactor) oracle = std::make_unique<Referees>();
  return &added;
}

void Programs::add_generators() {
  const std::vector<Path>& sources = settings_.generators;
  const std::vector<Words> arguments =
      settings_.generator_arguments.empty() ? std::vector<Words>(1) : settings_.generator_arguments;
  if (sources.empty()) return;
  if (sources.size() > 1 && arguments.size() > 1 && sources.size() != arguments.size()) {
    throw UsageError("there are {} generators and {} --gen-args; give one for all, or one for each",
                     sources.size(), arguments.size());
  }
  std::map<Path, ProgramInRole*> added;
  for (std::size_t i = 0; i < std::max(sources.size(), arguments.size()); ++i) {
    const Path& source = sources[i % sources.size()];
    if (!added.contains(source)) added[source] = add(Role::generator, source.stem().string(), source);
    generators.push_back(std::make_unique<GeneratorProgram>(*added[source], arguments[i % arguments.size()]));
  }
}

ProgramInRole* Programs::build_again(ProgramInRole& original, BuildRequest request) const {
  std::unique_lock lock(second_builds_mutex_);
  ProgramInRole& second = second_builds_.emplace_back();
  lock.unlock();
  second.name = original.name;
  second.program.source = original.program.source;
  second.role = request.backwards ? Role::generator : Role::solution;
  second.original = &original;
  second.limits = original.limits;
  if (request.trace) second.limits.time = kLongestTrace;
  second.failures_are_confirmed = true;
  second.is_audited = request.count_blocks;
  request.draft = true;
  try {
    build(second, request);
  } catch (const CompileError&) {
    return nullptr;
  }
  lock.lock();
  built_again_.push_back(&second.program);
  return &second;
}

ProgramInRole* Programs::build_edited(const ProgramInRole& original, const Path& copy, bool switches) const {
  std::unique_lock lock(second_builds_mutex_);
  ProgramInRole& edited = second_builds_.emplace_back();
  lock.unlock();
  edited.name = original.name;
  edited.program.source = copy;
  edited.limits = original.limits;
  edited.failures_are_confirmed = true;
  edited.is_audited = !switches;
  Words flags = settings_.flags_for(original.program.source);
  if (switches) append(flags, original.program.standard);
  build(edited, {.sanitize = !switches && settings_.sanitize, .flags = flags, .switches = switches});
  lock.lock();
  built_again_.push_back(&edited.program);
  return &edited;
}

ProgramInRole* Programs::sanitized_build(ProgramInRole& solution) const {
  const std::lock_guard lock(sanitized_mutex_);
  if (!sanitized_.contains(&solution)) {
    ProgramInRole* const built = build_again(solution, {.sanitize = true});
    sanitized_[&solution] = built;
    if (built == nullptr)
      warnings_.add(solution.file() +
                    " does not build with sanitizers, so it was not checked for undefined behaviour");
  }
  return sanitized_[&solution];
}

ProgramInRole& Programs::solution_named(const std::string& name) const {
  return **std::find_if(solutions.begin(), solutions.end(),
                        [&](const ProgramInRole* solution) { return solution->name == name; });
}

const Generator& Programs::generator_for(const Script& script) const {
  return *generators.at(script.generator.value_or(mix(script.seed.number + 1) % generators.size()));
}

std::optional<std::size_t> Programs::growing_generator() const {
  if (generators.empty() || generators.back()->dimensions().empty()) return std::nullopt;
  return generators.size() - 1;
}

std::string Programs::generator_fingerprint() const {
  if (generators.empty()) return "";
  Digest digest;
  for (const auto& generator : generators) generator->add_to(digest);
  if (settings_.multitest != 0) digest.add("multitest", std::to_string(settings_.multitest));
  return digest.hex();
}

void Programs::do_chores(bool has_passed, const Status& status) {
  std::unique_lock lock(second_builds_mutex_);
  std::vector<std::function<void()>> chores;
  for (ProgramInRole& each : all_) {
    if (each.program.speed_up_next_build) chores.push_back(each.program.speed_up_next_build);
    if (has_passed && each.replacement) each.replacement->hurry();
  }
  for (const Program* second : built_again_) {
    const bool is_traced = !second->trace_map.blocks.empty();
    if (second->speed_up_next_build && (has_passed || !is_traced))
      chores.push_back(second->speed_up_next_build);
  }
  lock.unlock();
  const auto errors = os::in_parallel(
      chores.size(), std::min(os::default_jobs(), kMostChoresAtOnce), [&](std::size_t i) { chores[i](); },
      [&](const auto&) { status("precompiling headers, once, for faster builds"); });
  for (const std::exception_ptr& error : errors) {
    if (error) std::rethrow_exception(error);
  }
  for (ProgramInRole& each : all_) {
    if (!has_passed || !each.replacement || each.replacement->is_over()) continue;
    status(fmt::format("optimizing {}, once, for faster runs", each.file()));
    each.replacement->wait();
  }
}

BuildRequest Programs::completed(BuildRequest request, const ProgramInRole& built) const {
  request.source = built.program.source;
  const Words flags = settings_.flags_for(request.source);
  request.flags.insert(request.flags.begin(), flags.begin(), flags.end());
  request.include_folders = settings_.include_folders;
  request.graded = graded_;
  if (answers(built.original != nullptr ? *built.original : built))
    request.grader = settings_.grader_for(request.source);
  return request;
}

void Programs::build(ProgramInRole& built, const BuildRequest& request) const {
  built.program = settings_.languages.build(completed(request, built));
  if (settings_.checker_protocol == CheckerProtocol::assertions &&
      (&built == checker || &built == interactor))
    enable_assertions(built.program);
  if (built.program.sanitized || request.count_blocks) built.limits.time *= kInstrumentedSlowdown;
  std::erase_if(built.program.servers, [&](const Server& server) {
    return !needs_.warm_engines || !allows(settings_.engine, server);
  });
  for (const std::string& warning : built.program.warnings) warnings_.add(warning);
}

void Programs::check_graders() const {
  for (const Path& grader : settings_.graders) {
    const Language* language = settings_.languages.of(grader);
    if (language == nullptr || !has(kLanguagesWithGraders, language->name))
      throw UsageError("{} cannot be a grader; write one in C, C++, Java or Python", grader.string());
  }
  for (const ProgramInRole& each : all_) {
    if (!settings_.graders.empty() && answers(each) && settings_.grader_for(each.program.source).empty())
      warnings_.add(each.file() + " has no grader in its language, so it runs as a whole program");
  }
}

void Programs::replace_drafts() {
  for (std::size_t i = 0; i < all_.size(); ++i) {
    if (!all_[i].program.is_draft) continue;
    all_[i].replacement.emplace(
        all_[i], scratch() / fmt::format("helper-{}", i),
        [this, request = completed({}, all_[i])] { return settings_.languages.build(request); });
  }
}

void Programs::build_all(const Building& building) {
  Words files;
  for (const ProgramInRole& each : all_) files.push_back(each.file());
  const auto build_one = [&](std::size_t i) {
    ProgramInRole& built = all_[i];
    if (!built.program.command.empty()) return;
    // A solution takes no shortcuts, so it would otherwise finish last, beside idle cores.
    if (built.role != Role::solution) os::give_way();
    build(built, {.tape = built.role == Role::generator && &built != backwards_,
                  .sanitize = answers(built) && settings_.sanitize,
                  .backwards = &built == backwards_,
                  .draft = &built == brute || &built == validator || &built == checker});
  };
  const auto tell = [&](const std::vector<std::size_t>& left) {
    Words names;
    for (const std::size_t i : left) names.push_back(files[i]);
    if (building) building(names);
  };
  const auto errors = os::in_parallel(all_.size(), std::max(4U, os::default_jobs()), build_one, tell);
  for (std::size_t i = 0; i < all_.size(); ++i) {
    try {
      if (errors[i]) std::rethrow_exception(errors[i]);
    } catch (const CompileError& error) {
      const ProgramInRole& broken = all_[i];
      if (&broken == backwards_) {
        backwards_errors_ = error.what();
        continue;
      }
      Failure failure{.blame = blame_on(broken.role),
                      .message = broken.file() + " does not compile",
                      .errors = abridge(error.what(), 16384),
                      .program = broken.program.source,
                      .solution = broken.role == Role::solution ? broken.name : ""};
      if (broken.role != Role::solution || needs_.every_solution) throw Fault(failure);
      std::erase(solutions, &broken);
      unbuilt.push_back(std::move(failure));
    }
  }
}

}  // namespace stress
