#include "search/sources/listed_cases.hpp"

#include <set>

namespace stress {
namespace {

// It was found without the reference, which may well be unable to take it.
bool is_for_solution_alone(const SavedFailure& saved) {
  const Words* brute = saved.flags.find("brute");
  return brute != nullptr && brute->back() == "none" &&
         fs::file_size(saved.folder / SavedFailure::kInput) > kKilobyte;
}

}  // namespace

ListedCases listed(std::vector<Task> tasks) {
  const std::size_t count = tasks.size();
  return {count, [tasks = std::move(tasks)](std::size_t index) mutable { return std::move(tasks[index]); }};
}

ListedCases stored_cases(std::vector<Case> samples, std::vector<StoredCase> files, const Programs& programs) {
  constexpr Duration kPatienceWithFound = std::chrono::seconds(2);
  const std::size_t count = samples.size() + files.size();
  const bool has_others = !programs.generators.empty() || (!files.empty() && !files.front().found);
  const auto load = [=, samples = std::move(samples), files = std::move(files)](std::size_t index) {
    if (index < samples.size()) return Task{samples[index]};
    const StoredCase& stored = files[index - samples.size()];
    Task task{stored.load()};
    if (stored.found && has_others) task.subject.validity = Validity::doubtful;
    if (stored.found && stored.answer) task.options.reference_time = kPatienceWithFound;
    return task;
  };
  const auto warn = [&programs](const Judgement& judgement) {
    const std::string why = judgement.passed() ? "" : judgement.finding->message;
    programs.warnings().add("found samples",
                            fmt::format("{} was left out, and any like it, as it may be another problem's "
                                        "({}); if it is this one's, name its folder with --samples",
                                        judgement.subject.file.string(), why.substr(0, why.find('\n'))));
  };
  return {count, load, warn};
}

ListedCases replayed_cases(std::vector<SavedFailure> failures, const Programs& programs) {
  // People reuse file names for their next problem, whose programs cannot take the old inputs.
  const auto has_same_generator = [generator = programs.generator_fingerprint()](const SavedFailure& saved) {
    return !generator.empty() && saved.generator == generator;
  };
  std::erase_if(failures, [&](const SavedFailure& saved) {
    const Words* profile = saved.flags.find("profile");
    const bool has_other_profile = profile != nullptr && profile->back() != programs.settings().profile;
    return !has_same_generator(saved) && (programs.validators.empty() || has_other_profile);
  });
  const std::size_t count = failures.size();
  return {count,
          [has_same_generator, failures = std::move(failures),
           seen = std::set<std::uint64_t>()](std::size_t index) mutable -> std::optional<Task> {
            Case subject = failures[index].load();
            if (!seen.insert(hash(*subject.input)).second) return std::nullopt;
            subject.validity = has_same_generator(failures[index]) ? Validity::accepted : Validity::doubtful;
            return Task{std::move(subject), {.compares = !is_for_solution_alone(failures[index])}};
          }};
}

}  // namespace stress
