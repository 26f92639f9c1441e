#pragma once

#include "problem/settings.hpp"

namespace stress {

// The programs that a new problem starts with: the user's own templates, or else our placeholders.
struct Templates {
  struct File {
    std::string extension;
    std::string text;
    bool is_users = false;
  };

  File solution;
  std::optional<File> reference;
  std::optional<File> generator;
};

// `language` is a name or an extension, as "python" and "py" are. Without one, it is that of the user's
// template, or C++.
Templates find_templates(const std::optional<std::string>& language, const Path& root);

// Throws a UsageError unless that is the name or an extension of one.
const Language& language_called(const std::string& name, Languages& languages);

// For the role of this flag; an empty flag stands for the solution.
std::optional<std::string> users_template(std::string_view flag, const Language& language,
                                          const Languages& languages);

}  // namespace stress
