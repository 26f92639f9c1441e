#include "statement/reader.hpp"

#include "statement/assembly.hpp"
#include "statement/layout/pictured.hpp"
#include "statement/layout/prose/prose.hpp"
#include "statement/layout/search.hpp"
#include "util/error.hpp"

namespace stress::statement {
namespace {

constexpr std::size_t kMostSentences = 1000;
constexpr std::size_t kMostLayoutsTried = 4;  // for each wording
constexpr int kCostOfRefutation = 5;
constexpr int kCostOfNoWording = 20;
constexpr int kDoubtfulDisagreement = 3;
constexpr int kClearLead = 2;  // of cost, over a rival

struct Candidate {
  Statement statement;
  int cost = 0;
  bool is_clear = false;                        // the statement says so, and the samples agree
  std::function<void(Statement&)> finish = {};  // work that only the best is worth
};

// Two values may have one name, as the ends of edges and of queries do. Each is then meant from its own
// mention on, and both are in the constraints.
Claims claims_with_namesakes(const Sentences& sentences, Names& names) {
  std::vector<std::pair<std::size_t, std::size_t>> namesakes;
  for (std::size_t later = 0; later < names.variables.size(); ++later) {
    if (const auto earlier = names.namesake_of(later)) namesakes.emplace_back(*earlier, later);
  }
  if (namesakes.empty()) return read_claims(sentences, names);
  const Passage turn{names.variables[namesakes[0].second].mention.value_or(Passage{}).sentence};
  Names early = names;
  for (const auto& [earlier, later] : namesakes) {
    early.variables[later].symbol.clear();
    names.variables[earlier].symbol.clear();
  }
  Claims all;
  for (const bool is_late : {false, true}) {
    const Claims claims = read_claims(sentences, is_late ? names : early);
    const auto section = [&](const Passage& passage) { return sentences[passage.sentence].section; };
    const auto is_meant = [&](const Passage& passage) {
      return section(passage) == Document::Section::constraints ||
             (section(passage) == Document::Section::input && passage >= turn) == is_late;
    };
    std::ranges::copy_if(claims.read, std::back_inserter(all.read), is_meant, &Claim::passage);
    all.has_foreign_prose |= claims.has_foreign_prose;
    std::ranges::copy_if(claims.unread, std::back_inserter(all.unread), is_meant);
  }
  return all;
}

class Reader {
 public:
  explicit Reader(const Document& document) : document_(document), sentences_(sentences_in(document)) {
    for (const Sample& sample : document.facts.samples) {
      if (trim(sample.input).empty()) continue;
      inputs_.push_back(sample.input);
      samples_.push_back(layout::without_blank_lines(sample.input));
    }
  }

  std::optional<Statement> read() && {
    const Terms forms = layout::forms_shown(document_, sentences_);
    const layout::Wording prose = layout::prose_wording(sentences_, forms);
    for (const bool rolls : {true, false}) {
      const auto pictured = layout::pictured_wording(document_, forms, prose, rolls);
      if (pictured && !is_settled()) try_wording(*pictured, 0);
    }
    if (!prose.mentions.empty() && !is_settled()) try_wording(prose, best_ ? kCostOfNoWording / 2 : 0);
    if (!best_ && !samples_.empty()) try_wording({}, kCostOfNoWording);
    if (best_ && best_->finish) best_->finish(best_->statement);
    return best_ ? std::optional(std::move(best_->statement)) : std::nullopt;
  }

 private:
  [[nodiscard]] bool is_settled() const { return best_ && best_->is_clear; }

  void try_wording(const layout::Wording& wording, int cost) {
    const std::vector<layout::Layout> layouts = layout::search_layouts(samples_, wording);
    for (std::size_t at = 0; at < std::min(layouts.size(), kMostLayoutsTried); ++at) {
      if (best_ && cost + layouts[at].cost >= best_->cost) break;
      try {
        std::optional<Candidate> candidate = candidate_of(layouts[at], layouts, wording);
        if (candidate) candidate->cost += cost;
        if (candidate && (!best_ || candidate->cost < best_->cost)) best_ = std::move(candidate);
      } catch (const Unreadable&) {  // its names make no sense, and a rival's may
      }
    }
  }

