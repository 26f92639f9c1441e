#include "statement/layout/pictured.hpp"

#include <span>
#include <utility>

#include "statement/layout/picture.hpp"
#include "statement/layout/pieces.hpp"

namespace stress::statement::layout {
namespace {

constexpr std::size_t kMostPictures = 30;

Repetition repetition_of(const Term& run) {
  const bool is_open = run.parts[1].is(Term::Kind::dots);
  return {is_open ? std::nullopt : std::optional(plus(minus(run.parts[1], run.parts[0]), number_term(1))),
          run.text, run.parts[0]};
}

// What the lines of a run such as "query_1" to "query_Q" stand for.
std::optional<Cue> placeholder_in(const Term& row) {
  if (!row.is(Term::Kind::run) || row.parts.size() != 3 || row.parts[2].parts.size() != 1)
    return std::nullopt;
  const auto cue = cues().at(tokens_of(row.parts[2].parts[0].text), 0);
  return cue && (cue->meaning == Cue::tests || cue->meaning == Cue::queries) ? std::optional(cue->meaning)
                                                                             : std::nullopt;
}

bool is_keyed(const Term& row) {
  return row.is(Term::Kind::line) &&
         (row.parts[0].is(Term::Kind::number) || row.parts[0].is(Term::Kind::literal));
}

std::vector<Picture> pictures_in(const Document& document, Document::Section section, bool rolls) {
  std::vector<Picture> pictures;
  for (const Document::Block& block : document.blocks) {
    if (block.kind != Document::Block::Kind::layout || block.section != section ||
        pictures.size() == kMostPictures)
      continue;
    try {
      pictures.push_back(read_picture(block.lines, rolls));
    } catch (const Unreadable&) {
      if (pictures.empty() && section == Document::Section::input) break;
    }
  }
  return pictures;
}

class PictureWalker {
 public:
  PictureWalker(std::span<const Picture> pictures, const Terms& forms) : pictures_(pictures), forms_(forms) {}

  std::vector<Mention> walk() && {
    while (!pictures_.empty()) {
      const Terms& rows = pictures_.front().rows;
      if (is_keyed(rows[0])) {
        if (!has_forms_) add_forms(Repetition{});
        break;
      }
      // A count in a block of its own counts the next block.
      if (mentions_.size() == 1) open({Term{Term::Kind::written, "0", {}}, "", number_term(1), true});
      add_picture();
    }
    return std::move(mentions_);
  }

 private:
  void open(const Repetition& repeat) {
    mentions_.push_back({.role = Mention::Role::opening, .line = ++line_, .repeat = repeat});
  }

  void add_picture() {
    const Picture& picture = pictures_.front();
    pictures_ = pictures_.subspan(1);
    for (const Term& row : picture.rows) add_row(row, picture);
  }

  void add_row(const Term& row, const Picture& picture) {
    if (row.is(Term::Kind::line)) return add_line(row, picture.unspaced, {.line = ++line_});
    Repetition repeat = repetition_of(row);
    const std::optional<Cue> placeholder = placeholder_in(row);
    const bool shows_block = !pictures_.empty() && !is_keyed(pictures_.front().rows[0]);
    const bool is_one_line =
        shows_block && pictures_.front().rows.size() == 1 && pictures_.front().rows[0].is(Term::Kind::line);
    // Any word may stand for a block that comes later.
    const bool is_word =
        row.parts.size() == 3 && row.parts[2].parts.size() == 1 && row.parts[2].parts[0].text.size() > 1;
    if (placeholder != Cue::tests && (placeholder || (is_word && !pictures_.empty())) &&
        (!shows_block || is_one_line))
      return add_forms(repeat);
    const bool is_shown_later = shows_block && (placeholder || is_word);
    repeat.is_of_tests = is_shown_later ? placeholder == Cue::tests : !mentions(row, row.text);
    if (!is_shown_later && !repeat.is_of_tests && row.parts.size() == 3 && row.parts[2].is(Term::Kind::line))
      return add_line(row.parts[2], picture.unspaced, {.line = ++line_, .repeat = repeat});
    open(repeat);
    if (is_shown_later) {
      add_picture();
    } else {
      for (const Term& inner : std::span(row.parts).subspan(2)) add_row(inner, picture);
    }
    mentions_.push_back({.role = Mention::Role::closing, .line = ++line_});
  }

