#include "statement/prose.hpp"

#include "statement/entries.hpp"
#include "statement/formula/term.hpp"
#include "statement/promises.hpp"
#include "statement/remarks.hpp"
#include "util/error.hpp"

namespace stress::statement {
namespace {

constexpr std::size_t kLongestQuotedSentence = 300;
constexpr std::size_t kLongestProse = 8000;
constexpr std::size_t kMostStretches = 20;
constexpr std::string_view kOneLine = "1";

// Which lines a sentence speaks of, from what the category "place" yields.
struct Place {
  explicit Place(std::string_view yield) {
    const auto fields = split(yield, ';');
    kind = fields[0];
    number = fields[1];
    is_in_case = fields[2] == "case";
    may_continue = kind == "sequel";
    if (may_continue || kind == "loose") kind = "line";
  }

  std::string kind;    // line, lines, each of lines, announced, row, more, cases
  std::string number;  // of a line, its position or else 0; of lines, their count
  bool is_in_case;
  bool may_continue;  // the line before, as "Then follow two integers" may
};

const Phrase kFirstLine{0, "line;1;", {}};

std::string bare_count(std::string_view count) {
  const std::string text = replace_all(count, " ", "");
  return text.starts_with('(') && text.find(')') == text.size() - 1 ? text.substr(1, text.size() - 2) : text;
}

class ProseReader {
 public:
  ProseReader(const Document& document, const std::string& name) : document_(document), name_(name) {}

  Document read() && {
    std::size_t length = 0;
    for (const auto section : {Document::Section::input, Document::Section::constraints}) {
      for_each_sentence(section, [&] {
        if ((length += current_.text.size()) > kLongestProse)
          fail(fmt::format("prose on the input may have at most {} bytes", kLongestProse));
      });
    }
    for_each_sentence(Document::Section::input, [&] {
      if (renamings_.size() > kMostStretches)
        fail(fmt::format("prose may describe at most {} kinds of line", kMostStretches));
      try {
        read_sentence();
      } catch (const Unreadable& error) {
        fail(error.what());
      }
    });
    require_no_open_lines();
    if (sketch_.stretches.size() < (sketch_.cases.empty() ? 1U : 2U)) fail("nothing says what a line holds");
    name_unread_lengths();
    for_each_sentence(Document::Section::constraints, [&] { read_constraint(); });
    condition_.clear();
    keep_promises();

    Document result = document_;
    std::erase_if(result.blocks, [](const Document::Block& block) {
      return block.section == Document::Section::input || block.section == Document::Section::constraints;
    });
    for (Document::Block& block : result.blocks) {
      std::erase_if(block.lines, [&](const std::string& text) {
        return block.kind == Document::Block::Kind::text && is_claimed(text);
      });
    }
    for (const Said& said : background_)
      result.blocks.push_back(
          {Document::Section::story, Document::Block::Kind::text, {said.text}, said.line, 0});
    for (const auto& block : sketch_.pictures(first_line_)) result.blocks.push_back(block);
    for (const auto& [line, claim] : claims_) {
      result.blocks.push_back(
          {Document::Section::constraints, Document::Block::Kind::text, {renamed(claim, lengths_)}, line, 0});
    }
    return result;
  }

 private:
  struct Said {
    std::size_t line = 0;
    std::string text;
  };

  template <class Visit>
  void for_each_sentence(Document::Section section, Visit visit) {
    for (const Document::Block& block : document_.blocks) {
      if (block.section != section) continue;
      for (const std::string& sentence : block.lines) {
        current_ = {block.line, sentence};
        visit();
      }
    }
  }

  [[noreturn]] void fail(const std::string& why) const {
    const UsageError error(
        "{}:{}: cannot read the layout of the input: {}\n  in: {}\nWord it like 'Each of the next $m$ lines "
        "contains two integers $u$ and $v$', "
        "or describe the input in the short notation, as in --input-format 'n m; m lines: u v; 1 <= u, v <= "
        "n <= 9; 0 <= m <= 9'",
        name_, current_.line, why, abridge(current_.text, kLongestQuotedSentence));
    throw LayoutError(error, current_.text, sketch_);
  }

  void require_no_open_lines() {
    if (open_lines_.empty()) return;
    current_ = announcement_;
    fail(open_lines_ == kOneLine ? "it names no values" : "nothing says what these lines hold");
  }

  void claim(const std::string& text) { claims_.push_back({current_.line, condition_ + text}); }

  [[nodiscard]] bool is_claimed(const std::string& text) const {
    return std::ranges::find(claims_, text, &Said::text) != claims_.end();
  }

  // What cannot be read stays as it was written, once.
  void claim_all(const std::optional<Words>& claims) {
    for (const std::string& text : claims.value_or(Words())) claim(text);
    if (!claims && !is_claimed(current_.text)) claims_.push_back(current_);
  }

