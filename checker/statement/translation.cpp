#include "statement/translation.hpp"

#include <algorithm>

#include "format/notation.hpp"
#include "statement/claims/claims.hpp"
#include "statement/layout/layout.hpp"
#include "statement/matcher.hpp"
#include "statement/story.hpp"
#include "util/error.hpp"

namespace stress::statement {
namespace {

constexpr std::size_t kMostSentences = 1000;
constexpr std::size_t kMostConstraintText = 32'000;
constexpr std::size_t kMostPictures = 30;
constexpr std::size_t kMostListsInDoubt = 4;
constexpr std::size_t kLongestQuotation = 200;
constexpr std::string_view kRemedy =
    "correct the statement, or describe the input yourself, as in --input-format 'n; a[n]; 1 <= n <= 100; "
    "|a| <= 10^9'";

// One way to see the pictures.
struct Reading {
  bool rolls = true;
  std::set<std::string> respaced;  // lists that have spaces although they are drawn without, or the reverse
};

// The short notation, and where each of its lines came from.
struct Draft {
  Words lines;
  std::vector<const OldSentence*> sources;  // none for the layout
  std::set<const OldSentence*> unread;
  std::string bare_string;  // one whose characters no line gives
};

class Translator {
 public:
  Translator(const Document& document, const std::string& name)
      : document_(document), name_(name), sentences_(sentences_of(document)) {
    for (const Document::Block& block : document.blocks) {
      if (block.kind == Document::Block::Kind::layout && block.section == Document::Section::input) {
        if (blocks_.empty()) layout_line_ = block.line;
        blocks_.push_back(block.lines);
      }
    }
    if (sentences_.size() > kMostSentences || blocks_.size() > kMostPictures) {
      throw UsageError(
          "{}: a statement may have at most {} sentences and {} layout blocks; keep only the sections on its "
          "input",
          name, kMostSentences, kMostPictures);
    }
    if (blocks_.empty())
      throw UsageError("{}: nothing in it shows the layout of an input; {}", name, kRemedy);
    std::size_t constraint_text = 0;
    for (const OldSentence& sentence : sentences_) {
      const bool is_claim = sentence.section == Document::Section::constraints ||
                            sentence.section == Document::Section::input ||
                            contains(lowercase(sentence.text), "guarantee");
      if (is_claim && (constraint_text += sentence.text.size()) > kMostConstraintText) {
        throw UsageError("{}:{}: a statement may have at most {} bytes of constraints; {}", name,
                         sentence.line, kMostConstraintText, kRemedy);
      }
      claims_.push_back(is_claim                                       ? match("sentence", sentence.text)
                        : sentence.section == Document::Section::story ? match("story", sentence.text)
                                                                       : std::nullopt);
    }
  }

  Statement translate() {
    std::optional<Statement> first;
    std::optional<UsageError> error;
    for (const Reading& reading : readings()) {
      try {
        Statement statement = read_draft(draft(reading));
        const auto fits = [&](const Sample& sample) {
          return !statement.format.check(sample.input).violation;
        };
        if (std::ranges::all_of(document_.facts.samples, fits)) return statement;
        if (!first && !error) first = statement;
      } catch (const UsageError& failure) {
        if (!error) error = failure;
      }
    }
    if (!first) throw UsageError(*error);
    return *first;
  }

 private:
  [[nodiscard]] std::vector<Picture> pictures(bool rolls) const {
    std::vector<Picture> all;
    for (const Words& lines : blocks_) all.push_back(read_picture(lines, rolls));
    if (all.size() > 1 || !placeholder_of(all[0])) return all;
    for (const Document::Block& block : document_.blocks) {
      if (block.kind == Document::Block::Kind::layout && block.section == Document::Section::story &&
          all.size() < kMostPictures)
        all.push_back(read_picture(block.lines, rolls));
    }
    for (const Words& lines : all.size() > 1 ? std::vector<Words>{} : forms_in_story(document_))
      all.push_back(read_picture(lines, rolls));
    return all;
  }

  [[nodiscard]] std::vector<Reading> readings() const {
    std::vector<Reading> all{{true, {}}, {false, {}}};
    if (document_.facts.samples.empty()) return all;
    std::set<std::string> lists;
    try {
      for (const Picture& picture : pictures(true)) lists.insert(picture.lists.begin(), picture.lists.end());
    } catch (const Unreadable&) {
      return all;  // each will say why
    }
    if (lists.size() > kMostListsInDoubt) return all;
    for (const std::string& list : lists) all.push_back({true, {list}});
    if (lists.size() > 1) all.push_back({true, lists});
    return all;
  }

