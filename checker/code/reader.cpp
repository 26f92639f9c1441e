#include "code/reader.hpp"

#include <span>
#include <utility>

#include "format/notation/stated.hpp"

namespace stress::code {
namespace {

constexpr char kAnyInteger[] = "\"0|-?[1-9][0-9]*\"";

bool is_list(const Node& item) { return item.kind == Node::Kind::repetition; }
bool is_literal(const Node& item) { return item.kind == Node::Kind::literal; }
int value_of(const Node& item) { return is_list(item) ? item.children[0].id : item.id; }

bool any_node(const Node& node, const std::function<bool(const Node&)>& test) {
  return test(node) ||
         std::ranges::any_of(node.children, [&](const Node& child) { return any_node(child, test); });
}

// The literal that starts each form, if that tells them all apart.
Words keys_of(const Node& forms) {
  Words keys;
  for (const Node& form : forms.children) {
    if (!is_literal(form.children[0]) || has(keys, form.children[0].literal)) return {};
    keys.push_back(form.children[0].literal);
  }
  return keys;
}

// For testlib's patterns and for Python's.
std::string escaped(std::string_view text, std::string_view special) {
  std::string pattern;
  for (const char c : text) pattern += has(special, c) ? std::string{'\\', c} : std::string{c};
  return pattern;
}

std::string any_of_these(Words words) {
  for (std::string& word : words) word = escaped(word, "\\[](){}|*+?^-");
  return literal(join(words, "|"));
}

std::string class_of(std::vector<std::int64_t> codes) {
  std::ranges::sort(codes);
  std::string pattern;
  for (std::size_t first = 0, last = 0; first < codes.size(); first = ++last) {
    const auto letter = [&](std::size_t at) { return static_cast<char>(codes[at]); };
    while (last + 1 < codes.size() && codes[last + 1] == codes[last] + 1 && is_alphanumeric(letter(last)) &&
           is_alphanumeric(letter(last + 1)))
      ++last;
    pattern += escaped(std::string{letter(first)}, "\\[]()|^- ");
    if (last > first) pattern += fmt::format("{}{}", last > first + 1 ? "-" : "", letter(last));
  }
  return "[" + pattern + "]";
}

std::string real_text(const Number& scaled, int decimals) {
  std::string text = scaled.text(decimals);
  text.erase(std::max(text.find_last_not_of('0'), text.find('.') + 1) + 1);
  return text;
}

}  // namespace

Reader::Reader(const Tree& of, Listing& into, const Options& options)
    : Walk(of, into, options.taken, options.purpose),
      validates_(options.purpose == Purpose::validator),
      is_strict_(validates_ && out.is_cpp()),
      keeps_blank_lines_(
          any_node(tree.layout,
                   [&](const Node& node) { return node.kind == Node::Kind::value && may_be_empty(node); })),
      source_(out.say(options.from_file ? Phrase{"in", "read"} : Phrase{"cin", "input"})) {
  const bool is_uneven = any_node(tree.layout, [&](const Node& node) {
    const bool is_line_empty =
        node.kind == Node::Kind::line &&
        std::ranges::all_of(node.children, [&](const Node& item) { return may_be_empty(item); });
    return node.is_blank() || is_line_empty || (is_list(node) && !variables.is_counted(node.id));
  });
  const std::string_view file = options.from_file ? "open(sys.argv[1])" : "sys.stdin";
  if (options.from_file) out.add({"ifstream in(argv[1]);", ""});
  const bool cuts_lines = any_node(tree.layout, [&](const Node& node) {
    return (node.kind == Node::Kind::forms && keys_of(node).empty()) ||
           (is_list(node) && !tree.scopes[node.id].sentinel.empty());
  });
  if (cuts_lines || (keeps_blank_lines_ && !is_strict_)) out.add({"vector<string> words;", ""});
  if (keeps_blank_lines_) {
    out.add({"", "lines = deque({})\n{} = lambda: lines.popleft() if lines else \"\""}, file, source_);
  } else if (is_uneven || options.has_blank_lines || validates_) {
    out.add({"", "lines = deque(filter(str.strip, {}))\n{} = lines.popleft"}, file, source_);
  } else if (options.from_file) {
    out.add({"", "{} = {}.readline"}, source_, file);
  }
}

bool Reader::may_be_empty(const Node& item) const {
  if (is_list(item)) return formulas.span(tree.scopes[item.id].count).low <= 0;
  const int length = is_literal(item) ? kNone : tree.variables[item.id].length;
  return length != kNone && tree.variables[length].range.low == 0;
}

bool Reader::takes_rest(const Node& item) const {
  return item.kind == Node::Kind::value && (tree.variables[item.id].has_spaces || may_be_empty(item));
}

void Reader::prepare(int scope) {
  variables.allocate(scope, variables.is_counted(scope) ? formulas.count(scope) : "");
}

void Reader::blank() {
  if (is_strict_) return out.add({"inf.eoln();  // a blank line, if it is there", ""});
  if (keeps_blank_lines_) out.add({"read_words({});", "{}()"}, source_);
}

void Reader::begin_turn(const Node& repetition) {
  const Scope& scope = tree.scopes[repetition.id];
  if (is_strict_ && repetition.id == variables.tests())
    out.add({"setTestCase({} + 1);", ""}, variables.index(repetition.id));
  if (scope.repeats == kNone) return;
  if (scope.sentinel.empty()) {
    out.open({is_strict_ ? "if (inf.eof())" : "if (({} >> ws).eof())", "if not any(map(str.strip, lines))"},
             source_);
  } else {
    const Node& first = *std::ranges::find_if_not(repetition.children, &Node::is_blank);
    if (is_list(first)) throw Unwritable{"a repetition with a closing line starts with another repetition"};
    if (repetition.children.front().is_blank()) blank();
    cut_line(first);
    has_words_ = true;
    Words literals;
    for (const std::string& word : scope.sentinel) literals.push_back(literal(word));
    out.open({"if (words == vector<string>{{{}}})", "if words == [{}]"}, join(literals, ", "));
  }
  out.add({"break;", "break"});
  out.close();
}

void Reader::line(const Node& node) {
  if (out.is_cpp() && !has_words_ && (is_strict_ || !keeps_blank_lines_))
    return is_strict_ ? read_strictly(node, 0) : stream(node, 0);
  if (has_words_ || out.is_cpp() || !unpack(node)) {
    cut_line(node);
    convert(node);
  }
  check(node);
}

void Reader::forms(const Node& node) {
  const Words keys = keys_of(node);
  const bool is_keyed = !keys.empty();
  const bool streams = out.is_cpp() && is_keyed && !has_words_ && (is_strict_ || !keeps_blank_lines_);
  if (streams) {
    out.add({is_strict_ ? "string word = inf.readToken({0}, \"form\");" : "string word;\n{1} >> word;", ""},
            any_of_these(keys), source_);
  } else {
    cut_line(node);
  }
  Words signs;
  checks.take_forms(node, [&](std::size_t place) {
    const Node& form = node.children[place];
    const std::string sign = streams ? "word == " + literal(keys[place]) : sign_of(form, is_keyed);
    if (has(signs, sign) || (sign.empty() && place + 1 < node.children.size()))
      throw Unwritable{"no literal or length tells the forms of a line apart"};
    out.open_branch(place, node.children.size(), signs.emplace_back(sign));
    variables.assign(node.id, std::to_string(place + 1));
    checks.settle();
    if (streams) {
      is_strict_ ? read_strictly(form, 1) : stream(form, 1);
    } else {
      convert(form);
      check(form);
    }
    out.close();
  });
}

std::string Reader::sign_of(const Node& form, bool is_keyed) const {
  const auto is_open = [&](const Node& item) { return is_list(item) || takes_rest(item); };
  const std::size_t fixed =
      is_keyed ? 1 : std::ranges::find_if(form.children, is_open) - form.children.begin();
  Words signs;
  if (!is_keyed && fixed == form.children.size())
    signs.push_back(out.say({"words.size() == {}", "len(words) == {}"}, fixed));
  for (std::size_t at = 0; at < fixed; ++at) {
    if (is_literal(form.children[at]))
      signs.push_back(
          out.say({"words.at({}) == {}", "words[{}] == {}"}, at, literal(form.children[at].literal)));
  }
  return join(signs, out.say({" && ", " and "}));
}

void Reader::stream(const Node& line, std::size_t first) {
  std::vector<int> run;
  const auto read_run = [&] {
    std::string targets;
    for (const int id : run) targets += " >> " + (id == kNone ? "word" : variables.at(id));
    std::erase(run, kNone);
    variables.declare(std::exchange(run, {}));
    if (!targets.empty())
      out.add({contains(targets + " ", " word ") ? "{{ string word; {}{}; }}" : "{}{};", ""}, source_,
              targets);
  };
  for (const Node& item : std::span(line.children).subspan(first)) {
    if (!is_list(item) && !takes_rest(item)) {
      run.push_back(item.id);
      continue;
    }
    read_run();
    if (is_list(item)) {
      prepare(item.id);
      repeat(item.id, [&] { stream(item, 0); });
    } else {
      variables.declare({item.id});
      out.add({"getline({} >> ws, {});", ""}, source_, variables.at(item.id));
    }
  }
  read_run();
}

void Reader::read_strictly(const Node& line, std::size_t first) {
  // When something has been read on this line: always, or if one of these holds.
  bool has_begun = first > 0;
  Words if_begun;
  const auto read_space = [&](Words conditions) {
    if (has_begun) return out.add({"inf.readSpace();", ""});
    if (!conditions.empty()) out.add({"if ({}) inf.readSpace();", ""}, join(conditions, " || "));
  };
  for (const Node& item : std::span(line.children).subspan(first)) {
    const int id = value_of(item);
    const bool ends_line = takes_rest(item) && &item == &line.children.back();
    if (!is_list(item)) {
      if (has_begun && ends_line && may_be_empty(item)) {
        out.add({"if (inf.curChar() == ' ') inf.readSpace();", ""});
      } else {
        read_space(if_begun);
      }
      is_literal(item) ? out.add({"inf.readToken({});", ""}, any_of_these({item.literal}))
                       : read_strictly(id, ends_line);
      if (ends_line) return;
    } else if (line.children.size() == 1 && tree.variables[id].is_convex && !variables.is_digits(id)) {
      variables.assign(
          id,
          fmt::format("inf.read{}s({}, {}, \"{}\")", variables.type(id) == "int" ? "Int" : "Long",
                      formulas.count(item.id), take_limits(id), variables.name(id)),
          1);
      repeat(item.id, [&] { settle(id); });
    } else {
      prepare(item.id);
      repeat(item.id, [&] {
        Words conditions = if_begun;
        conditions.push_back(variables.index(item.id) + " > 0");
        read_space(conditions);
        read_strictly(id, false);
      });
    }
    if (is_list(item)) if_begun.push_back(formulas.count(item.id) + " > 0");
    has_begun = has_begun || !may_be_empty(item);
  }
  out.add({"inf.readEoln();", ""});
}

void Reader::read_strictly(int id, bool ends_line) {
  const Variable& variable = tree.variables[id];
  const auto read = [&](std::string_view what, const std::string& limits, std::string_view more = "") {
    variables.assign(id, fmt::format("inf.read{}({}, \"{}\"){}", what, limits, variables.name(id), more));
  };
  if (variable.kind == Variable::Kind::string) {
    const auto [low, high] = checks.take_bounds(variable.length);
    const auto part = [&](const Expression& e) {
      return e.op == Op::constant ? e.number.text()
                                  : fmt::format("\" + to_string({}) + \"", formulas.text(e));
    };
    std::string pattern = literal(class_of(tree.variables[variable.characters].choices));
    pattern.insert(pattern.size() - 1, "{" + part(low) + (low == high ? "" : "," + part(high)) + "}");
    read(ends_line ? "Line" : "Token", pattern);
  } else if (variable.kind == Variable::Kind::word) {
    Words words;
    for (const std::int64_t code : variable.choices) words.push_back(tree.text_of(id, code));
    read("Token", any_of_these(words), variables.is_character(id) ? "[0]" : "");
  } else if (variables.is_digits(id)) {
    read("Token", kAnyInteger);
  } else if (variable.decimals > 0) {
    const auto [low, high] = checks.take_bounds(id);
    read("StrictDouble", fmt::format("{}, {}, 0, {}", real_text(low.number, variable.decimals),
                                     real_text(high.number, variable.decimals), variable.decimals));
  } else {
    read(variables.type(id) == "int" ? "Int" : "Long", take_limits(id));
    if (has_gaps_in_range(id)) checks.require(is_a_choice(id));
  }
  settle(id);
}

// testlib reads unsigned integers under the same names, so one of two wide limits must be a long long.
std::string Reader::take_limits(int id) {
  const auto [low, high] = checks.take_bounds(id);
  const std::string_view limits = variables.type(id) == "int" ? "{}, {}"
                                  : high.op == Op::constant   ? "{}, {}LL"
                                  : low.op == Op::constant    ? "{}LL, {}"
                                                              : "(long long)({}), {}";
  return fmt::format(fmt::runtime(limits), formulas.text(low), formulas.text(high));
}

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

std::string Reader::is_a_choice(int id) const {
  return out.say({"(set<{0}>{{{1}}}).count({2})", "{2} in [{1}]"}, variables.type(id), choices(id),
                 variables.at(id));
}

void Reader::check(const Node& line) {
  for (const Node& item : line.children) {
    if (item.kind == Node::Kind::value && validates_) check(item.id);
    if (is_list(item)) repeat(item.id, [&] { check(item); });
  }
}

void Reader::check(int id) {
  const Variable& variable = tree.variables[id];
  const bool is_string = variable.kind == Variable::Kind::string;
  const std::string value = variables.at(id);
  const Phrase matches{"pattern({}).matches({})", "re.fullmatch({}, {})"};
  if (is_string)
    checks.require(
        out.say(matches, literal(class_of(tree.variables[variable.characters].choices) + "*"), value));
  if (variables.is_digits(id)) checks.require(out.say(matches, kAnyInteger, value));
  if (has_gaps_in_range(id)) {
    checks.require(is_a_choice(id));
  } else if (!variables.is_digits(id)) {
    const auto [low, high] = checks.take_bounds(is_string ? variable.length : id);
    const auto text = [&](const Expression& e) {
      return variable.decimals > 0 ? real_text(e.number, variable.decimals) : formulas.text(e);
    };
    checks.require(out.say(low == high ? Phrase{"{1} == {0}", "{1} == {0}"}
                                       : Phrase{"{0} <= {1} && {1} <= {2}", "{0} <= {1} <= {2}"},
                           text(low), is_string ? formulas.size_of(value) : value, text(high)));
  }
  settle(id);
}

}  // namespace stress::code
