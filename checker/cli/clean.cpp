#include "cli/command.hpp"
#include "cli/output.hpp"
#include "compile/cache.hpp"
#include "os/terminal.hpp"
#include "report/json.hpp"
#include "report/workspace_text.hpp"
#include "store/failure_store.hpp"

namespace stress {
namespace {

std::size_t remove_failures(const Invocation& invocation, Warnings& warnings) {
  const bool named = !invocation.operands.empty();
  Path root = fs::current_path();
  if (named) {
    root = load_problem(invocation.problem(), {}, Solutions::none).root;
  } else if (const auto workspace = Workspace::find(); workspace && !fs::exists(".stress")) {
    root = workspace->root();
  }
  const FailureStore store(root, warnings);
  const auto failures = store.list(named ? std::optional(invocation.problem()) : std::nullopt);
  for (const SavedFailure& failure : failures) store.remove(failure);
  return failures.size();
}

int clean(const Invocation& invocation, Warnings& warnings) {
  const bool failures = invocation.option("failures").has_value();
  if (!failures && !invocation.operands.empty())
    throw UsageError("the build cache is shared; PROBLEM goes with --failures");
  const std::size_t removed = failures ? remove_failures(invocation, warnings) : 0;
  const Bytes freed = failures ? 0 : cache::clear();
  const std::string said = failures ? text::removed(removed) : text::freed(freed);
  os::print(os::kStdout, invocation.json ? json::cleaned(freed, removed, warnings.all()) : said);
  if (!invocation.json) print_warnings(warnings.all());
  return 0;
}

}  // namespace

Command clean_command() {
  return {.name = "clean",
          .operands = "[PROBLEM]",
          .summary = "empty the build cache, or remove saved failures",
          .details = "Stored cases are never removed.",
          .options = {{"failures", "", "remove the saved failures instead, of PROBLEM or of all"}},
          .run = clean};
}

}  // namespace stress
