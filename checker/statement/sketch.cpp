#include "statement/sketch.hpp"

#include <span>

namespace stress::statement {
namespace {

// The subscript that a value has on one of many lines: "i+1" is "n+1" on the last.
std::string subscript_on(const Entry& entry, const std::string& row) {
  const auto indices = names_in("$" + entry.name.subscript + "$");
  if (row.empty()) return entry.name.subscript;
  if (entry.is_list() || indices.size() != 1) return row;
  return renamed("$" + entry.name.subscript, {{indices[0].base, row}}).substr(1);
}

std::string pictured_line(const Entries& entries, const std::string& row) {
  Words items;
  Renaming on_this_line;
  if (!row.empty()) on_this_line["i_{}"] = "(" + row + ")";
  for (const Entry& entry : entries) {
    if (entry.sort == Entry::Sort::literal) {
      items.push_back(entry.name.base);
    } else if (entry.is_list()) {
      for (const std::string& index : {entry.first, renamed("$" + entry.last, on_this_line).substr(1)}) {
        items.push_back(Spelling{entry.name.base, row.empty() ? index : row + "," + index}.text());
      }
      items.insert(items.end() - 1, "...");
    } else {
      items.push_back(Spelling{entry.name.base, subscript_on(entry, row)}.text());
      for (const std::string& subscript : {entry.name.subscript, std::string("i"), std::string()}) {
        on_this_line[entry.name.base + "_{" + subscript + "}"] = items.back();
      }
    }
  }
  return join(items, " ");
}

// The picture of some stretches, then one for each of their forms.
std::vector<Words> pictured_stretches(std::span<const Stretch> stretches) {
  std::vector<Words> pictures(1);
  for (const Stretch& stretch : stretches) {
    if (stretch.count.empty()) {
      pictures[0].push_back(pictured_line(stretch.forms[0], ""));
    } else if (stretch.forms.size() == 1) {
      append(pictures[0],
             {pictured_line(stretch.forms[0], "1"), "...", pictured_line(stretch.forms[0], stretch.count)});
    } else {
      append(pictures[0], {"query_{1}", "...", "query_{" + stretch.count + "}"});
      for (const Entries& form : stretch.forms) pictures.push_back({pictured_line(form, "")});
    }
  }
  return pictures;
}

}  // namespace

Spelling Sketch::declare(Spelling name, bool is_repeated) {
  // In "x_1 y_1 x_2 y_2" and "x_s y_s", a subscript is a part of the name.
  const bool is_label = std::ranges::all_of(name.subscript, is_alphanumeric) && !name.subscript.empty() &&
                        (!is_repeated || is_digit(name.subscript[0]));
  if (is_label && !is_repeated && taken.insert(name.text()).second)
    return {renaming[name.text()] = name.text(), ""};
  const std::string fresh = unused_name(is_label ? name.base + name.subscript : name.base);
  renaming.erase(name.base + "_{}");
  renaming[is_label ? name.text() : name.base] = is_label && is_repeated ? fresh + "_{i}" : fresh;
  taken.insert(fresh);
  return {fresh, is_label ? "" : name.subscript};
}

std::string Sketch::unused_name(const std::string& wish) const {
  std::string name = wish;
  for (int number = 2; taken.contains(name); ++number) name = wish + std::to_string(number);
  return name;
}

std::vector<Document::Block> Sketch::pictures(std::size_t line) const {
  const std::span<const Stretch> all(stretches);
  std::vector<Words> drawn = pictured_stretches(all.subspan(cases.empty() ? 0 : 1));
  if (!cases.empty()) {
    drawn.insert(drawn.begin(), pictured_stretches(all.first(1))[0]);
    append(drawn[0], {"case_{1}", "...", "case_{" + cases + "}"});
  }
  std::vector<Document::Block> blocks;
  for (const Words& lines : drawn)
    blocks.push_back({Document::Section::input, Document::Block::Kind::layout, lines, line, 0});
  return blocks;
}

}  // namespace stress::statement
