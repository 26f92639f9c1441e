#include "statement/text/copying/printout.hpp"

#include <map>

#include "statement/text/characters.hpp"
#include "statement/text/sections/headings.hpp"

namespace stress::statement {
namespace {

using PrintedLines = std::vector<std::string_view>;

// What a header keeps from page to page.
std::string letters_of(std::string_view line) {
  std::string letters(line);
  std::erase_if(letters, [](char c) { return is_digit(c) || is_space(c); });
  return letters;
}

// The few lines that a blank one sets apart at the top or the bottom of a page.
template <class Line>
Line end_of_margin(Line begin, Line end) {
  const auto is_empty = [](std::string_view line) { return trim(line).empty(); };
  const Line first = std::find_if_not(begin, end, is_empty);
  const Line gap = std::find_if(first, end, is_empty);
  return gap != end && gap - first <= 3 ? gap : begin;
}

// TeX's slanted "≤" has the code of "6", and the stroke of "≠" has it too.
std::string with_relations(std::string_view printed) {
  std::string line;
  bool in_remark = false;
  for (std::size_t at = 0; at < printed.size(); ++at) {
    if (printed[at] == '(' || printed[at] == ')') in_remark = printed[at] == '(';
    const bool compares = in_remark && line.ends_with(' ') && !line.ends_with(", ") &&
                          !line.ends_with("≤ ") && printed.substr(at).starts_with("6 ") &&
                          !contains(printed.substr(at, 5), "≤");
    line += compares && count_words(printed.substr(at, 6)) == 0 ? "≤" : printed.substr(at, 1);
  }
  return replace_all(line, " 6= ", " ≠ ");
}

}  // namespace

std::string without_page_breaks(std::string_view text) {
  std::vector<PrintedLines> pages;
  std::map<std::string, std::size_t> in_margins;
  for (const std::string_view page : split(text, '\f')) {
    const PrintedLines& lines = pages.emplace_back(lines_of(page));
    const auto count = [&](std::string_view line) { ++in_margins[letters_of(line)]; };
    std::for_each(lines.begin(), end_of_margin(lines.begin(), lines.end()), count);
    std::for_each(lines.rbegin(), end_of_margin(lines.rbegin(), lines.rend()), count);
  }
  // A page's number stands far from the left edge, where a sample's last line does not.
  const auto is_furniture = [&](std::string_view line) {
    const bool numbers = span_of(line, is_space) > 15 && line.find_first_of("0123456789") != line.npos &&
                         !contains(trim(line), "  ");
    return trim(line).empty() || numbers ||
           (count_words(line) > 0 && in_margins[letters_of(line)] > 1 && !heading_of(line));
  };
  std::string whole;
  for (PrintedLines& lines : pages) {
    lines.erase(
        std::find_if_not(lines.rbegin(), end_of_margin(lines.rbegin(), lines.rend()), is_furniture).base(),
        lines.end());
    lines.erase(lines.begin(),
                std::find_if_not(lines.begin(), end_of_margin(lines.begin(), lines.end()), is_furniture));
    while (!lines.empty() && trim(lines.back()).empty()) lines.pop_back();
    bool in_prose = false;
    for (std::string_view line : lines) {
      const bool resumes = span_of(trim(line), is_latin) > 1 && trim(line)[0] >= 'a';
      if (in_prose && resumes && whole.ends_with("-\n") && is_latin(whole[whole.size() - 3])) {
        whole.resize(whole.size() - 2);
        line = trim(line);
      }
      in_prose = count_words(line) > 3;
      (whole += with_relations(line)) += '\n';
    }
  }
  return whole;
}

}  // namespace stress::statement
