#include "judge/set_up.hpp"

namespace stress {

namespace {

constexpr std::size_t kMostGuesses = 4;

std::string without_stray_space(std::string_view text) {
  std::string tidy;
  for (std::string_view line : lines_of(text)) {
    while (!line.empty() && is_space(line.back())) line.remove_suffix(1);
    if (!line.empty()) tidy.append(line).push_back('\n');
  }
  return tidy;
}

// The quoted words of a source that could be file names, or parts of them.
Words quoted_names(const Path& source) {
  const std::string text = replace_all(os::read_file(source), "'", "\"");
  const auto is_allowed = [](char c) { return is_alphanumeric(c) || c == '.' || c == '_' || c == '-'; };
  Words names;
  for (const std::string_view part : split(text, '"')) {
    if (part.size() > 2 && part.size() < 64 && std::all_of(part.begin(), part.end(), is_allowed))
      names.emplace_back(part);
  }
  return names;
}

std::vector<NamedFiles> guess_files(const Actor& actor) {
  if (actor.program.language.empty()) return {};
  NamedFiles files;
  Words stems;
  for (const std::string& name : quoted_names(actor.program.source)) {
    const std::string lower = lowercase(name);
    const auto is_text_with = [&](const char* word) {
      return lower.ends_with(".txt") && contains(lower, word);
    };
    if (lower.ends_with(".out") || is_text_with("out")) {
      files.writes = name;
    } else if (lower.ends_with(".in") || lower.ends_with(".inp") || is_text_with("in")) {
      files.reads = name;
    } else if (!contains(name, ".") && stems.size() < kMostGuesses) {
      stems.push_back(name);
    }
  }
  if (files.reads.empty() && files.writes.empty()) return {};
  if (!files.reads.starts_with('.')) return {files};
  std::vector<NamedFiles> guesses;  // for freopen(name + ".in")
  for (const std::string& stem : stems)
    guesses.push_back({stem + files.reads, files.writes.empty() ? "" : stem + files.writes});
  return guesses;
}

class Examiner {
 public:
  Examiner(Failure& failure, const Cast& cast) : failure_(failure), cast_(cast) {
    if (failure.blame == Blame::solution) solutions_.push_back(&cast.solution_named(failure.solution));
  }

  bool blame_stray_space() {
    if (failure_.on.origin != Origin::stored) return false;
    Case tidy = failure_.on;
    if (!failure_.validated) tidy.input = without_stray_space(*tidy.input);
    if (tidy.answer) tidy.answer = without_stray_space(*tidy.answer);
    if (tidy.input == failure_.on.input && tidy.answer == failure_.on.answer) return false;
    if (Judge judge(cast_); !passes(judge, tidy)) return false;
    failure_.diagnosis =
        fmt::format("this case passes once blank lines and spaces at the ends of lines are removed from {}",
                    tidy.input == failure_.on.input ? "its answer" : "it");
    return true;
  }

  bool blame_named_files() {
    const NamedFiles& given = cast_.settings().files;
    if (!given.reads.empty() || !given.writes.empty() || cast_.interactor != nullptr) return false;
    if (!solutions_.empty() && opens_files(*solutions_.front())) return true;
    if (cast_.brute == nullptr || !opens_files(*cast_.brute)) return false;
    failure_.verdict = Verdict::error;
    failure_.blame = Blame::brute;
    failure_.program = cast_.brute->program.source;
    failure_.message = failure_.diagnosis;
    failure_.diagnosis.clear();
    return true;
  }

 private:
  bool passes(Judge& judge, const Case& subject) const {
    // A real time-out must not be waited for again.
    const Haste haste{.solution_time = solutions_.empty() ? Duration() : solutions_.front()->limits.time / 4};
    return judge.judge(subject, solutions_, Trust::fresh, haste).passed();
  }

  bool opens_files(const Actor& actor) {
    for (const NamedFiles& files : guess_files(actor)) {
      Judge judge(cast_, files, {});
      const bool is_brute = &actor == cast_.brute;
      const bool mends = passes(judge, failure_.on);
      const bool brute_spoke_only_now =
          trim(failure_.expected.value_or("")).empty() && !trim(judge.expected().value_or("")).empty();
      if (!mends && !(is_brute && brute_spoke_only_now)) continue;
      if (is_brute && judge.expected() == failure_.expected) continue;
      if (Judge plain(cast_); passes(plain, failure_.on)) return false;  // it was chance
      Words flags;
      if (!files.reads.empty()) append(flags, {"--reads", files.reads});
      if (!files.writes.empty()) append(flags, {"--writes", files.writes});
      failure_.diagnosis =
          fmt::format("{} uses files in place of the standard streams; remove that, or pass {}",
                      actor.program.source.string(), shell_join(flags));
      return true;
    }
    return false;
  }

  Failure& failure_;
  const Cast& cast_;
  std::vector<Actor*> solutions_;
};

}  // namespace

void examine_set_up(Failure& failure, const Cast& cast) {
  if (!failure.on.input || failure.flaky) return;
  Examiner examiner(failure, cast);
  if (examiner.blame_stray_space() || examiner.blame_named_files()) return;
  if (failure.on.seed && failure.on.input->empty() && failure.blame == Blame::brute)
    failure.diagnosis = "the generator printed nothing; it must print the input on standard output";
}

}  // namespace stress
