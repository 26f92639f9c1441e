#include "statement/text/copying/paste.hpp"

#include <utility>

#include "statement/text/characters.hpp"
#include "statement/text/copying/copies.hpp"

namespace stress::statement {
namespace {

constexpr std::size_t kLongestScript = 60;

// Whether text ends as the base of a subscript or an exponent does.
bool ends_in_base(std::string_view text) {
  const std::string end = spell_symbols(text.substr(text.size() - std::min<std::size_t>(text.size(), 8)));
  if (end.empty()) return false;
  if (is_latin(end.back())) return end.size() == 1 || !is_latin(end[end.size() - 2]);
  return is_digit(end.back()) || end.ends_with(')') || end.ends_with("\\sum ") || end.ends_with("\\prod ");
}

// KaTeX ends a line after a base and a space, and gives each script a line. A line with a zero-width space,
// which an editor may drop, closes what reaches below the base. The formula goes on after one more space.
class ScriptMender {
 public:
  explicit ScriptMender(const Page& page) {
    bool closed = false;
    for (std::size_t i = 0; i < page.size(); ++i) {
      const PageLine& line = page[i];
      const std::string_view text = line.text;
      const bool resumed = i + 1 < page.size() && page[i + 1].text.starts_with(' ');
      if ((trim(text) == kZeroWidthSpace && is_script(1)) || (text.empty() && resumed && after_script())) {
        close_lowered();
        closed = true;
      } else if (std::exchange(closed, false) || close_exponent(text)) {
        lines.back().text += text.substr(text.starts_with(' ') ? 1 : 0);
      } else if (!strike_out(text)) {
        lines.push_back(line);
      }
    }
  }

  Page lines;

 private:
  std::string& from_end(std::size_t count) { return lines[lines.size() - count].text; }

  bool is_script(std::size_t count) {
    return lines.size() > count && !trim(from_end(count)).empty() && from_end(count).size() <= kLongestScript;
  }

  std::string take_script() {
    const std::string script(trim(lines.back().text));
    lines.pop_back();
    return "{" + script + "}";
  }

  std::string& base() {
    if (from_end(1).ends_with(' ')) from_end(1).pop_back();
    return from_end(1);
  }

  void close_lowered() {
    const bool two_parts = is_script(2) && !from_end(2).ends_with(' ') && from_end(3).ends_with(' ');
    const std::string upper = two_parts ? take_script() : "";
    const std::string lower = take_script();
    std::string& text = base();
    if (!two_parts) {
      text += "_" + lower;
    } else {
      text += ends_in_base(text) ? "_" + lower + "^" + upper : "\\frac" + upper + lower;
    }
  }

  bool after_script() {
    if (!is_script(1) || contains(from_end(1), " ")) return false;
    const std::string_view before = from_end(2);
    if (!before.ends_with(' ') || before.ends_with("  ")) return false;
    return to_number<unsigned>(from_end(1)) || ends_in_base(before.substr(0, before.size() - 1));
  }

  bool close_exponent(std::string_view next) {
    if (!next.starts_with(' ') || !after_script()) return false;
    const std::string exponent = take_script();
    base() += "^" + exponent;
    return true;
  }

  // The stroke of "≠" has a line of its own, and a private character that is easily lost.
  bool strike_out(std::string_view next) {
    if (lines.size() < 2 || !next.starts_with('=') || next.starts_with("==") || from_end(2).empty())
      return false;
    if (!from_end(1).empty() && !is_among(trim(from_end(1)), "\ue020 \u0338")) return false;
    lines.pop_back();
    (from_end(1) += "≠") += next.substr(1);
    return true;
  }
};

bool ends_in_prose(std::string_view line) {
  return count_words(line.substr(line.size() - std::min<std::size_t>(line.size(), 200))) > 0;
}

// MathJax ends a line after each formula, in the middle of a sentence.
bool resumes(std::string_view before, std::string_view line) {
  if (before.empty() || line.empty() || ends_with_any(before, ".:; ")) return false;
  const bool spaced =
      line.size() > 1 && line[0] == ' ' && !contains(" -*+>|", line.substr(1, 1)) && !is_digit(line[1]);
  const bool punctuated = starts_with_any(line, "),.:;?'") && !line.starts_with("..");
  return (spaced || punctuated || line.starts_with("-th")) && (ends_in_prose(before) || ends_in_prose(line));
}

// An editor that trims lines leaves "n≤10" and "5" of an exponent.
bool is_exponent_of(std::string_view before, std::string_view line) {
  if (!before.ends_with("10") || line.empty() || line.size() > 6 || span_of(line, is_digit) < line.size())
    return false;
  before.remove_suffix(2);
  return before.ends_with("≤") || before.ends_with("×") || before.ends_with("⋅") || before.ends_with("−") ||
         before.ends_with('<');
}

Page with_sentences_whole(const Page& lines) {
  Page whole;
  for (const PageLine& line : lines) {
    if (!whole.empty() && is_exponent_of(whole.back().text, line.text)) {
      whole.back().text += "^{" + line.text + "}";
    } else if (!whole.empty() && resumes(whole.back().text, line.text)) {
      whole.back().text += line.text;
    } else {
      whole.push_back(line);
    }
  }
  return whole;
}

}  // namespace

void mend_paste(std::vector<Chapter>& chapters) {
  std::vector<Page*> pasted;
  Page about_input;
  for (Chapter& chapter : chapters) {
    const auto is_marked = [](const PageLine& line) {
      return line.kind != PageLine::Kind::ordinary || std::ranges::count(line.text, '$') > 1;
    };
    if (std::ranges::any_of(chapter.lines, is_marked)) continue;
    chapter.lines = ScriptMender(chapter.lines).lines;
    pasted.push_back(&chapter.lines);
    if (chapter.topic == Heading::input || chapter.topic == Heading::constraints) {
      about_input.insert(about_input.end(), chapter.lines.begin(), chapter.lines.end());
    }
  }
  const std::size_t copies = count_copies(about_input);
  for (Page* lines : pasted) {
    *lines = with_sentences_whole(copies > 1 ? without_copies(*lines, copies) : *lines);
  }
}

}  // namespace stress::statement
