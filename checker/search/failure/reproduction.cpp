#include "search/failure/reproduction.hpp"

#include "os/environment.hpp"

namespace stress {

namespace {

// Debian has an unrelated `stress`, so the bare name serves only if it leads here.
std::string own_command() {
  const Path self = os::own_executable();
  const auto on_path = os::find_on_path("stress");
  std::error_code ignored;
  if (on_path && fs::equivalent(*on_path, self, ignored)) return "stress";
  const Path path = os::shortest(self);
  return path.has_parent_path() ? path : "." / path;
}

}  // namespace

Layer Reproduction::left_out_for(const Failure& failure) const {
  const Settings& settings = problem_.settings;
  Layer judges;
  if (!failure.ran_alone) return judges;
  for (const auto& [flag, program] : {std::pair{"brute", settings.brute}, {"checker", settings.checker}}) {
    if (!program.value_or("").empty()) judges.entries.push_back({flag, {program->string()}});
  }
  if (!settings.checks.empty()) judges.entries.push_back({"check", settings.checks});
  return judges;
}

Layer Reproduction::flags_for(const Failure& failure) const {
  const std::string& solution = failure.solution;
  Layer layer = flags_;
  layer.entries.insert(layer.entries.end(), problem_.implied.entries.begin(), problem_.implied.entries.end());
  std::erase_if(layer.entries, [&](const Layer::Entry& entry) {
    return (find_setting(entry.name)->traits & Setting::per_run) != 0 ||
           (entry.name == "solution" && !solution.empty());
  });
  for (const Layer::Entry& judge : left_out_for(failure).entries) {
    std::erase_if(layer.entries, [&](const Layer::Entry& entry) { return entry.name == judge.name; });
    layer.entries.push_back({judge.name, {"none"}});
  }
  for (const Source& source : problem_.solutions) {
    if (source.name != solution) continue;
    const auto same = [&](const Source& variant) {
      return variant.name == source.name && variant.path == source.path;
    };
    const auto namesake = [&](const Source& variant) { return variant.name == source.name; };
    const auto& variants = problem_.variants;
    const bool by_name = std::any_of(variants.begin(), variants.end(), same) &&
                         std::count_if(variants.begin(), variants.end(), namesake) == 1;
    layer.entries.insert(layer.entries.begin(), {"solution", {by_name ? source.name : source.path.string()}});
  }
  return layer;
}

std::string Reproduction::command(const Failure& failure, const Words& case_flags) const {
  Words command{own_command(), "repro"};
  if (!problem_.name.empty()) command.push_back(problem_.name);
  for (const Layer::Entry& entry : flags_for(failure).entries) {
    for (const std::string& value : entry.values) {
      if (find_setting(entry.name)->value.empty()) {
        command.push_back("--" + entry.name);
      } else {
        append(command, value.starts_with('-') ? Words{"--" + entry.name + "=" + value}
                                               : Words{"--" + entry.name, value});
      }
    }
  }
  append(command, case_flags);
  return shell_join(command);
}

}  // namespace stress
