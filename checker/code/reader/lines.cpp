#include <utility>

#include "code/reader/reader.hpp"
#include "format/notation/stated.hpp"

namespace stress::code {

std::string Reader::converted(int id, const std::string& word) const {
  const Variable& variable = tree.variables[id];
  if (variable.kind != Variable::Kind::number || variables.is_digits(id))
    return word + (out.is_cpp() && variables.is_character(id) ? "[0]" : "");
  if (variable.decimals > 0) return out.say({"stod({})", "float({})"}, word);
  return out.say({variables.type(id) == "int" ? "stoi({})" : "stoll({})", "int({})"}, word);
}

// The lines that Python reads in one statement.
bool Reader::unpack(const Node& line) {
  const Node& first = line.children[0];
  if (line.children.size() == 1 && first.kind == Node::Kind::value) {
    const std::string text = converted(first.id, source_ + "()");
    variables.assign(first.id, text + (text == source_ + "()" ? ".strip()" : ""));
    return true;
  }
  const auto function_for = [&](const Node& item) {
    return is_literal(item) ? "" : converted(value_of(item), "(");
  };
  const auto is_alike = [&](const Node& item) {
    return item.kind == Node::Kind::value && !takes_rest(item) && function_for(item) == function_for(first);
  };
  const bool is_one_list = line.children.size() == 1 && is_list(first);
  if (!is_one_list && !std::ranges::all_of(line.children, is_alike)) return false;
  const std::string function = function_for(first).substr(0, function_for(first).find('('));
  std::string values = source_ + "().split()";
  if (!function.empty())
    values = fmt::format(fmt::runtime(is_one_list ? "list(map({}, {}))" : "map({}, {})"), function, values);
  Words targets;
  for (const Node& item : line.children) targets.push_back(variables.at(value_of(item), is_one_list ? 1 : 0));
  const std::string count = is_one_list ? formulas.count(first.id) : "";
  const bool may_be_absent = is_one_list && may_be_empty(first) && !keeps_blank_lines_;
  out.add({"", may_be_absent ? "{} = {} if {} > 0 else []" : "{} = {}"}, join(targets, ", "), values, count);
  if (is_one_list)
    checks.require(
        out.say({"", may_be_empty(first) ? "len({}) == max({}, 0)" : "len({}) == {}"}, targets[0], count));
  return true;
}

void Reader::cut_line(const Node& node) {
  if (std::exchange(has_words_, false)) return;
  const bool has_spaces =
      std::ranges::any_of(variables.values_in(node), [&](int id) { return tree.variables[id].has_spaces; });
  std::string words = out.say({is_strict_   ? "split(inf.readLine(), ' ')"
                               : has_spaces ? "read_words({0}{1}, true)"
                                            : "read_words({0}{1})",
                               has_spaces ? "{0}().strip().split(\" \")" : "{0}().split()"},
                              source_, keeps_blank_lines_ ? "" : " >> ws");
  if (node.kind == Node::Kind::line && !out.is_cpp() && !keeps_blank_lines_ &&
      std::ranges::all_of(node.children, [&](const Node& item) { return may_be_empty(item); })) {
    Words counts;
    for (const Node& item : node.children) counts.push_back(formulas.count(item.id) + " > 0");
    words += fmt::format(" if {} else []", join(counts, " or "));
  }
  out.add({"words = {};", "words = {}"}, words);
}

void Reader::convert(const Node& line) {
  Expression place = format::constant(0);
  const auto word_at = [&](const Expression& at) {
    return out.say({"words.at({})", "words[{}]"}, formulas.text(at));
  };
  const auto convert_one = [&](int id, const std::string& word) {
    variables.assign(id, converted(id, word));
    if (!is_strict_ || converted(id, word) == word || tree.variables[id].decimals > 0) return;
    checks.require(variables.is_character(id) ? word + ".size() == 1"
                                              : fmt::format("to_string({}) == {}", variables.at(id), word));
  };
  const auto sum = [](const Expression& a, const Expression& b) {
    return a.op == Op::constant ? format::plus(b, a.number.word()) : combine(Op::add, a, b);
  };
  for (const Node& item : line.children) {
    const int id = value_of(item);
    if (takes_rest(item) && &item == &line.children.back())
      return variables.assign(
          id, out.say({"rest_of(words, {})", "\" \".join(words[{}:])"}, formulas.text(place)));
    const Expression end = is_list(item) ? sum(place, formulas.turns(item.id)) : format::plus(place, 1);
    if (is_literal(item)) {
      checks.require(word_at(place) + " == " + literal(item.literal));
    } else if (!is_list(item)) {
      convert_one(id, word_at(place));
    } else if (!out.is_cpp()) {
      variables.assign(id,
                       fmt::format("[{} for word in words[{}:{}]]", converted(id, "word"),
                                   formulas.text(place), formulas.text(end)),
                       1);
    } else {
      prepare(item.id);
      out.open({"for (int {0} = 0; {0} < {1}; {0}++)", ""}, variables.index(item.id),
               formulas.count(item.id));
      convert_one(id, word_at(sum(place, format::plus(position_in(item.id), -1))));
      out.close();
    }
    place = end;
  }
  checks.require(formulas.size_of("words") + " == " + formulas.text(place));
}

}  // namespace stress::code
