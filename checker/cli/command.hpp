#pragma once

#include <map>

#include "problem/layer.hpp"
#include "util/warnings.hpp"

namespace stress {

// A command line, parsed.
struct Invocation {
  Words operands;
  Layer flags;                                 // those that are settings
  std::map<std::string, std::string> options;  // the command's own
  bool json = false;                           // also with --events
  bool events = false;

  [[nodiscard]] std::string problem() const { return operands.empty() ? "" : operands.front(); }
  [[nodiscard]] std::optional<std::string> option(const std::string& name) const {
    return options.contains(name) ? std::optional(options.at(name)) : std::nullopt;
  }
};

struct Command {
  struct Option {
    std::string_view name;
    std::string_view value;  // empty for a switch
    std::string_view help;
  };

  std::string_view name;
  std::string_view operands;  // as in the usage line; FILE stands for programs without their flags
  std::string_view summary;
  std::string_view details;
  std::vector<Option> options;
  // The settings that matter to it, and that its help lists. It takes the others too, so that one set of
  // flags serves every command.
  bool (*heeds)(const Setting&) = nullptr;
  int (*run)(const Invocation&, Warnings&) = nullptr;
};

constexpr Command::Option kJunitOption{"junit", "FILE", "also write the result there as JUnit XML"};
constexpr Command::Option kEventsOption{"events", "",
                                        "print progress and the result as one JSON object a line"};
constexpr Command::Option kLanguageOption{
    "lang", "NAME", "cpp (the default), c, python, java, rust, go, kotlin, javascript, csharp or ruby"};

inline bool every_setting(const Setting& /*setting*/) { return true; }

Command run_command();
Command repro_command();
Command why_command();
Command gen_command();
Command describe_command();
Command shrink_command();
Command test_command();
Command import_command();
Command worst_command();
Command suite_command();
Command list_command();
Command init_command();
Command new_command();
Command watch_command();
Command listen_command();
Command clean_command();

}  // namespace stress
