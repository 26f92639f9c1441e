#include "format/draw/drawer.hpp"

#include <array>
#include <charconv>
#include <utility>

#include "format/check/check.hpp"
#include "format/draw/character_search.hpp"
#include "format/draw/string_search.hpp"
#include "format/draw/whole_draws.hpp"
#include "format/draw/word_lines.hpp"

namespace stress::format {
namespace {

constexpr std::int64_t kWorkOfByte = 200;
constexpr std::size_t kFewestWordTurns = 100;    // in fewer, a value may echo another of its line
constexpr std::size_t kCharactersAtOnce = 4096;  // only a draw can cut the drawing short

// Each function says whether drawing can go on.
class Drawer {
 public:
  Drawer(const Tree& tree, Proposer& proposer, Chance& chance, std::int64_t work)
      : tree_(tree),
        proposer_(proposer),
        picker_(chance),
        values_(tree),
        ranges_(tree, values_, work),
        value_search_(tree, values_, ranges_),
        string_search_(tree, values_, ranges_, value_search_),
        character_search_(tree, values_, ranges_, value_search_),
        whole_draws_(tree, values_, ranges_, value_search_, proposer, picker_) {
    proposer.watch(values_, ranges_);
  }

  Drawing draw() {
    Drawing drawing;
    try {
      if (draw_all(tree_.layout) && text_.size() <= kMostInputBytes) drawing.text = std::move(text_);
    } catch (const Exhausted&) {  // so there is no input
    } catch (const Undefined&) {
    }
    drawing.culprit = value_search_.culprit();
    if (drawing.text && tree_.draws_need_check) {
      const Inspection inspection = check_input(tree_, *drawing.text);
      if (inspection.checked.violation) drawing = {std::nullopt, inspection.culprit};
    }
    drawing.work = ranges_.spent() + static_cast<std::int64_t>(paid_);
    return drawing;
  }

 private:
  bool draw_all(const Node& parent) {
    for (const Node& node : parent.children) {
      if (!draw_node(node)) return false;
    }
    return true;
  }

  bool draw_node(const Node& node) {
    switch (node.kind) {
      case Node::Kind::value:
        return tree_.variables[node.id].kind == Variable::Kind::string
                   ? draw_string(node.id)
                   : draw_value(node.id) && print(node.id);
      case Node::Kind::literal:
        return print(node.literal);
      case Node::Kind::repetition:
        return draw_repetition(node);
      case Node::Kind::gap:
        return values_.loop(node.id).turn == 1 || end_line();
      case Node::Kind::forms:
        return draw_value(node.id) && draw_node(node.children[values_.current(node.id).word() - 1]);
      default:
        return draw_all(node) && end_line();
    }
  }

  bool print(std::string_view token) {
    text_.append(token).push_back(' ');
    return true;
  }

  bool print(int id) {
    const Variable& variable = tree_.variables[id];
    const Number& value = values_.current(id);
    if (variable.kind != Variable::Kind::number || variable.decimals > 0 || !value.is_word())
      return print(tree_.text_of(id, value));
    std::array<char, sizeof "-9223372036854775807"> digits;  // NOLINT(cppcoreguidelines-pro-type-member-init)
    return print({digits.data(), std::to_chars(digits.begin(), digits.end(), value.word()).ptr});
  }

  bool end_line() {
    while (text_.ends_with(' ')) text_.pop_back();
    text_.push_back('\n');
    return true;
  }

  bool draw_repetition(const Node& node) {
    const Scope& scope = tree_.scopes[node.id];
    if (scope.repeats != kNone && !draw_value(scope.repeats)) return false;
    const bool has_records = scope.kind == Scope::Kind::cases || !scope.children.empty() ||
                             std::ranges::count(node.children, Node::Kind::forms, &Node::kind) > 0;
    const bool is_drawn = repeat(node.id, [&] {
      return draw_as_words(node) || take_turns(node.id, has_records, [&] { return draw_all(node); });
    });
    if (!is_drawn) return false;
    return scope.sentinel.empty() || (print(join(scope.sentinel, " ")) && end_line());
  }

  template <class Turns>
  bool repeat(int id, const Turns& turns) {
    const Scope& scope = tree_.scopes[id];
    const std::int64_t count = values_.count_of(id);
    const std::size_t start = ranges_.mark();
    if (count > std::int64_t{kMostInputBytes} || (count > 0 && !ranges_.enter(id))) return false;
    values_.enter(id, count);
    value_search_.enter(id);
    if (count > 0) whole_draws_.plan(scope, count);
    if (count > 0 && !turns()) return false;
    values_.leave(id);
    ranges_.undo(start);
    return std::all_of(scope.properties.begin(), scope.properties.end(), [&](int property) {
      return (count > 0 && whole_draws_.is_planned(property)) ||
             value_search_.tracker(property).is_complete();
    });
  }

  template <class Body>
  bool take_turns(int id, bool has_records, const Body& body) {
    const int counter = tree_.scopes[id].counter;
    for (const std::size_t mark = ranges_.mark(); values_.loop(id).remaining() > 0; ranges_.undo(mark)) {
      values_.begin_turn(id);
      if (has_records) picker_.open_element();
      opens_record_ = opens_record_ || has_records;
      if (counter != kNone && !set_counter(counter, values_.loop(id).turn)) return false;
      if (!body() || text_.size() > kMostInputBytes) return false;
      values_.end_turn(id);
      pay(text_.size());
    }
    return true;
  }

