#include "statement/layout/picture.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "statement/claims/names.hpp"
#include "statement/formula/formula.hpp"
#include "statement/formula/runs.hpp"

namespace stress::statement {
namespace {

constexpr std::size_t kMostPictureLines = 100;
constexpr std::size_t kMostPictureItems = 100;

bool is_dots_item(const Term& item) { return item.is(Term::Kind::dots); }

// A matrix that starts at a_{00} or a_{11} has no commas between its subscripts.
void separate_subscripts(std::vector<PictureLine>& lines) {
  std::map<std::string, bool> has_no_commas;
  for (PictureLine& line : lines) {
    for (Term& item : line.items) {
      if (item.parts.empty()) continue;
      const bool splits =
          has_no_commas.try_emplace(item.text, item.parts[0].text == "00" || item.parts[0].text == "11")
              .first->second;
      if (splits && !touching_subscripts(item).empty()) item.parts = touching_subscripts(item);
    }
  }
}

// The short rows of a triangle have no dots, but are lists like its others.
void complete_lists(Terms& items, const Term& list) {
  const Term& element = list.parts[2];
  const auto place = std::ranges::find(element.parts, name_term(list.text)) - element.parts.begin();
  if (list.parts.size() > 3 || element.parts.size() < 2 || place == std::ssize(element.parts)) return;
  const auto is_element = [&](const Term& item) {
    return item.text == element.text && item.parts.size() == element.parts.size();
  };
  if (!std::ranges::all_of(items, is_element)) return;
  Term first = items[0];
  const Term start = std::exchange(*(first.parts.begin() + place), name_term(list.text));
  const Term run{Term::Kind::run, list.text, {start, *(items.back().parts.begin() + place), first}};
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (run_at(run, plus(start, number_term(static_cast<std::int64_t>(i))))[0] != items[i]) return;
  }
  items = {run};
}

// Cases may be drawn as their number, the same lines twice, and dots.
Terms with_repeated_cases(const Terms& rows) {
  Terms body(rows.begin() + 1, rows.end());
  const bool is_open = !body.empty() && is_dots_item(body.back());
  if (is_open) body.pop_back();
  const auto half = body.begin() + std::ssize(body) / 2;
  const auto second = !is_open && half != body.end() && is_dots_item(*half) ? half + 1 : half;
  if (body.size() < 2 || rows[0].parts.size() != 1 || (!is_open && second == half) ||
      !std::equal(body.begin(), half, second, body.end()))
    return rows;
  Terms parts = folded({body.begin(), half});
  const std::string index = index_for(parts);
  parts.insert(parts.begin(), {number_term(1), rows[0].parts[0]});
  return {rows[0], {Term::Kind::run, index, parts}};
}

}  // namespace

Picture read_picture(const Words& lines, bool rolls) {
  if (lines.size() > kMostPictureLines) throw Unreadable("too many lines");
  std::vector<PictureLine> parsed;
  for (const std::string& line : lines) {
    if (!trim(line).empty()) parsed.push_back(parse_picture_line(line));
  }
  if (parsed.empty()) throw Unreadable("no lines");
  separate_subscripts(parsed);

  Picture picture;
  std::map<std::string, Term> lists;
  for (auto& [items, is_unspaced] : parsed) {
    if (items.size() > kMostPictureItems) throw Unreadable("too many values in a line");
    if (std::ranges::all_of(items, is_dots_item)) {
      picture.rows.push_back(items[0]);
      continue;
    }
    items = rolls || is_unspaced ? rolled(folded(items)) : folded(items);
    for (const Term& item : items) {
      if (!item.is(Term::Kind::run)) continue;
      lists.emplace(item.parts[2].text, item);
      picture.lists.insert(item.parts[2].text);
      if (is_unspaced) picture.unspaced.insert(item.parts[2].text);
    }
    picture.rows.push_back({Term::Kind::line, "", items});
  }
  for (Term& row : picture.rows) {
    if (!row.parts.empty() && lists.contains(row.parts[0].text))
      complete_lists(row.parts, lists.at(row.parts[0].text));
  }
  picture.rows = folded(with_repeated_cases(picture.rows));
  if (rolls) picture.rows = rolled(rolled(picture.rows));
  return picture;
}

}  // namespace stress::statement
