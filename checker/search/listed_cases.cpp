#include "search/listed_cases.hpp"

#include <set>

#include "store/stored_cases.hpp"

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

ListedCases stored_cases(std::vector<Case> samples, std::vector<Path> files) {
  const std::size_t count = samples.size() + files.size();
  return {count, [samples = std::move(samples), files = std::move(files)](std::size_t index) {
            return Task{index < samples.size() ? samples[index]
                                               : read_stored_case(files[index - samples.size()])};
          }};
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
