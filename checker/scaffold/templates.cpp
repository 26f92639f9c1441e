#include "scaffold/templates.hpp"

#include "compile/embedded.hpp"
#include "problem/file_roles.hpp"
#include "problem/problem_file.hpp"

namespace stress {
namespace {

std::optional<Templates::File> placeholder_in(const Language& language) {
  for (const EmbeddedFile& file : embedded_files()) {
    const Path name = file.name;
    if (name.parent_path() == "templates" && has(language.extensions, name.extension().string()))
      return Templates::File{name.extension(), std::string(file.bytes)};
  }
  return std::nullopt;
}

// The user's templates for the role of this flag; an empty flag stands for the solution.
std::vector<Path> templates_for(std::string_view flag, const Path& folder, const Languages& languages) {
  std::vector<Path> files = folder.empty() ? std::vector<Path>() : os::entries_of(folder);
  std::erase_if(
      files, [&](const Path& file) { return languages.of(file) == nullptr || flag_for_name(file) != flag; });
  return files;
}

std::optional<Templates::File> read_template(std::vector<Path> files, const Language* language,
                                             const Languages& languages) {
  std::erase_if(files, [&](const Path& file) { return languages.of(file) != language; });
  if (files.size() > 1)
    throw UsageError("{} and {} are templates for one role; remove one", files[0].string(),
                     files[1].string());
  if (files.empty()) return std::nullopt;
  return Templates::File{files.front().extension(), os::read_text(files.front()), true};
}

Path templates_folder() {
  return user_settings_file().empty() ? Path() : user_settings_file().replace_filename("templates");
}

}  // namespace

const Language& language_called(const std::string& name, Languages& languages) {
  Words names;
  for (const Language& row : languages.rows()) {
    if (row.name == lowercase(name) || has(row.extensions, "." + lowercase(name))) return row;
    names.push_back(row.name);
  }
  throw UsageError("--lang: there is no language '{}'; choose from {}", name, join(names, ", "));
}

std::optional<std::string> users_template(std::string_view flag, const Language& language,
                                          const Languages& languages) {
  const auto file = read_template(templates_for(flag, templates_folder(), languages), &language, languages);
  return file ? std::optional(file->text) : std::nullopt;
}

Templates find_templates(const std::optional<std::string>& language, const Path& root) {
  Languages languages = shared_settings({root}).languages;
  const Path folder = templates_folder();
  const auto users = [&](std::string_view flag, const Language* wanted, bool takes_any) {
    const std::vector<Path> files = templates_for(flag, folder, languages);
    const auto file = read_template(files, wanted, languages);
    return file || !takes_any || files.empty() ? file
                                               : read_template(files, languages.of(files.front()), languages);
  };
  const Language* chosen = &language_called(language.value_or("cpp"), languages);
  auto solution = users("", chosen, !language);
  if (!solution) solution = placeholder_in(*chosen);
  if (!solution)
    throw UsageError("there is no template for {}; put one in {}", chosen->name, folder.string());
  chosen = languages.of("name" + solution->extension);
  Templates templates{*solution, users("brute", chosen, true), users("gen", chosen, true)};
  if (!templates.reference) templates.reference = solution;
  // A helper lies dormant under a comment, so we must know how its language writes one.
  for (auto* helper : {&templates.reference, &templates.generator}) {
    if (*helper && !placeholder_in(*languages.of("name" + (*helper)->extension))) helper->reset();
  }
  return templates;
}

}  // namespace stress