  void read_sentence() {
    const std::string text = tidied(current_.text);
    const Asides asides = without_asides(text);
    Matcher sentence(asides.rest);
    condition_.clear();
    if (occurs(sentence, "direction")) background_.push_back({current_.line, "The edges are directed."});
    if (sentence.whole("idle")) return;
    if (read_form(sentence, text) || read_lines(sentence, text)) {
      for (const std::string& aside : asides.bracketed) read_aside(aside);
      if (occurs(sentence, "talk-of-edges")) note_edges();
      return;
    }
    const auto claims = claims_of_remark(renamed(text, sketch_.renaming), sketch_);
    if (!claims && occurs(sentence, "talk-of-layout")) fail("it is in no known form");
    claim_all(claims);
    if (!claims) claim_all(bounds_within(renamed(text, sketch_.renaming), sketch_));
  }

  // Lines that a sentence on edges announces or describes hold edges.
  void note_edges() { edges_.emplace(sketch_.stretches.size() - (open_lines_.empty() ? 1 : 0)); }

  void read_aside(const std::string& aside) {
    Matcher words(aside);
    if (hides_restriction(words)) claim_all(claims_of(renamed(aside, sketch_.renaming), sketch_));
  }

  // CSES lists constraints apart, and one holds for all values of that name.
  void read_constraint() {
    condition_.clear();
    Words seen;
    for (const Renaming& renaming : renamings_) {
      const std::string text = renamed(tidied(current_.text), renaming);
      const bool is_whole = std::ranges::all_of(names_in(tidied(current_.text)), [&](const Spelling& name) {
        return renaming.contains(name.base) || renaming.contains(name.text());
      });
      if (has(seen, text) || (!is_whole && &renaming != &renamings_.back())) continue;
      seen.push_back(text);
      claim_all(claims_of(text, sketch_));
    }
  }

  bool read_lines(Matcher& sentence, const std::string& context) {
    const Phrase* phrase = longest(sentence, "place", 0);
    if (phrase == nullptr && sketch_.stretches.empty() && longest(sentence, "named-values", 0) != nullptr)
      phrase = &kFirstLine;
    if (phrase == nullptr) return false;
    bool holds_values = false;
    std::size_t at = 0;
    while (phrase != nullptr) {
      const std::size_t stretches = sketch_.stretches.size();
      const auto end = read_place(Place(phrase->yield), sentence, phrase->end, context);
      if (!end && at == 0) return false;
      holds_values |= sketch_.stretches.size() > stretches;
      at = end.value_or(phrase->end);
      std::size_t next = at;
      while (next < sentence.tokens().size() && (phrase = next_place(sentence, next)) == nullptr) ++next;
      if (next == sentence.tokens().size()) phrase = nullptr;
      describe(spelled(sentence, at, next), holds_values);
    }
    return true;
  }

  // A further place in a sentence: one that starts a clause, and has values to tell.
  const Phrase* next_place(Matcher& sentence, std::size_t at) {
    const Phrase* phrase = longest(sentence, "place", at);
    if (phrase == nullptr) return nullptr;
    if (phrase->yield.starts_with("more") || phrase->yield.starts_with("loose")) return nullptr;
    if (Place(phrase->yield).kind == "row") return open_lines_.empty() && !is_case_open() ? nullptr : phrase;
    return sentence.tokens()[at].follows_comma || longest(sentence, "sequel", at) != nullptr ? phrase
                                                                                             : nullptr;
  }

  void describe(const std::string& description, bool holds_values) {
    Matcher words(renamed(without_repeated_order(description, current_.text), sketch_.renaming));
    if (occurs(words, "further-values")) fail("it tells of further values");
    if (occurs(words, "choice-of-forms")) lists_forms_ = true;
    claim_all(claims_of_description(words, holds_values ? sketch_ : Sketch()));
    if (holds_values && longest(words, "length-of-strings", 0) != nullptr)
      string_length_ = sketch_.stretches.back().forms[0][0].name.base;
    if (holds_values && sketch_.stretches.size() == 1 && sketch_.stretches[0].forms[0].size() == 1) {
      Matcher whole(current_.text);
      if (occurs(whole, "number-of-cases")) start_cases();
    }
  }

  void start_cases() {
    if (!sketch_.cases.empty()) return;
    if (sketch_.stretches.size() != 1 || sketch_.stretches[0].forms[0].size() != 1 ||
        sketch_.stretches[0].forms[0][0].is_list()) {
      fail("it repeats several lines, but not as the test cases that the first line counts");
    }
    sketch_.cases = sketch_.stretches[0].forms[0][0].name.base;
    open_lines_.clear();
  }

  [[nodiscard]] std::size_t lines_so_far() const {
    return sketch_.stretches.size() - (sketch_.cases.empty() ? 0 : 1);
  }

