#include "statement/layout/layout.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace stress::statement {
namespace {

// A run of lines such as "query_1" to "query_Q".
bool is_placeholder(const Term& row) {
  if (!row.is(Term::Kind::run) || row.parts.size() != 3 || row.parts[2].parts.size() != 1) return false;
  const Term& item = row.parts[2].parts[0];
  const std::string word = lowercase(item.text);
  return item.is(Term::Kind::name) &&
         std::ranges::any_of(Words{"case", "test", "quer", "event", "op"},
                             [&](auto& start) { return word.starts_with(start); });
}

class LayoutWriter {
 public:
  LayoutWriter(std::span<const Picture> pictures, const std::set<std::string>& strings)
      : pictures_(pictures), strings_(strings) {}

  Layout write() && {
    write_picture();
    if (!pictures_.empty()) throw Unreadable("a block that is no part of the one before it");
    append(layout_.lines, lengths_);
    return std::move(layout_);
  }

 private:
  struct Repetition {
    std::string index;
    Axis axis;
    std::string counter;  // its name in the notation, once a count needs it
  };

  void write_picture() {
    const Terms& rows = pictures_.front().rows;
    pictures_ = pictures_.subspan(1);
    for (const Term& row : rows) {
      if (&row == &rows.back() && holds_cases(row)) {
        layout_.lines.push_back(count_of(axis_of(row)) + " cases:");
        is_in_cases_ = true;
        if (is_placeholder(row)) return write_picture();
        for (const Term& inner : std::span(row.parts).subspan(2)) layout_.lines.push_back(row_text(inner));
      } else {
        layout_.lines.push_back(row_text(row));
      }
    }
  }

  [[nodiscard]] bool holds_cases(const Term& row) const {
    if (is_in_cases_ || !row.is(Term::Kind::run)) return false;
    if (!is_placeholder(row)) return !mentions(row, row.text);
    const std::string word = lowercase(row.parts[2].parts[0].text);
    return !pictures_.empty() && (word.starts_with("case") || word.starts_with("test"));
  }

  std::string row_text(const Term& row) {
    if (row.is(Term::Kind::line)) return line_text(row.parts);
    const Axis axis = axis_of(row);
    const std::string count = count_of(axis);
    around_.push_back({row.text, axis, ""});
    Words body;
    if (is_placeholder(row)) {
      body = {forms_text(row.parts[2].parts[0].text)};
    } else {
      for (const Term& inner : std::span(row.parts).subspan(2)) body.push_back(row_text(inner));
    }
    const std::string with = around_.back().counter.empty() ? "" : " with " + around_.back().counter;
    around_.pop_back();
    if (body.size() == 1 && row.parts[2].is(Term::Kind::line))
      return count + " lines" + with + ": " + body[0];
    return count + " times" + with + ": { " + join(body, "; ") + " }";
  }

  std::string forms_text(const std::string& word) {
    if (pictures_.empty()) throw Unreadable("nothing shows what a line '" + word + "' holds");
    Terms lines;
    for (const Picture& picture : std::exchange(pictures_, {})) {
      const auto is_labelled = [](const Term& row) {
        return row.is(Term::Kind::line) && !row.parts[0].is(Term::Kind::name);
      };
      if (!picture.rows[0].is(Term::Kind::line) ||
          (picture.rows.size() > 1 && !std::ranges::all_of(picture.rows, is_labelled))) {
        throw Unreadable("a '" + word + "' of several lines");
      }
      lines.insert(lines.end(), picture.rows.begin(), picture.rows.end());
    }
    Words forms;
    for (Term& line : lines) {
      for (Term& item : line.parts) {
        if (item.parts == Terms{name_term("i")}) item.parts.clear();
      }
      layout_.names.form_labels.push_back(line.parts[0].text);
      forms_ = {forms.size() + 1};
      forms.push_back(line_text(line.parts));
    }
    forms_.clear();
    return join(forms, " | ");
  }

