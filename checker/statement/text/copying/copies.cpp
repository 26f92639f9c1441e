#include "statement/text/copying/copies.hpp"

#include <cstring>

#include "statement/text/characters.hpp"
#include "statement/text/formulas/tex.hpp"

namespace stress::statement {
namespace {

constexpr std::size_t kLongestCopy = 100;
constexpr std::size_t kMostLeadingSigns = 6;  // before a formula's first letter or digit

// What all copies of a formula share: its visible characters, without spaces, scripts' marks and braces.
class Skeleton {
 public:
  explicit Skeleton(const Page& lines) {
    for (const PageLine& line : lines) (text += spell_symbols(line.text)) += '\n';
    for (std::size_t at = 0; at < text.size();) {
      const std::string_view rest = std::string_view(text).substr(at);
      const bool command = rest[0] == '\\' && rest.size() > 1 && rest[1] != '\n';
      const std::size_t length =
          command ? 1 + std::max<std::size_t>(1, span_of(rest.substr(1), is_latin)) : 1;
      for (const char c : command ? shown_by(rest.substr(0, length)) : std::string(1, rest[0])) {
        if (is_space(c) || c == '_' || c == '^' || c == '{' || c == '}' || c == '~' || c == '`') continue;
        bones += c;
        places_.emplace_back(at, at + length);
      }
      at += length;
    }
  }

  std::size_t begin_of(std::size_t bone) const { return places_[bone].first; }

  std::size_t end_of(std::size_t bone) const {
    std::size_t end = places_[bone].second;
    while (text[end] == '}' || (text[end] == '\\' && text[end + 1] == '}')) ++end;
    return end;
  }

  // The length of the longest formula that stands `copies` times from here on, or 0.
  std::size_t repeated_at(std::size_t start, std::size_t copies) const {
    if (!is_edge(start)) return 0;
    const char* const first = bones.data() + start;
    const std::size_t longest = std::min(kLongestCopy, (bones.size() - start) / copies);
    const std::string_view ahead(first, longest);
    const std::size_t signs =
        ahead.starts_with("...") ? 2 : span_of(ahead.substr(0, kMostLeadingSigns), is_sign);
    if (signs == kMostLeadingSigns) return 0;
    const std::size_t relation = std::min({ahead.find('<'), ahead.find('>'), ahead.find('=')});
    for (std::size_t length = longest; length > signs; --length) {
      if (first[0] != first[length] || !is_edge(start + copies * length)) continue;
      // A space makes two things of "1 1", but not of two comparisons; and "0101" in quotes is one.
      const char between = text[end_of(start + length - 1)];
      if (between == ' ' && relation >= length) continue;
      if (between == first[0] && start > 0 && bones[start - 1] == '"') continue;
      if (std::memcmp(first, first + length, length) != 0) continue;
      if (copies == 2 || has_third(start, length)) return length;
    }
    return 0;
  }

  std::string text;
  std::string bones;

 private:
  static bool is_sign(char c) { return !is_alphanumeric(c); }

  static std::string shown_by(std::string_view command) {
    if (command.ends_with("frac") || command == "\\not") return "";
    return replace_all(plain_formula(command), "!", "");  // one copy of "≠" often loses its stroke
  }

  // KaTeX's last copy has a denominator before its numerator.
  bool has_third(std::size_t start, std::size_t length) const {
    std::string first = bones.substr(start, length);
    std::string third = bones.substr(start + 2 * length, length);
    const std::size_t begin = end_of(start + length - 1);
    if (contains(text.substr(begin, 4 * length), "frac")) {
      std::ranges::sort(first);
      std::ranges::sort(third);
    }
    return first == third;
  }

  // Whether no word or number runs on into this bone.
  bool is_edge(std::size_t bone) const {
    if (bone == 0 || bone == bones.size()) return true;
    if (places_[bone - 1] == places_[bone]) return false;
    return places_[bone - 1].second < begin_of(bone) || !is_alphanumeric(bones[bone - 1]) ||
           !is_alphanumeric(bones[bone]);
  }