  [[nodiscard]] bool is_case_open() const { return !sketch_.cases.empty() && lines_so_far() == 0; }

  // Returns the token after the values, or nothing if the sentence only seemed to tell of lines.
  std::optional<std::size_t> read_place(const Place& place, Matcher& sentence, std::size_t start,
                                        const std::string& context) {
    if (place.kind == "cases" || (place.is_in_case && !sketch_.stretches.empty())) start_cases();
    if (place.kind == "cases") return start;
    if (place.kind == "more") return continue_lines(sentence, start, context);

    std::string count;
    if (place.kind == "row") {
      if (open_lines_.empty() && !is_case_open()) return std::nullopt;
      count = open_lines_ == kOneLine ? "" : open_lines_;
      if (open_lines_ == kOneLine && longest(sentence, "that-line", 0) == nullptr)
        fail("nothing says what the line before holds");
    } else {
      require_no_open_lines();
      if (place.kind != "line") count = bare_count(renamed("$" + place.number, sketch_.renaming).substr(1));
    }
    // "The next $t$ lines" are the cases themselves.
    if (is_case_open() && contains(count, sketch_.cases)) count.clear();
    Holding holding;
    const bool names_later =
        !count.empty() && place.kind != "row" && sentence.whole("nameless-values", start);
    if (place.kind != "announced" && !names_later)
      holding = read_entries(sentence, start, context, !count.empty(), sketch_);
    if (holding.entries.empty() && !names_later)
      holding = read_later_entries(sentence, start, context, !count.empty(), sketch_);
    if (holding.entries.empty()) {
      if (place.kind == "line" && !place.is_in_case) {
        check_position(place);
        count = kOneLine;  // the next sentence may say what "it" contains
      }
      if (place.kind == "row" && open_lines_ == kOneLine) fail("it names no values");
      if (place.kind != "row") announcement_ = current_;
      open_lines_ = count;
      return names_later ? sentence.tokens().size() : start;
    }
    check_position(place);
    add_stretch(place, count, holding, sentence);
    return holding.end;
  }

  // "Then $k$ integers follow", where each of the lines before starts with k.
  std::optional<std::size_t> continue_lines(Matcher& sentence, std::size_t start,
                                            const std::string& context) {
    if (sketch_.stretches.empty() || sketch_.stretches.back().count.empty() || lists_forms_)
      return std::nullopt;
    const Holding holding = read_entries(sentence, start, context, true, sketch_);
    Entries& line = sketch_.stretches.back().forms[0];
    if (holding.entries.size() != 1 || !holding.entries[0].last.starts_with(line.back().name.base + "_"))
      fail("it may continue each of the lines before it");
    line.push_back(holding.entries[0]);
    for (const std::string& text : holding.claims) claim(renamed(text, sketch_.renaming));
    return holding.end + (longest(sentence, "verb-of-sequence", holding.end) == nullptr ? 0 : 1);
  }

  // A line that is not where its sentence says shows that another sentence was missed.
  void check_position(const Place& place) const {
    const std::size_t position = place.kind == "line" ? to_number<std::size_t>(place.number).value_or(0) : 0;
    if (place.may_continue && !sketch_.stretches.empty() && !sketch_.stretches.back().count.empty())
      fail("it may continue each of the lines before it");
    const bool is_counted = std::ranges::all_of(sketch_.stretches, &std::string::empty, &Stretch::count);
    if (position == 1 ? lines_so_far() > 0 : position > 1 && is_counted && position != lines_so_far() + 1)
      fail("the lines before it do not add up");
  }

  void add_stretch(const Place& place, const std::string& count, Holding holding, Matcher& sentence) {
    Entry& first = holding.entries[0];
    if (place.kind == "lines" && first.is_list() && bare_count(first.last) == count) {
      if (first.sort == Entry::Sort::string || occurs(sentence, "one-on-each-line")) {
        first = {first.sort, first.name, "", ""};
        for (auto& [from, to] : sketch_.renaming)
          to += to == first.name.base && contains(from, "_") ? "_{i}" : "";
        sketch_.renaming[first.name.base + "_{}"] = first.name.base + "_{i}";
      } else if (!occurs(sentence, "many-on-each-line")) {
        fail("it does not say how many values are on each line");
      }
    }
    if (place.may_continue && std::ranges::count(holding.entries, Entry::Sort::string, &Entry::sort) > 1)
      fail("it does not say whether the strings share a line");
    if (holding.guesses_spacing && !shows_spacing(document_)) claim_all(std::nullopt);
    if (sketch_.stretches.empty()) first_line_ = current_.line;
    sources_[sketch_.stretches.size()] = current_;
    sketch_.stretches.push_back(
        {count, {holding.entries}, (open_lines_.empty() ? "" : announcement_.text + " ") + current_.text});
    renamings_.push_back(sketch_.renaming);
    open_lines_.clear();
    lists_forms_ = false;
    for (const std::string& text : holding.claims) claim(renamed(text, sketch_.renaming));
  }

