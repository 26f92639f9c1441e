#include "cli/arguments.hpp"

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>

#include "problem/file_roles.hpp"
#include "problem/workspace.hpp"
#include "report/visible.hpp"

namespace stress {
namespace {

namespace po = boost::program_options;

struct Flag {
  Command::Option option;
  std::string_view heading;
  const Setting* setting = nullptr;
};

std::vector<Flag> flags_of(const Command& command) {
  std::vector<Flag> flags;
  for (const Command::Option& option : command.options) flags.push_back({option, "Options"});
  flags.push_back({{"json", "", "print the result as one JSON object"}, "Options"});
  flags.push_back({{"help", "", "print this help"}, "Options"});
  for (const Setting& setting : all_settings()) {
    const auto overridden = [&](const Command::Option& option) { return option.name == setting.name; };
    if (command.heeds != nullptr &&
        std::none_of(command.options.begin(), command.options.end(), overridden)) {
      flags.push_back({{setting.name, setting.value, setting.help}, name_of(setting.group), &setting});
    }
  }
  return flags;
}

std::vector<po::option> tokenize(const Command& command, const std::vector<Flag>& flags,
                                 const Words& arguments) {
  po::options_description known;
  Words names;
  for (const Flag& flag : flags) {
    const std::string name(flag.option.name);
    known.add_options()((name == "help" ? "help,h" : name).c_str(),
                        new po::untyped_value(flag.option.value.empty()));
    names.push_back("--" + name);
  }
  try {
    // An abbreviation would stop working with the next new flag.
    const int style = po::command_line_style::unix_style & ~po::command_line_style::allow_guessing;
    return po::command_line_parser(arguments).options(known).style(style).run().options;
  } catch (const po::unknown_option& error) {
    const std::string given = error.get_option_name().substr(0, error.get_option_name().find('='));
    const std::string hint = suggestion(given, names);
    throw UsageError("`stress {}` has no flag {}{}", command.name, given,
                     hint.empty() ? fmt::format("; see `stress {} --help`", command.name) : hint);
  } catch (const po::error& error) {
    throw UsageError("{}; see `stress {} --help`", error.what(), command.name);
  }
}

void add_setting(Layer& layer, const Setting& setting, const std::string& value) {
  for (Layer::Entry& entry : layer.entries) {
    if (entry.name != setting.name) continue;
    if ((setting.traits & Setting::repeatable) == 0) entry.values.clear();  // the last one wins
    entry.values.push_back(value);
    return;
  }
  layer.entries.push_back({std::string(setting.name), {value}, fmt::format("--{}", setting.name)});
}

// Turns the operands that are files, not problems, into the flags that they stand for.
void take_files(Invocation& invocation) {
  const auto is_file = [](const std::string& operand) {
    std::error_code ignored;
    return fs::is_regular_file(operand, ignored);
  };
  if (std::ranges::none_of(invocation.operands, is_file)) return;
  const auto workspace = Workspace::find();
  const Words known = workspace ? workspace->problem_names() : Words();
  Words problems;
  Words files;
  for (const std::string& operand : invocation.operands) {
    if (!has(known, operand) && !is_file(operand))
      throw UsageError("there is no file {}; check the path", operand);
    (has(known, operand) ? problems : files).push_back(operand);
  }
  for (Layer::Entry& entry : flags_for_files(files, invocation.flags))
    invocation.flags.entries.push_back(std::move(entry));
  if (workspace && problems.empty() &&
      fs::equivalent(fs::absolute(files.front()).parent_path(), workspace->root() / "solutions")) {
    const std::string name = Path(files.front()).filename();
    problems = {name.substr(0, name.find('.'))};
  }
  invocation.operands = problems;
}

}  // namespace

Invocation parse_arguments(const Command& command, const Words& arguments) {
  const std::vector<Flag> flags = flags_of(command);
  Invocation invocation;
  for (const po::option& given : tokenize(command, flags, arguments)) {
    const std::string value = given.value.empty() ? "true" : given.value.front();
    const auto flag = std::find_if(flags.begin(), flags.end(),
                                   [&](const Flag& f) { return f.option.name == given.string_key; });
    if (flag == flags.end()) {
      invocation.operands.push_back(value);
    } else if (flag->setting != nullptr) {
      add_setting(invocation.flags, *flag->setting, value);
    } else {
      invocation.options[given.string_key] = value;
    }
  }
  if (contains(command.operands, "FILE...")) take_files(invocation);
  const std::size_t most = command.operands.empty() ? 0 : command.operands.starts_with("PROGRAM ") ? 2 : 1;
  if (invocation.operands.size() > most && !contains(command.operands, "PROBLEM...")) {
    throw UsageError("'{}' is unexpected; the usage is `stress {} {} [FLAGS]`", invocation.operands[most],
                     command.name, command.operands);
  }
  invocation.events = invocation.options.contains("events");
  invocation.json = invocation.events || invocation.options.contains("json");
  return invocation;
}

std::string help_for(const Command& command) {
  std::string help =
      fmt::format("stress {}: {}\n\nUsage: stress {} {}{}[FLAGS]\n\n{}\n", command.name, command.summary,
                  command.name, command.operands, command.operands.empty() ? "" : " ", command.details);
  std::string_view heading;
  for (const Flag& flag : flags_of(command)) {
    if (flag.setting != nullptr && !command.heeds(*flag.setting)) continue;
    if (std::exchange(heading, flag.heading) != flag.heading) help += fmt::format("\n{}:\n", heading);
    help += fmt::format("  {}  {}\n", pad(fmt::format("--{} {}", flag.option.name, flag.option.value), 23),
                        flag.option.help);
  }
  return help;
}

}  // namespace stress
