#include "cli/main_command.hpp"

#include "cli/arguments.hpp"
#include "cli/output.hpp"
#include "os/interrupt.hpp"
#include "report/junit.hpp"
#include "report/layout.hpp"
#include "report/visible.hpp"

namespace stress {
namespace {

std::vector<Command> commands() {
  return {run_command(),      why_command(),    repro_command(), gen_command(),
          describe_command(), shrink_command(), test_command(),  worst_command(),
          suite_command(),    watch_command(),  init_command(),  new_command(),
          listen_command(),   import_command(), list_command(),  clean_command()};
}

std::string overview() {
  std::string help =
      "stress finds an input on which a solution and its reference differ.\n\n"
      "Usage: stress COMMAND [PROBLEM] [FLAGS]\n\nCommands:\n";
  for (const Command& command : commands())
    help += fmt::format("  {}{}\n", pad(command.name, 10), command.summary);
  return help +
         "\nIn a folder with sol.cpp, brute.cpp, and statement.txt or gen.cpp, `stress run` is enough.\n"
         "`stress COMMAND --help` lists a command's flags; `stress --version` prints the version.\n"
         "Exit status: 0 nothing found, 1 a solution failed, 2 something else is at fault, 3 undecided, 130 "
         "interrupted.\n";
}

// Elsewhere each flag keeps to one line, for the completions and the manual page.
void print_help(int fd, const std::string& help) {
  os::print(fd, os::is_terminal(fd) ? text::wrapped(help, os::terminal_width(fd)) : help);
}

// Read without the parser, which may be what failed: an earlier run's report must not stay in place.
std::optional<std::string> junit_file(const Words& arguments) {
  if (arguments.empty() || !has(Words{"run", "test"}, arguments.front())) return std::nullopt;
  for (std::size_t i = arguments.size(); i-- > 0;) {
    if (arguments[i].starts_with("--junit=")) return arguments[i].substr(arguments[i].find('=') + 1);
    if (arguments[i] == "--junit" && i + 1 < arguments.size() && !arguments[i + 1].starts_with('-'))
      return arguments[i + 1];
  }
  return std::nullopt;
}

int dispatch(Words arguments, Warnings& warnings) {
  if (arguments.empty()) {
    print_help(os::kStderr, overview());
    return exit_status(Verdict::error);
  }
  if (arguments.size() > 1 && arguments.front() == "help") arguments = {arguments[1], "--help"};
  const std::string& name = arguments.front();
  if (name == "--version" || name == "--help" || name == "-h" || name == "help") {
    print_help(os::kStdout, name == "--version" ? "stress " STRESS_VERSION "\n" : overview());
    return 0;
  }
  Words names;
  for (const Command& command : commands()) {
    names.emplace_back(command.name);
    if (command.name != name) continue;
    const Invocation invocation = parse_arguments(command, {arguments.begin() + 1, arguments.end()});
    if (invocation.events) os::interrupt_when_unread(os::kStdout);
    if (!invocation.option("help")) return command.run(invocation, warnings);
    print_help(os::kStdout, help_for(command));
    return 0;
  }
  if (contains(name, ".") && fs::is_regular_file(name))
    throw UsageError("the command comes first, as in:\n  stress run {}", shell_join(arguments));
  throw UsageError("there is no command '{}'; the commands are {}{}", name, join(names, ", "),
                   suggestion(name, names));
}

}  // namespace

int run_command_line(const Words& arguments) {
  os::prepare_descriptors();
  os::catch_interrupts();
  Warnings warnings;
  int status = 0;
  Result stopped = catch_faults([&] { status = dispatch(arguments, warnings); });
  if (stopped.verdict() == Verdict::pass) return status;
  stopped.warnings = warnings.all();
  const auto tell = [&](const std::function<void()>& report) {
    const Result untold = catch_faults(report);
    if (untold.fault && (!stopped.fault || untold.fault->message != stopped.fault->message))
      print_warnings({untold.fault->message});
  };
  // stdout itself may be the fault.
  tell([&] { print_stop(stopped, has(arguments, "--json"), has(arguments, "--events")); });
  if (const auto file = junit_file(arguments))
    tell([&] { os::replace_file(*file, junit::result("", stopped)); });
  return exit_status(stopped.verdict());
}

}  // namespace stress
