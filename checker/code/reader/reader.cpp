#include "code/reader/reader.hpp"

#include <span>
#include <utility>

#include "code/reader/patterns.hpp"
#include "format/notation/stated.hpp"

namespace stress::code {
namespace {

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
