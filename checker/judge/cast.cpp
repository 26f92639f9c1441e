#include "judge/cast.hpp"

#include <thread>

#include "compile/cache.hpp"
#include "os/cores.hpp"

namespace stress {
namespace {

constexpr int kSanitizerSlowdown = 4;

Limits limits_for(Blame role, const Settings& settings, const Language* language) {
  Limits limits{settings.time_limit, settings.memory_limit, 0, settings.output_limit};
  if (language != nullptr) {
    limits.time = language->time_limit.value_or(limits.time);
    limits.memory = language->memory_limit.value_or(limits.memory);
  }
  limits.stack = settings.stack_limit.value_or(limits.memory);
  if (role == Blame::solution) return limits;
  // The other programs are not on trial; their limits only stop a runaway.
  return {settings.brute_time_limit, std::max(limits.memory, 2048 * kMegabyte),
          std::max(limits.stack, 512 * kMegabyte), std::max(limits.output, 512 * kMegabyte)};
}

bool allows(EngineChoice choice, EngineKind kind) {
  const bool forks = kind == EngineKind::fork || kind == EngineKind::python;
  return choice != EngineChoice::spawn && (choice != EngineChoice::fork || forks);
}

}  // namespace

Cast::Cast(const Problem& problem, Warnings& warnings)
    : settings_(problem.settings), warnings_(warnings), scratch_(cache::scratch_root()) {
  for (const Source& solution : problem.solutions)
    solutions.push_back(hire(Blame::solution, solution.name, solution.path));
  brute = hire(Blame::brute, "brute", settings_.brute.value_or(""));
  hire_generators();
  validator = hire(Blame::validator, "validator", settings_.validator.value_or(""));
  checker = hire(Blame::checker, "checker", settings_.checker.value_or(""));
  interactor = hire(Blame::interactor, "interactor", settings_.interactor.value_or(""));
  build_all();
}

void Cast::hire_generators() {
  const std::vector<Path>& sources = settings_.generators;
  const std::vector<Words> arguments =
      settings_.generator_arguments.empty() ? std::vector<Words>(1) : settings_.generator_arguments;
  if (sources.empty()) return;
  if (sources.size() > 1 && arguments.size() > 1 && sources.size() != arguments.size()) {
    throw UsageError("there are {} generators and {} --gen-args; give one for all, or one for each",
                     sources.size(), arguments.size());
  }
  std::map<Path, Actor*> hired;
  for (std::size_t i = 0; i < std::max(sources.size(), arguments.size()); ++i) {
    const Path& source = sources[i % sources.size()];
    if (!hired.contains(source)) hired[source] = hire(Blame::generator, source.stem().string(), source);
    recipes.push_back({hired[source], arguments[i % arguments.size()]});
  }
}

Actor& Cast::solution_named(const std::string& name) const {
  return **std::find_if(solutions.begin(), solutions.end(),
                        [&](const Actor* solution) { return solution->name == name; });
}

std::string Cast::generator_fingerprint() const {
  if (recipes.empty()) return "";
  Digest digest;
  for (const Recipe& recipe : recipes)
    digest.add("text", recipe.generator->program.fingerprint).add("arguments", shell_join(recipe.arguments));
  if (settings_.multitest != 0) digest.add("multitest", std::to_string(settings_.multitest));
  return digest.hex();
}

std::function<void()> Cast::chore() const {
  for (const Actor& actor : actors_) {
    if (actor.program.speed_up_next_build) return actor.program.speed_up_next_build;
  }
  return {};
}

Actor* Cast::hire(Blame role, const std::string& name, const Path& source) {
  if (source.empty()) return nullptr;
  Actor& actor = actors_.emplace_back();
  actor.name = name;
  actor.program.source = source;
  actor.limits = limits_for(role, settings_, settings_.languages.of(source));
  roles_[&actor] = role;
  return &actor;
}

void Cast::build(Actor& actor) const {
  const Blame role = role_of(actor);
  const bool answers = role == Blame::solution || role == Blame::brute;
  const Path source = actor.program.source;
  try {
    actor.program = settings_.languages.build(
        {.source = source, .tape = role == Blame::generator, .sanitize = answers && settings_.sanitize});
  } catch (const CompileError& error) {
    throw Fault({.blame = role,
                 .message = source.string() + " does not compile",
                 .errors = abridge(error.what(), 16384),
                 .program = source});
  }
  if (actor.program.sanitized) actor.limits.time *= kSanitizerSlowdown;
  if (interactor != nullptr && (answers || role == Blame::interactor)) actor.program.servers.clear();
  std::erase_if(actor.program.servers,
                [&](const Server& server) { return !allows(settings_.engine, server.kind); });
  for (const std::string& warning : actor.program.warnings) warnings_.add(warning);
}

void Cast::build_all() {
  std::vector<std::exception_ptr> errors(actors_.size());
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    for (std::size_t i = 0; (i = next++) < actors_.size();) {
      try {
        build(actors_[i]);
      } catch (...) {
        errors[i] = std::current_exception();
      }
    }
  };
  {
    std::vector<std::jthread> builders(
        std::min<std::size_t>(actors_.size(), std::max(4U, os::default_jobs())));
    for (std::jthread& builder : builders) builder = std::jthread(work);
  }
  for (const std::exception_ptr& error : errors) {
    if (error) std::rethrow_exception(error);
  }
}

}  // namespace stress
