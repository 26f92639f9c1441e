#include "search/review/tracing.hpp"

namespace stress {
namespace {

// Compilers put a scope's clean-up after an exception on its brace.
bool says_something(std::string_view line) {
  line = line.substr(0, line.find("//"));
  const std::string bare = replace_all(line, "else", "");
  return std::ranges::any_of(bare, is_alphanumeric);
}

}  // namespace

Tracing::Tracing(const Programs& programs, SolutionList solutions, bool with_reference) {
  std::vector<ProgramInRole*> originals(solutions.begin(), solutions.end());
  const auto is_reference = [&](const ProgramInRole* each) { return each->file() == programs.brute->file(); };
  if (with_reference && programs.brute != nullptr && std::ranges::none_of(originals, is_reference))
    originals.push_back(programs.brute);
  for (ProgramInRole* original : originals) {
    if (original->program.can_be_traced() && programs.interactor == nullptr)
      pending_.emplace_back(programs, *original, BuildRequest{.trace = true}, LateBuild::kUsualDelay);
  }
}

bool Tracing::is_ready() const { return std::ranges::all_of(pending_, &LateBuild::is_over); }

SolutionList Tracing::builds() {
  for (LateBuild& build : pending_) build.hurry();
  for (; !pending_.empty(); pending_.pop_front()) {
    if (ProgramInRole* built = pending_.front().wait()) builds_.push_back(built);
  }
  return builds_;
}

void Tracing::note(const Judgement& judgement) {
  std::shared_ptr<const Case> kept;
  for (const Coverage& coverage : judgement.coverages) {
    Blocks& seen = blocks_[coverage.build->original];
    seen.map = &coverage.build->program.trace_map;
    seen.by_block.resize(seen.map->blocks.size());
    seen.whole_runs += coverage.is_whole ? 1 : 0;
    for (const unsigned block : coverage.blocks) {
      auto& smallest = seen.by_block[block];
      if (smallest && smallest->input->size() <= judgement.subject.input->size()) continue;
      if (!kept) kept = std::make_shared<const Case>(judgement.subject);
      smallest = kept;
    }
  }
}

void Tracing::report(SolutionList solutions, Reach& reach) const {
  for (const ProgramInRole* solution : solutions) {
    const auto found = blocks_.find(solution);
    if (found == blocks_.end() || found->second.whole_runs == 0) continue;
    const auto& [map, whole_runs, by_block] = found->second;
    reach.traced_cases = std::max(reach.traced_cases, whole_runs);
    std::vector<bool> ran;
    for (const auto& subject : by_block) ran.push_back(subject != nullptr);
    const auto never_run = map->lines_never_run(ran);
    for (std::size_t file = 0; file < map->files.size(); ++file) {
      const std::string text = os::try_read_file(map->files[file]).value_or("");
      const auto lines = lines_of(text);
      for (const auto& [in, number] : never_run) {
        if (in == file && (number > lines.size() || says_something(lines[number - 1])))
          reach.lines_never_run.push_back({map->files[file], number});
      }
    }
  }
}

std::vector<std::shared_ptr<const Case>> Tracing::cases_by_block(const ProgramInRole& solution) const {
  const auto found = blocks_.find(&solution);
  return found == blocks_.end() ? std::vector<std::shared_ptr<const Case>>() : found->second.by_block;
}

}  // namespace stress