  std::string line_text(const Terms& items) {
    Words words;
    for (const Term& item : items) {
      if (item.is(Term::Kind::run)) {
        words.push_back(list_text(item));
      } else if (item.is(Term::Kind::name)) {
        words.push_back(declare(item, !words.empty()));
      } else if (item.is(Term::Kind::number) || item.is(Term::Kind::literal)) {
        words.push_back(to_number<int>(item.text) ? item.text : quoted_literal(item.text));
      } else {
        throw Unreadable("a line that holds more than names");
      }
    }
    return join(words, " ");
  }

  std::string list_text(const Term& run) {
    if (run.parts.size() > 3 || !run.parts[2].is(Term::Kind::name))
      throw Unreadable("a list of several values in one line");
    Axis axis = axis_of(run);
    axis.is_characters = strings_.contains(run.parts[2].text);
    const std::string count = count_of(axis);
    around_.push_back({run.text, axis, ""});
    const std::string name = declare(run.parts[2], false);
    around_.pop_back();
    if (!axis.is_characters) return name + "[" + count + "]";
    lengths_.push_back("|" + name + "| = " + count);
    return name;
  }

  Axis axis_of(const Term& run) {
    const auto bound = [&](const Term& term) {
      return layout_.names.in_notation(layout_.names.spelled_out(term));
    };
    Axis axis{++last_id_, bound(run.parts[0]), bound(run.parts[1])};
    for (const Repetition& outer : around_)
      axis.is_triangular |= mentions(axis.first, outer.index) || mentions(axis.last, outer.index);
    return axis;
  }

  std::string count_of(const Axis& axis) {
    Term count = plus(minus(axis.last, axis.first), number_term(1));
    for (Repetition& outer : around_) {
      if (!mentions(count, outer.index)) continue;
      outer.counter = layout_.names.unused_name(&outer == around_.data() ? "i" : "j");
      count = substituted(
          count, outer.index,
          plus({Term::Kind::written, outer.counter, {}}, minus(outer.axis.first, number_term(1))));
    }
    any_part(count, [](const Term& part) -> bool {
      if (part.is(Term::Kind::name)) throw Unreadable("the count " + part.text + " is not in the input");
      return false;
    });
    return notation_of(count, Rounding::down);
  }

  std::string declare(const Term& name, bool shares_line) {
    Variable variable;
    variable.symbol = name.text;
    variable.forms = forms_;
    variable.is_in_cases = is_in_cases_;
    variable.shares_line = shares_line;
    for (const Term& subscript : name.parts) variable.places.push_back(place_of(subscript));
    for (const Repetition& outer : around_) {
      variable.is_text = outer.axis.is_characters;
      if (!variable.is_text) variable.scope.push_back(outer.axis.id);
    }
    return layout_.names.declare(variable).name;
  }

  [[nodiscard]] Variable::Place place_of(const Term& subscript) const {
    for (const Repetition& outer : around_) {
      const auto offset = constant_of(minus(subscript, name_term(outer.index)));
      if (!offset) continue;
      Axis axis = outer.axis;
      axis.first = plus(axis.first, number_term(*offset));
      axis.last = plus(axis.last, number_term(*offset));
      return {std::nullopt, axis};
    }
    if (!subscript.parts.empty() || subscript.text.empty() ||
        !std::ranges::all_of(subscript.text, is_alphanumeric))
      throw Unreadable("a subscript that follows no rule");
    return {subscript, {}};
  }

  std::span<const Picture> pictures_;  // those still to be written
  const std::set<std::string>& strings_;
  Layout layout_;
  Words lengths_;
  std::vector<Repetition> around_;
  std::vector<std::size_t> forms_;
  bool is_in_cases_ = false;
  int last_id_ = 0;
};

}  // namespace

Layout translate_layout(const std::vector<Picture>& pictures, const std::set<std::string>& strings) {
  return LayoutWriter(pictures, strings).write();
}

std::optional<std::string> placeholder_of(const Picture& picture) {
  const auto row = std::ranges::find_if(picture.rows, is_placeholder);
  return row == picture.rows.end() ? std::nullopt : std::optional(row->parts[2].parts[0].text);
}

}  // namespace stress::statement