  [[nodiscard]] std::optional<Candidate> candidate_of(const layout::Layout& chosen,
                                                      const std::vector<layout::Layout>& rivals,
                                                      const layout::Wording& wording) const {
    layout::Naming naming = layout::naming_of(chosen, wording);
    const layout::Columns columns = *layout::columns_of(chosen, samples_);
    for (Variable& variable : naming.names.variables) {
      const auto slot = std::ranges::find(naming.of_slots, variable.name) - naming.of_slots.begin();
      variable.is_text |= !std::ranges::all_of(columns[slot].tokens, layout::is_decimal);
    }
    const Claims claims = claims_with_namesakes(sentences_, naming.names);
    const layout::Completion completion(chosen, naming, columns);
    const std::string notation = chosen.notation(naming.of_slots);
    const std::optional<Assembly> assembly = assemble(notation, claims.read, completion, inputs_);
    if (!assembly) return std::nullopt;

    Statement statement{assembly->format, {}, document_.facts};
    for (const Claim& claim : assembly->kept)
      statement.sources.push_back(
          {claim.lines[0], text_of(claim.passage, sentences_), sentences_[claim.passage.sentence].line});
    for (const layout::Supplement& supplement : assembly->supplements)
      statement.sources.push_back({.rule = supplement.line, .is_from_samples = supplement.is_seen});
    std::set<Passage> unread(claims.unread.begin(), claims.unread.end());
    unread.insert(assembly->set_aside.begin(), assembly->set_aside.end());
    for (const Passage& passage : unread) {
      if (const std::string text = text_of(passage, sentences_); !has(statement.unread, text))
        statement.unread.push_back(text);
    }
    const bool is_stated = is_as_stated(chosen, rivals, wording, columns);
    if (!is_stated)
      statement.doubt(samples_.empty() ? "the layout is assumed" : "the layout comes from the samples");
    for (const std::string& doubt : layout::doubts_about(assembly->supplements)) statement.doubt(doubt);
    const auto finish = [=, this,
                         is_unread = claims.has_foreign_prose || wording.mentions.empty()](Statement& best) {
      if (is_unread && !samples_.empty())
        add_likeness(best, notation, *assembly, layout::Completion(chosen, naming, columns), inputs_);
    };
    return Candidate{std::move(statement), chosen.cost + kCostOfRefutation * assembly->refuted,
                     is_stated && assembly->refuted == 0, finish};
  }

  [[nodiscard]] bool is_as_stated(const layout::Layout& chosen, const std::vector<layout::Layout>& rivals,
                                  const layout::Wording& wording, const layout::Columns& columns) const {
    const auto is_as_good = [&](const layout::Layout& rival) {
      return rival.cost < chosen.cost + kClearLead && rival.disagreement <= chosen.disagreement &&
             !rival.has_shape_of(chosen);
    };
    // A count of tests that the samples only show as 1 looks like any other value.
    const layout::Column& first = columns[0];
    const bool may_count_tests = !first.is_count && first.is_single() && columns.size() > 1 &&
                                 columns[1].step > 0 && !first.values.empty() &&
                                 std::ranges::count(first.values, 1) == std::ssize(first.values);
    return !may_count_tests && !wording.mentions.empty() && chosen.disagreement < kDoubtfulDisagreement &&
           (samples_.empty() ? chosen.cost == 0 : std::ranges::none_of(rivals, is_as_good));
  }

  const Document& document_;
  Sentences sentences_;
  Words inputs_;
  std::vector<layout::SampleLines> samples_;
  std::optional<Candidate> best_;
};

}  // namespace

Statement read_published(const Document& document, const std::string& name) {
  std::size_t sentences = 0;
  for (const Document::Block& block : document.blocks) sentences += block.lines.size();
  if (sentences > kMostSentences)
    throw UsageError("{}: a statement may have at most {} sentences; keep only the sections on its input",
                     name, kMostSentences);
  if (std::optional<Statement> statement = Reader(document).read()) return std::move(*statement);
  throw UsageError(
      "{}: {}; describe the input yourself, as in --input-format 'n; a[n]; 1 <= n <= 100; |a| <= 10^9'", name,
      document.facts.samples.empty() ? "nothing in it shows the layout of an input"
                                     : "no layout fits its samples");
}

}  // namespace stress::statement
