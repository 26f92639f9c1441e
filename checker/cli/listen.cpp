#include "cli/command.hpp"
#include "cli/output.hpp"
#include "os/http_listener.hpp"
#include "scaffold/companion.hpp"
#include "util/hash.hpp"

namespace stress {
namespace {

constexpr std::uint16_t kDefaultPort = 10043;  // one of those that the extension posts to

// Contests reuse titles, so another problem of the same name gets a mark made from its address.
void avoid_namesake(Outline& outline, const Path& root) {
  const auto names_it = [&](const char* file) {
    return contains(os::try_read_file(root / "problems" / outline.name / file).value_or(""),
                    outline.url + "\n");
  };
  const bool is_same_problem = outline.url.empty() || names_it("problem.toml") || names_it("statement.md");
  if (!is_same_problem && file_in_the_way(outline.name, root))
    outline.name += fmt::format("_{:04x}", hash(outline.url) >> 48);
}

int listen(const Invocation& invocation, Warnings& /*warnings*/) {
  const auto port =
      invocation.option("port") ? to_number<std::uint16_t>(*invocation.option("port")) : kDefaultPort;
  if (!port) throw UsageError("--port: give a number from 0 to 65535");
  const Path root = root_for_new_problem();
  const Templates templates = find_templates(invocation.option("lang"), root);
  os::HttpListener listener(*port);
  os::print(os::kStderr, fmt::format("listening for Competitive Companion on 127.0.0.1:{}; Ctrl-C quits\n",
                                     listener.port()));
  const auto take = [&](const std::string& body) {
    Outline outline = read_companion_message(body);
    avoid_namesake(outline, root);
    if (file_in_the_way(outline.name, root))
      throw UsageError("{} is here already, and stays as it is", outline.name);
    const NewProblem problem = scaffold(outline, templates);
    create_problem(problem, root);
    print_created(problem, root, invocation.json);
    if (outline.interactive)
      print_warnings({fmt::format("{0} is interactive; write problems/{0}/interactor.cpp", problem.name)});
  };
  listener.serve(take, [](const std::string& why) { print_warnings({"refused: " + why}); });
  return exit_status(Verdict::interrupted);
}

}  // namespace

Command listen_command() {
  return {.name = "listen",
          .summary = "take problems from the Competitive Companion extension",
          .details = "Each click on the browser extension starts a problem with its samples and limits.",
          .options = {kLanguageOption, {"port", "N", "the port on 127.0.0.1 (10043); 0 picks a free one"}},
          .run = listen};
}

}  // namespace stress
