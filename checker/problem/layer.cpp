#include "problem/layer.hpp"

#include "compile/builders.hpp"

namespace stress {
namespace {

Words words_of(const Values& v) { return v.all.size() == 1 ? shell_split(v.text()) : v.all; }

Words command_template(const Values& v) {
  Words words = words_of(v);
  if (!words.empty() && !words.front().starts_with('{'))
    words.front() = Values{{words.front()}, v.base}.tool();
  return words;
}

void apply_language_key(Languages& languages, const std::string& name, const std::string& key,
                        const Values& v) {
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
    if (entry.name == name && entry.language.empty()) return &entry.values;
  }
  return nullptr;
}

void Layer::apply_to(Settings& settings) const {
  // A budget replaces an earlier layer's budget whole: --duration must not stop at a file's `iters`.
  if (sets_budget() || sets("exhaustive")) {
    settings.iterations.reset();
    settings.duration.reset();
  }
  for_each_entry(*this, [&](const Entry& entry) {
    if (!entry.language.empty()) {
      apply_language_key(settings.languages, entry.language, entry.name, {entry.values, base});
    } else if (const Setting* setting = find_setting(entry.name)) {
      setting->apply(settings, {entry.values, base});
    }
  });
  // Only now has each language all of its keys.
  for_each_entry(*this, [&](const Entry& entry) {
    if (!entry.language.empty()) check_templates(settings.languages.named(entry.language));
  });
}

}  // namespace stress