  void add_forms(const Repetition& repeat) {
    Terms lines;
    for (const Picture& picture : std::exchange(pictures_, {}))
      lines.insert(lines.end(), picture.rows.begin(), picture.rows.end());
    if (lines.empty()) lines = forms_;
    has_forms_ = true;
    const Mention pattern{.line = ++line_, .repeat = repeat};
    const auto is_line = [](const Term& row) { return row.is(Term::Kind::line); };
    if (lines.empty() || !std::ranges::all_of(lines, is_line))
      return mentions_.push_back({.role = Mention::Role::vague, .line = line_, .repeat = repeat});
    for (Term& line : lines) {
      if (lines.size() > 1 && line.parts[0].is_bare_name()) line.parts[0].kind = Term::Kind::literal;
      add_line(line, {}, pattern);
    }
  }

  void add_line(const Term& line, const std::set<std::string>& unspaced, const Mention& pattern) {
    for (Mention& mention : mentions_of_line(line.parts, pattern)) {
      if (mention.list && unspaced.contains(mention.name.text)) mention.kind = Mention::Kind::text;
      mentions_.push_back(std::move(mention));
    }
  }

  std::span<const Picture> pictures_;  // those still to be walked
  const Terms& forms_;
  std::vector<Mention> mentions_;
  std::size_t line_ = 1;
  bool has_forms_ = false;
};

}  // namespace

std::vector<Mention> mentions_of_line(const Terms& items, const Mention& pattern) {
  std::vector<Mention> found;
  for (const Term& item : items) {
    Mention& mention = found.emplace_back(pattern);
    if (item.is(Term::Kind::name)) {
      mention.name = item;
    } else if (item.is(Term::Kind::run)) {
      mention.list = repetition_of(item);
      const Term width = number_term(std::ssize(item.parts) - 2);
      if (item.parts.size() == 3 && item.parts[2].is(Term::Kind::name)) {
        mention.name = item.parts[2];
      } else if (mention.list->count) {  // the notation has no list of pairs
        mention.list = Repetition{call_term("*", {width, *mention.list->count})};
      }
    } else if (found.size() == 1 && item.parts.empty() && !item.text.empty()) {
      mention.role = Mention::Role::key;
      mention.name = item;
    }
  }
  return found;
}

Terms forms_shown(const Document& document, const Sentences& sentences) {
  Terms forms;
  const auto add = [&](const Term& form) {
    const auto has_key = [&](const Term& other) { return other.parts[0].text == form.parts[0].text; };
    if (forms.size() < kMostPictures && std::ranges::none_of(forms, has_key)) forms.push_back(form);
  };
  for (const Document::Section section : {Document::Section::input, Document::Section::story}) {
    for (const Picture& picture : pictures_in(document, section, true)) {
      for (const Term& row : picture.rows) {
        if (is_keyed(row)) add(row);
      }
    }
    if (!forms.empty()) return forms;
  }
  for (const Sentence& sentence : sentences) {
    for (const Piece& piece : sentence.section == Document::Section::story ? pieces_of(sentence) : Pieces{}) {
      if (piece.is(Piece::Kind::form) ||
          (piece.is(Piece::Kind::literal) && piece.begin <= 1 && sentence.depth > 0))
        add(piece.term);
    }
  }
  return forms.size() > 1 &&
                 std::ranges::any_of(forms, [](const Term& form) { return form.parts.size() > 1; })
             ? forms
             : Terms{};
}

std::optional<Wording> pictured_wording(const Document& document, const Terms& forms, const Wording& prose,
                                        bool rolls) {
  const std::vector<Picture> pictures = pictures_in(document, Document::Section::input, rolls);
  if (pictures.empty() || is_keyed(pictures[0].rows[0])) return std::nullopt;
  Wording wording{PictureWalker(pictures, forms).walk(), prose.is_endless};
  std::vector<Mention>& found = wording.mentions;
  const std::vector<Mention>& told = prose.mentions;
  if (told.size() >= 2 && told[1].role == Mention::Role::opening &&
      std::ranges::find(found, told[0].name, &Mention::name) == found.end()) {
    found.insert(found.begin(), told.begin(), told.begin() + 2);
    found[0].line = 0;
    found[1].line = 1;
  }
  return wording;
}

}  // namespace stress::statement::layout