  [[nodiscard]] Layout layout(const Reading& reading) const {
    try {
      const std::vector<Picture> all = pictures(reading.rolls);
      std::set<std::string> strings;
      for (const Picture& picture : all) {
        for (const std::string& list : picture.lists) {
          if (picture.unspaced.contains(list) != reading.respaced.contains(list)) strings.insert(list);
        }
      }
      return translate_layout(all, strings);
    } catch (const Unreadable& unreadable) {
      throw UsageError("{}:{}: cannot read the layout of the input: {}; {}", name_, layout_line_,
                       unreadable.what(), kRemedy);
    }
  }

  [[nodiscard]] Draft draft(const Reading& reading) const {
    auto [lines, names] = layout(reading);
    Draft result{lines, std::vector<const OldSentence*>(lines.size()), {}, ""};
    find_graph(sentences_, names);
    for (const auto& claim : claims_) {
      if (claim) translate_claim(names, *claim);  // a sentence may rest on a later one
    }
    std::set<std::string> written;
    std::vector<const OldSentence*> left;
    for (std::size_t i = 0; i < sentences_.size(); ++i) {
      const Translation translation =
          claims_[i] ? translate_claim(names, *claims_[i]) : Translation{{}, "no pattern"};
      for (const std::string& line : translation.lines) {
        if (!written.insert(line).second) continue;
        result.lines.push_back(line);
        result.sources.push_back(&sentences_[i]);
      }
      if (!translation.why.empty() || sentences_[i].section == Document::Section::story)
        left.push_back(&sentences_[i]);
      if (translation.why.empty() && contains(lowercase(sentences_[i].text), "guarantee"))
        std::erase(left, &sentences_[i]);
    }
    const std::string notation = join(result.lines, "\n");
    // The notation would take a string with no characters for a number, and its length for an absolute value.
    for (const Variable& variable : names.variables) {
      const auto says = [&](const std::string& words) {
        return contains(notation, "\n" + words) || contains(notation, ": " + words);
      };
      if (variable.is_text && !says(variable.name + " is a string of") && !says(variable.name + " is one of"))
        result.bare_string = variable.name;
    }
    for (const OldSentence* sentence : left) {
      if (sentence->section == Document::Section::constraints || may_restrict(*sentence, names, notation))
        result.unread.insert(sentence);
    }
    return result;
  }

  [[nodiscard]] Statement read_draft(Draft draft) const {
    const auto source_of = [&](std::size_t line) {
      return line == 0 || line > draft.sources.size() ? nullptr : draft.sources[line - 1];
    };
    try {
      if (!draft.bare_string.empty()) {
        throw format::NotationError(
            0, 0,
            fmt::format(
                "nothing says which characters `{0}` has; add a constraint such as `{0} is a string of a-z`",
                draft.bare_string));
      }
      const format::Notation notation = format::read_notation(join(draft.lines, "\n"));
      for (const format::UnreadLine& line : notation.unread) {
        if (source_of(line.line) == nullptr) throw format::NotationError(line.line, 0, line.why);
        draft.unread.insert(source_of(line.line));
      }
      Words unread;
      for (const OldSentence* sentence : draft.unread) {
        if (!has(unread, sentence->text)) unread.push_back(sentence->text);
      }
      return {notation.format, unread, document_.facts};
    } catch (const format::NotationError& error) {
      const OldSentence* source = source_of(error.line);
      std::string details = source != nullptr ? "\n  in: " + abridge(source->text, kLongestQuotation) : "";
      for (const OldSentence* sentence : draft.unread)
        details += "\n  unread: " + abridge(sentence->text, kLongestQuotation);
      throw UsageError("{}:{}: {}{}\nTo go on, correct what was read, and pass it as --input-format {}",
                       name_, source != nullptr ? source->line : layout_line_, error.what(), details,
                       shell_join({abridge(join(draft.lines, "; "), 10 * kLongestQuotation)}));
    }
  }

  const Document& document_;
  const std::string& name_;
  std::vector<OldSentence> sentences_;
  std::vector<Words> blocks_;
  std::size_t layout_line_ = 0;
  std::vector<std::optional<std::string>> claims_;  // of each sentence
};

}  // namespace

Statement translate(const Document& document, const std::string& name) {
  return Translator(document, name).translate();
}

}  // namespace stress::statement