  std::vector<std::pair<std::size_t, std::size_t>> places_;  // of each bone in the text
};

std::size_t count_structure(std::string_view copy) {
  return static_cast<std::size_t>(
      std::ranges::count_if(copy, [](char c) { return c == '_' || c == '^' || c == '{'; }));
}

// MathML gives each symbol a line, so a number on the line after a number is its exponent, and an "i"
// after a lone letter its subscript.
std::string on_one_line(std::string_view copy) {
  const auto symbols = split(copy, '\n');
  std::string formula;
  for (std::size_t i = 0; i < symbols.size(); ++i) {
    const bool raised = i > 0 && to_number<unsigned>(symbols[i - 1]) > 1U && symbols[i].size() < 3 &&
                        to_number<unsigned>(symbols[i]) > 1U;
    const bool lowered =
        i == 1 && symbols.size() == 2 && is_among(symbols[1], "i j") && span_of(symbols[0], is_latin) == 1;
    (formula += raised ? "^" : lowered ? "_" : "") += symbols[i];
  }
  return formula;
}

std::string best_copy(const Skeleton& skeleton, std::size_t start, std::size_t length, std::size_t copies) {
  std::string_view best;
  std::size_t begin = skeleton.begin_of(start);
  const auto rank = [](std::string_view copy) {
    return std::pair(count_structure(copy), contains(copy, "\n"));
  };
  for (std::size_t i = 1; i <= copies; ++i) {
    const std::size_t end = skeleton.end_of(start + i * length - 1);
    const std::string_view copy = trim(std::string_view(skeleton.text).substr(begin, end - begin));
    if (best.empty() || rank(copy) > rank(best)) best = copy;
    begin = end;
  }
  // A copy without structure stays unmarked, since it may have lost some.
  return count_structure(best) > 0 ? '$' + on_one_line(best) + '$' : on_one_line(best);
}

}  // namespace

std::size_t count_copies(const Page& lines) {
  const Skeleton skeleton(lines);
  std::size_t letters = 0;
  std::size_t copies_of_letters = 1;
  for (std::size_t start = 0; start < skeleton.bones.size(); ++start) {
    const std::size_t thrice = skeleton.repeated_at(start, 3);
    const std::size_t copies = thrice > 0 ? 3 : 2;
    const std::size_t length = thrice > 0 ? thrice : skeleton.repeated_at(start, 2);
    const std::string_view copy = std::string_view(skeleton.bones).substr(start, length);
    if (contains(copy, "<") && !starts_with_any(copy, "<=") && !ends_with_any(copy, "<=")) return copies;
    if (length == 1 && is_latin(copy[0]) && ++letters > 1) copies_of_letters = copies;
  }
  return contains(skeleton.bones, "<") ? 1 : copies_of_letters;
}

Page without_copies(const Page& lines, std::size_t copies) {
  if (lines.empty()) return lines;
  const Skeleton skeleton(lines);
  Page kept = {{"", lines[0].number}};
  std::size_t done = 0;
  std::size_t line = 0;
  const auto advance = [&](std::size_t end, bool keep) {
    for (; done < end; ++done) {
      const char c = skeleton.text[done];
      if (c == '\n' && ++line < lines.size() && keep) kept.push_back({"", lines[line].number});
      if (c != '\n' && keep) kept.back().text += c;
    }
  };
  for (std::size_t start = 0; start < skeleton.bones.size();) {
    const std::size_t length = skeleton.repeated_at(start, copies);
    if (length > 0) {
      advance(skeleton.begin_of(start), true);
      // A formula in MathML starts a line, even in the middle of a sentence.
      if (kept.size() > 1 && kept.back().text.empty()) {
        const std::string_view before = kept[kept.size() - 2].text;
        if (before.ends_with(' ') || before.ends_with('(')) kept.pop_back();
      }
      kept.back().text += best_copy(skeleton, start, length, copies);
      advance(skeleton.end_of(start + copies * length - 1), false);
    }
    start += std::max<std::size_t>(1, copies * length);
  }
  advance(skeleton.text.size(), true);
  return kept;
}

}  // namespace stress::statement