  // One of the forms that announced lines take, as "1 $l$ $r$ - reverse a segment".
  bool read_form(Matcher& sentence, const std::string& context) {
    if (open_lines_.empty() && !lists_forms_) return false;
    const Phrase* phrase = longest(sentence, "listed-form", 0);
    const Words words = phrase == nullptr ? Words() : clauses_of(replace_all(phrase->yield, "`", ""), " ");
    if (words.empty() || contains(phrase->yield, "...")) return false;
    if (!open_lines_.empty()) {
      sketch_.stretches.push_back({std::exchange(open_lines_, ""), {}});
      names_in_forms_.clear();
    } else if (sketch_.stretches.empty() || sketch_.stretches.back().count.empty() ||
               names_in_forms_.empty()) {
      fail("no sentence counts the lines of this form");
    }
    const std::string keyword = to_number<unsigned>(words[0]) ? words[0] : "`" + words[0] + "`";
    Entries form{{Entry::Sort::literal, {keyword, ""}, "", ""}};
    for (std::size_t i = 1; i < words.size(); ++i) {
      const auto name = spelling_of(words[i]);
      if (!name) fail("a form has more than names after its keyword");
      if (!names_in_forms_.contains(name->text()))
        names_in_forms_[name->text()] = sketch_.declare(*name, false).base;
      form.push_back({Entry::Sort::number, {names_in_forms_[name->text()], ""}, "", ""});
    }
    names_in_forms_[keyword];
    sketch_.stretches.back().forms.push_back(form);
    renamings_.push_back(sketch_.renaming);
    lists_forms_ = true;
    if (contains(context, "(")) condition_ = "In queries of type $" + keyword + "$, ";
    Matcher description(renamed(spelled(sentence, phrase->end, sentence.tokens().size()), sketch_.renaming));
    if (hides_restriction(description)) claim_all(std::nullopt);
    return true;
  }

  // In "a string of length $n$", where no line holds n, that is the length's name.
  void name_unread_lengths() {
    for (const Said& said : claims_) {
      const auto yield = match("named-length", said.text);
      const auto names = yield ? split(*yield, ';') : std::vector<std::string_view>();
      if (yield && spelling_of(names[1]) && !sketch_.taken.contains(std::string(names[1])))
        lengths_.emplace(names[1], "|" + std::string(names[0]) + "|");
    }
  }

  // A story may give the input as a tree or a permutation, and the section on input not say so again.
  void keep_promises() {
    const Stretch* edges = edges_of(sketch_, edges_);
    if (edges != nullptr) {
      background_.push_back({first_line_, "An edge joins $" + edges->forms[0][0].name.base + "$ and $" +
                                              edges->forms[0][1].name.base + "$."});
    }
    Words claims;
    for (const Said& said : claims_) claims.push_back(said.text);
    for (const std::string& text : claims_on_strings(document_, claims, sketch_, string_length_)) {
      claims_.push_back({first_line_, text});
      claims.push_back(text);
    }
    for (const auto section : {Document::Section::story, Document::Section::input}) {
      for_each_sentence(section, [&] {
        const auto more = promised_claims(current_.text, section, claims, sketch_, edges);
        claim_all(more);
        append(claims, more.value_or(Words{current_.text}));
      });
    }
    if (lacks_tree(claims, edges)) {
      current_ = sources_.at(static_cast<std::size_t>(edges - sketch_.stretches.data()));
      claim_all(std::nullopt);
    }
  }

  const Document& document_;
  const std::string& name_;
  Said current_;
  Sketch sketch_;
  std::size_t first_line_ = 0;
  std::vector<Renaming> renamings_;      // after each stretch
  std::map<std::size_t, Said> sources_;  // of the stretches without forms
  Renaming lengths_;
  std::vector<Said> claims_;
  std::vector<Said> background_;  // what the reader of constraints looks for in a story
  std::set<std::size_t> edges_;   // the stretches that may hold a graph's
  std::string string_length_;     // the value that was described as that
  std::string condition_;         // of the current sentence's claims

  // Lines that were announced, and are not yet described.
  std::string open_lines_;
  Said announcement_;
  bool lists_forms_ = false;
  Renaming names_in_forms_;
};

}  // namespace

bool has_picture(const Document& document) {
  return std::ranges::any_of(document.blocks, [](const Document::Block& block) {
    return block.section == Document::Section::input && block.kind == Document::Block::Kind::layout;
  });
}

Document pictured(const Document& document, const std::string& name) {
  return ProseReader(document, name).read();
}

}  // namespace stress::statement
