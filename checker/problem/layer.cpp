#include "problem/layer.hpp"

#include "compile/builders.hpp"

namespace stress {
namespace {

constexpr std::size_t kMostLanguages = 200;

Words words_of(const Values& v) { return v.all.size() == 1 ? shell_split(v.text()) : v.all; }

Words command_template(const Values& v) {
  Words words = words_of(v);
  if (!words.empty() && !words.front().starts_with('{'))
    words.front() = Values{{words.front()}, v.base}.tool();
  return words;
}

void apply_language_key(Languages& languages, const std::string& name, const std::string& key,
                        const Values& v) {
  if (languages.rows().size() > kMostLanguages)
    throw UsageError("there are more than {} languages; remove some", kMostLanguages);
  if (key == "extensions") return languages.claim(name, words_of(v));
  Language& language = languages.named(name);
  if (key == "compile" || key == "run") {
    (key == "run" ? language.run.command : language.compile) = command_template(v);
    language.build = build_from_templates;
  } else if (key == "compiler") {
    language.compiler = v.tool();
  } else if (key == "interpreter") {
    language.interpreter = v.tool();
  } else if (key == "flags") {
    language.flags = words_of(v);
  } else if (key == "time-limit") {
    language.time_limit = parse_time_limit(v.text());
  } else if (key == "memory-limit") {
    language.memory_limit = parse_size(v.text());
  } else {
    throw UsageError(
        "unknown key; a language has extensions, compile, run, compiler, interpreter, flags, time_limit and "
        "memory_limit");
  }
}

void apply_source_key(Settings& settings, const std::string& source, const std::string& key,
                      const Values& v) {
  if (key != "flags") throw UsageError("unknown key; a source has flags");
  if (!fs::is_regular_file(v.base / source))
    throw UsageError("there is no file {}; correct or remove its [source] table", source);
  settings.flags_by_source[fs::canonical(v.base / source)] = words_of(v);
}

void apply_group_key(Settings& settings, const std::string& group, const std::string& key, const Values& v) {
  if (group.empty()) throw UsageError("the group has no name; give it the start of its cases' names");
  if (key == "checker-args") {
    settings.checker_arguments_by_group[group] = words_of(v);
  } else if (key == "validator-args") {
    settings.validator_arguments_by_group[group] = words_of(v);
  } else if (key == "compare") {
    Settings parsed;
    find_setting(key)->apply(parsed, v);
    settings.comparison_by_group[group] = parsed.comparison;
  } else {
    throw UsageError("unknown key; a group has checker_args, validator_args and compare");
  }
}

// Does `step` for each entry, and names the entry in its errors.
void for_each_entry(const Layer& layer, const std::function<void(const Layer::Entry&)>& step) {
  for (const Layer::Entry& entry : layer.entries) {
    try {
      step(entry);
    } catch (const UsageError& error) {
      throw UsageError("{}: {}", entry.where, error.what());
    }
  }
}

}  // namespace

const Words* Layer::find(std::string_view name) const {
  for (const Entry& entry : entries) {
    if (entry.name == name && entry.table.empty()) return &entry.values;
  }
  return nullptr;
}

void Layer::apply_to(Settings& settings) const {
  // A budget replaces an earlier layer's budget whole: --duration must not stop at a file's `iters`.
  if (sets_budget() || sets("exhaustive")) {
    settings.iterations.reset();
    settings.duration.reset();
  }
  // A value for all cases replaces an earlier layer's values for groups.
  if (sets("checker-args")) settings.checker_arguments_by_group.clear();
  if (sets("validator-args")) settings.validator_arguments_by_group.clear();
  if (sets("compare")) settings.comparison_by_group.clear();
  for_each_entry(*this, [&](const Entry& entry) {
    const Values values{entry.values, base};
    if (entry.table == "language") {
      apply_language_key(settings.languages, entry.row, entry.name, values);
    } else if (entry.table == "source") {
      apply_source_key(settings, entry.row, entry.name, values);
    } else if (entry.table == "group") {
      apply_group_key(settings, entry.row, entry.name, values);
    } else if (const Setting* setting = find_setting(entry.name)) {
      setting->apply(settings, values);
    }
  });
  // Only now has each language all of its keys.
  for_each_entry(*this, [&](const Entry& entry) {
    if (entry.table == "language") check_templates(settings.languages.named(entry.row));
  });
  for (auto& [group, comparison] : settings.comparison_by_group) {
    comparison.tolerance = settings.comparison.tolerance;
    comparison.ignore_case = settings.comparison.ignore_case;
    comparison.answer_is_real = settings.comparison.answer_is_real;
  }
}

}  // namespace stress