  bool draw_as_words(const Node& node) {
    const auto turns = static_cast<std::size_t>(values_.loop(node.id).count);
    const auto columns =
        turns < kFewestWordTurns ? std::nullopt : word_columns(node, whole_draws_.planned(), ranges_, tree_);
    if (!columns || text_.size() + 2 * turns * columns->size() > kMostInputBytes) return false;
    draw_words(*columns, turns, node.children[0].kind == Node::Kind::line ? '\n' : ' ', proposer_, picker_,
               text_);
    values_.skip_turns(node.id, turns);
    opens_record_ = false;
    pay(text_.size());
    return true;
  }

  // The work allowed grows with the input, and a turn that prints nothing uses some.
  void pay(std::size_t bytes) {
    if (bytes <= paid_) return ranges_.spend(1);
    ranges_.grant(static_cast<std::int64_t>(bytes - paid_) * kWorkOfByte);
    paid_ = bytes;
  }

  bool set_counter(int id, std::int64_t turn) { return value_search_.admits(id, turn) && commit(id, turn); }

  bool draw_value(int id) {
    const Variable& variable = tree_.variables[id];
    if (const Planned& planned = whole_draws_.planned()[id]; !planned.offsets.empty()) {
      values_.set(id, planned.origin + planned.offsets[values_.loop(variable.context.scope).turn - 1]);
    } else if (variable.is_free && variable.choices.empty()) {
      const Interval& range = ranges_.of(id);
      values_.set(id, picker_.number(id, range, proposer_.value(id, range), kind_of(variable)));
      opens_record_ = false;
    } else {
      const auto value = choose(id, [&](const Interval& range) { return proposer_.value(id, range); });
      return value && commit(id, *value);
    }
    return true;
  }

  static Draw::Kind kind_of(const Variable& variable) {
    return variable.is_length ? Draw::Kind::count : Draw::Kind::bounded;
  }

  template <class Propose>
  std::optional<Number> choose(int id, const Propose& proposal) {
    const Variable& variable = tree_.variables[id];
    // The shrinker knows records by first draws that are alike, so a sum's dwindling rest must not show
    // there.
    const bool hides_sums =
        std::exchange(opens_record_, false) && !variable.sums.empty() && !variable.modulus;
    const std::uint64_t least_max = hides_sums ? (ranges_.of(id).high - ranges_.of(id).low).to_unsigned() : 0;
    const auto domain = value_search_.domain_of(id);
    if (!domain) return std::nullopt;
    const auto& [range, step] = *domain;
    const Number proposed = proposal(range);
    if (const std::vector<std::int64_t>& choices = variable.choices; !choices.empty()) {
      const std::size_t rank = std::find(choices.begin(), choices.end(), proposed.word()) - choices.begin();
      return value_search_.seek(id, *domain,
                                choices[picker_.rank(id, rank % choices.size(), choices.size() - 1)]);
    }
    if (step == 1)
      return value_search_.seek(id, *domain,
                                picker_.number(id, range, proposed, kind_of(variable), least_max));
    const Number multiple =
        picker_.number(id, {range.low / step, range.high / step}, proposed / step, kind_of(variable));
    return value_search_.seek(id, *domain, multiple * step + range.low % step);
  }

  bool commit(int id, const Number& value) {
    values_.set(id, value);
    value_search_.note(id);
    return true;
  }

  bool draw_string(int id) {
    const Variable& string = tree_.variables[id];
    const Variable& characters = tree_.variables[string.characters];
    const std::size_t mark = ranges_.mark();
    const auto length =
        choose(string.length, [&](const Interval& range) { return proposer_.value(string.length, range); });
    if (!length || *length + std::ssize(text_) > std::int64_t{kMostInputBytes}) return false;
    std::string text = proposer_.text(id, length->word());
    text.resize(length->word());
    pay(text_.size() + text.size());
    if (characters.is_free) {
      pick_characters(string.characters, text);
      if (text.starts_with(' ')) text.front() = static_cast<char>(characters.choices[0]);
      if (text.ends_with(' ')) text.back() = static_cast<char>(characters.choices[0]);
      if (!string.is_free && !string_search_.seek(id, mark, text)) return false;
      commit(string.length, std::ssize(text));
    } else if (!commit(string.length, *length) || !draw_characters(id, text)) {
      return false;
    }
    return print(text) && commit(id, Number::from_string(std::move(text)));
  }

  void pick_characters(int id, std::span<char> text) {
    const std::vector<std::int64_t>& alphabet = tree_.variables[id].choices;
    std::array<std::uint8_t, UINT8_MAX + 1> ranks{};
    for (std::size_t rank = 0; rank < alphabet.size(); ++rank) ranks[alphabet[rank]] = rank;
    for (char& c : text)
      c = static_cast<char>(
          alphabet[picker_.rank(id, ranks[static_cast<unsigned char>(c)], alphabet.size() - 1)]);
  }

  bool draw_characters(int string, std::string& text) {
    const int id = tree_.variables[string].characters;
    const auto take_all = [&] {
      proposer_.characters(id, text);
      for (std::size_t at = 0; at < text.size(); at += kCharactersAtOnce) {
        const auto piece = std::span(text).subspan(at, std::min(kCharactersAtOnce, text.size() - at));
        pick_characters(id, piece);
        if (!character_search_.fit(id, piece)) return false;
      }
      return true;
    };
    return repeat(tree_.scope_of(id), take_all) && value_search_.admits(string, Number::from_string(text));
  }

  const Tree& tree_;
  Proposer& proposer_;
  Picker picker_;
  Values values_;
  Ranges ranges_;
  ValueSearch value_search_;
  StringSearch string_search_;
  CharacterSearch character_search_;
  WholeDraws whole_draws_;
  std::string text_;
  std::size_t paid_ = 0;
  bool opens_record_ = false;
};

}  // namespace

Drawing draw_input(const Tree& tree, Proposer& proposer, Chance& chance, std::int64_t work) {
  return Drawer(tree, proposer, chance, work).draw();
}

}  // namespace stress::format
