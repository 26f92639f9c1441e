#include "format/style/styled.hpp"

#include <array>

#include "format/style/aimed_values.hpp"
#include "format/style/budgets.hpp"
#include "format/style/extremes.hpp"

namespace stress::format {
namespace {

class Styled : public Proposer {
 public:
  Styled(const Tree& tree, const Style& style)
      : tree_(tree),
        style_(style),
        extreme_(style.extreme ? &kExtremes[*style.extreme % kExtremeShapes] : nullptr),
        aimed_(tree, style),
        dice_(style.seed),
        seed_(dice_.word()),
        has_one_habit_(dice_.one_in(6)),
        varies_by_case_(dice_.one_in(2)),
        variable_styles_(tree.variables.size()) {
    for (int id = 0; id < std::ssize(variable_styles_); ++id)
      variable_styles_[id].case_scope = tree.case_of(tree.scope_of(id));
  }

  void watch(const Values& values, Ranges& ranges) override {
    values_ = &values;
    budgets_.emplace(tree_, values, ranges, dice_);
  }

  Number value(int id, const Interval& range) override {
    const Variable& variable = tree_.variables[id];
    VariableStyle& own = style_of_variable(id);
    const Values::Loop& loop = values_->loop(variable.context.scope);
    const Surroundings around{loop.turn, loop.count,
                              std::span(recent_).first(std::clamp<std::size_t>(noted_, 1, recent_.size())),
                              row_of_variable(id)};
    if (!variable.choices.empty()) {
      const bool is_mixed = extreme_ != nullptr && variable.kind == Variable::Kind::form &&
                            (extreme_->habit <= Habit::lowest || extreme_->habit >= Habit::simplest);
      const std::size_t choice = choice_with(is_mixed ? Habit::free : own.habit, own.habit_seed,
                                             variable.choices.size(), around, dice_);
      return budgets_->share_choice(id, variable.choices[choice]);
    }
    const bool is_size = variable.is_length || !variable.limited_lengths.empty();
    Number proposal;
    if (loop.turn <= std::ssize(own.planned)) {
      proposal = own.origin + own.planned[loop.turn - 1];
    } else if (is_size && (variable.is_length || extreme_ != nullptr || dice_.one_in(2))) {
      proposal = length(id, range, own);
    } else if (extreme_ != nullptr && variable.bounds_elements) {
      proposal = greatest_aimed(range, range.high);
    } else if (variable.later_lengths.empty() || extreme_ != nullptr) {
      proposal = number(id, range, own, around);
    } else {
      proposal = number(id, budgets_->keeping_short(id, range, [&](int length) { return reach_of(length); }),
                        own, around);
    }
    if (!variable.terms.empty()) proposal = budgets_->share_choice(id, proposal);
    if (is_size) largest_size_ = std::max(largest_size_, Number(range.nearest(proposal).to_word()));
    if (extreme_ != nullptr && is_lone(id)) latest_lone_ = range.nearest(proposal);
    if (proposal.is_word()) recent_[noted_++ % recent_.size()] = proposal.word();
    return proposal;
  }

  std::vector<std::int64_t> words(int id, const Interval& range, std::size_t turns) override {
    const VariableStyle& own = style_of_variable(id);
    const Interval window = window_of(id, range, own, 0);
    std::vector<std::int64_t> words = aimed_.words(id, window, turns);
    if (!words.empty()) return words;
    words.resize(turns);
    Surroundings around{0, std::ssize(words), recent_, row_of_variable(id)};
    for (std::int64_t& word : words) {
      ++around.turn;
      word = recent_[noted_++ % recent_.size()] =
          word_with(own.habit, own.habit_seed, window.low.word(), window.high.word(), around, dice_);
    }
    return words;
  }

  std::string text(int id, std::size_t length) override {
    const VariableStyle& own = style_of_variable(id);
    const std::vector<std::int64_t>& codes = tree_.variables[tree_.variables[id].characters].choices;
    const std::string alphabet(codes.begin(), codes.end());
    if (std::string aimed = aimed_.text(alphabet, length); !aimed.empty()) return aimed;
    if (extreme_ != nullptr && extreme_->picture != Picture::none) {
      const Values::Loop& rows = values_->loop(tree_.scope_of(id));
      return row_of(extreme_->picture, alphabet, rows.turn - 1, rows.count, length, own.habit_seed);
    }
    std::string& earlier =
        earlier_texts_[dice_.below(std::clamp<std::size_t>(texts_, 1, earlier_texts_.size()))];
    std::string text = text_with(own.text_habit, own.habit_seed, alphabet, length, earlier, dice_);
    return earlier_texts_[texts_++ % earlier_texts_.size()] = std::move(text);
  }

  void characters(int variable, std::string& proposed) override {
    budgets_->share_characters(variable, proposed);
  }

  Order permutation(const Property& property, const Number& /*first*/, std::size_t size) override {
    return order_with(style_of_variable(property.members[0]).habit, size, dice_);
  }

  SpanningTree tree(const Property& /*property*/, const Number& /*first*/, std::size_t vertices) override {
    const auto is_shuffled = [&] { return extreme_ != nullptr ? extreme_->is_relabelled : !dice_.one_in(3); };
    const auto order = [&](std::size_t size) {
      return order_with(is_shuffled() ? Habit::free : Habit::ascending, size, dice_);
    };
    const Shape shape = extreme_ != nullptr ? extreme_->shape : pick_shape(dice_);
    SpanningTree tree{parents_with(shape, vertices, dice_), order(vertices), order(vertices - 1),
                      Order(vertices - 1)};
    if (is_shuffled()) std::generate(tree.flips.begin(), tree.flips.end(), [&] { return dice_.below(2); });
    return tree;
  }

  Order topological_order(const Property& /*property*/, const Number& /*first*/, std::size_t vertices,
                          std::size_t /*edges*/) override {
    return order_with(dice_.one_in(4) ? Habit::ascending : Habit::free, vertices, dice_);
  }

  // Plans a spanning tree and then random edges, or leaves the ends to their habits.
  void begin_graph(const Property& graph, const Interval& vertices, const Order& ranks) override {
    const auto count = static_cast<std::size_t>(values_->loop(graph.scope).count);
    const std::uint64_t size = (vertices.high - vertices.low + 1).to_unsigned();
    VariableStyle& tails = style_of_variable(graph.members[0]);
    VariableStyle& heads = style_of_variable(graph.members[1]);
    const bool has_order = graph.direction != 0 || graph.kind == Property::Kind::acyclic;
    if (tails.planned_at == values_->loop(graph.scope).turns + 1 && ranks.empty()) return;
    tails.planned_at = values_->loop(graph.scope).turns + 1;
    tails.planned.clear();
    heads.planned.clear();
    if (size < 2 || size > UINT32_MAX || (extreme_ == nullptr && ranks.empty() && dice_.one_in(3))) return;
    const bool has_tree = size <= 2 * count && (extreme_ != nullptr || dice_.one_in(2));
    const SpanningTree spanning = tree(graph, vertices.low, has_tree ? size : 1);
    tails.origin = heads.origin = vertices.low;
    for (const std::uint32_t line :
         order_with(dice_.one_in(2) ? Habit::free : Habit::ascending, count, dice_)) {
      auto [tail, head] =
          line < spanning.lines.size() ? spanning.on_line(line) : Edge{dice_.below(size), dice_.below(size)};
      const bool rises = ranks.empty() ? tail < head : ranks[tail] < ranks[head];
      if (has_order && rises != (graph.direction >= 0)) std::swap(tail, head);
      tails.planned.push_back(tail);
      heads.planned.push_back(head);
    }
  }

 private:
  // What a variable does throughout a case.
  struct VariableStyle {
    int case_scope = 0;
    std::size_t cases = 0;  // begun when it was picked
    std::uint64_t habit_seed = 0;
    Habit habit = Habit::free;
    TextHabit text_habit = TextHabit::uniform;
    bool keeps_reach = false;  // although lengths set its range
    bool is_greedy = false;    // it takes what it likes of a sum
    Interval range = Interval::none();
    Interval window;  // the part of that range within reach
    Order planned;
    Number origin;
    std::size_t planned_at = 0;
  };

  VariableStyle& style_of_variable(int id) {
    VariableStyle& own = variable_styles_[id];
    const std::size_t cases = values_->loop(own.case_scope).turns;
    if (own.cases == cases) return own;
    own.cases = cases;
    own.range = Interval::none();
    const std::uint64_t seed = mix(seed_ + (varies_by_case_ ? cases : 0));
    Dice apart(seed + 1 + id);
    Dice shared(seed);
    Dice& dice = has_one_habit_ ? shared : apart;
    own.habit_seed = dice.word();
    own.habit = extreme_ != nullptr ? extreme_->habit : pick_habit(dice);
    own.text_habit = extreme_ != nullptr ? extreme_->text_habit : pick_text_habit(dice);
    own.keeps_reach = dice.one_in(8);
    own.is_greedy = extreme_ != nullptr ? extreme_->sharing == Sharing::lopsided : dice.one_in(8);
    if (extreme_ != nullptr && is_lone(id)) own.habit = extreme_->lone_habit.value_or(own.habit);
    own.habit = in_its_line(id, own.habit);
    return own;
  }

  // Some habits give the values of a line two others by turns.
  [[nodiscard]] Habit in_its_line(int id, Habit habit) const {
    if (habit != Habit::widest && habit != Habit::chain && habit != Habit::chain_back) return habit;
    const std::vector<int>& line = tree_.scopes[tree_.scope_of(id)].variables;
    const auto is_number = [&](int other) { return other < id && tree_.variables[other].choices.empty(); };
    const bool leads = std::count_if(line.begin(), line.end(), is_number) % 2 == 0;
    if (habit != Habit::widest) return leads == (habit == Habit::chain) ? Habit::counting : Habit::child;
    return line.size() == 1 ? Habit::bounds : leads ? Habit::lowest : Habit::highest;
  }

  [[nodiscard]] bool is_lone(int id) const { return tree_.scope_of(id) == variable_styles_[id].case_scope; }

  [[nodiscard]] std::int64_t row_of_variable(int id) const {
    return values_->loop(tree_.parent(tree_.scope_of(id))).turn;
  }

  [[nodiscard]] std::uint64_t reach_of(int id) const {
    if (extreme_ != nullptr) {
      const auto is_length = [](const Dimension& each) { return each.is_length && each.span > 0; };
      const bool is_full =
          style_.aim.longest == UINT64_MAX || std::ranges::any_of(tree_.dimensions, is_length);
      return is_full ? UINT64_MAX : style_.aim.longest;
    }
    const auto dimension = static_cast<std::size_t>(tree_.variables[id].dimension);
    return dimension < style_.reach.size() ? style_.reach[dimension] : 0;
  }

  // A value that limits lengths has to reach as far as they do.
  [[nodiscard]] std::uint64_t reach_as_size(int id) const {
    const Variable& variable = tree_.variables[id];
    std::uint64_t reach = variable.is_length ? reach_of(id) : 0;
    for (const int length : variable.limited_lengths) reach = std::max(reach, reach_of(length));
    return reach;
  }

  [[nodiscard]] Number greatest_aimed(const Interval& range, const Number& size) const {
    if (style_.aim.longest == UINT64_MAX) return size;
    return range.nearest(std::min(size, Number::from_unsigned(style_.aim.longest)));
  }

  static Interval within(const Interval& range, std::uint64_t reach) {
    if (reach == UINT64_MAX) return range;
    const Number distance = Number::from_unsigned(reach);
    return meet(range, {range.simplest() - distance, range.simplest() + distance});
  }

  Number length(int id, const Interval& range, const VariableStyle& own) {
    const Variable& variable = tree_.variables[id];
    const Interval window = within(range, reach_as_size(id));
    if (const auto aimed = aimed_.length(id)) return range.nearest(*aimed);
    if (extreme_ != nullptr) {
      const Sharing sharing = extreme_->sharing;
      const bool has_many = sharing == Sharing::many || sharing == Sharing::lopsided;
      Number proposal = has_many ? range.high : budgets_->fewest_large(id, range);
      if (sharing == Sharing::lopsided && proposal != budgets_->fewest_large(id, range))
        proposal = range.nearest(proposal / 2);
      if (variable.competitor != kNone && sharing != Sharing::first_long)
        proposal = std::min(proposal, budgets_->squarest(id, range));
      if (variable.competitor != kNone && sharing == Sharing::first_short && proposal < range.high)
        proposal = range.low;
      proposal = greatest_aimed(range, proposal);
      return own.is_greedy ? proposal : budgets_->share_length(id, range, proposal, 1);
    }
    const auto width = static_cast<std::uint64_t>((window.high - window.low).to_word());
    std::uint64_t offset = width - dice_.up_to(width / 2);
    if (counts_cases(id)) {
      const std::uint64_t usual[] = {0, 0, 0, 1, 2, 2, 4, 4, 9, width};
      offset = dice_.up_to(std::min(width, dice_.pick(usual))) +
               (window.low == 0 && width > 0 && !dice_.one_in(16) ? 1 : 0);
    } else if (own.habit == Habit::highest || own.habit == Habit::constant) {
      offset = width;
    } else if (dice_.one_in(4)) {
      offset = dice_.up_to(width);
    }
    const Number proposal = window.nearest(window.low + Number::from_unsigned(offset));
    return own.is_greedy ? proposal : budgets_->share_length(id, range, proposal, 2);
  }

  [[nodiscard]] bool counts_cases(int id) const {
    const std::vector<int>& inner = tree_.scopes[tree_.scope_of(id)].children;
    return std::any_of(inner.begin(), inner.end(), [&](int scope) {
      return tree_.scopes[scope].kind == Scope::Kind::cases && tree_.scopes[scope].count.is_variable(id);
    });
  }

  Number number(int id, const Interval& range, VariableStyle& own, const Surroundings& around) {
    const Variable& variable = tree_.variables[id];
    const bool is_new = variable.direction == 0 ? range.low != own.range.low || range.high != own.range.high
                                                : around.turn == 1 || own.range.is_empty();
    if (is_new) {
      own.range = range;
      own.window = window_of(id, range, own, around.count);
    }
    if (auto aimed = variable.direction == 0 ? aimed_.number(id, own.window, *values_) : std::nullopt)
      return *std::move(aimed);
    if (variable.direction != 0) {
      // Its range moves on with each value, and makes room for the later ones.
      const Number later = Number(around.count - around.turn) * variable.stride;
      const Number end =
          variable.direction > 0
              ? std::max(own.window.high + Number(around.count - 1) * variable.stride - later, range.low)
              : std::min(own.window.low - Number(around.count - 1) * variable.stride + later, range.high);
      const Interval ahead = variable.direction > 0 ? Interval{range.low, range.nearest(end)}
                                                    : Interval{range.nearest(end), range.high};
      const Interval window = around.turn == 1 ? own.window : ahead;
      const bool starts_anywhere =
          around.turn == 1 && (own.habit == Habit::constant || own.habit == Habit::narrow);
      const std::uint64_t remaining = (around.count - around.turn) * (variable.properties.empty() ? 2 : 1);
      if (!starts_anywhere) return step_with(own.habit, window, variable.direction, remaining, dice_);
    }
    if (variable.terms.empty() || own.is_greedy)
      return number_with(own.habit, own.habit_seed, own.window, around, dice_);
    return number_with(own.habit, own.habit_seed, budgets_->share_window(id, range, own.window), around,
                       dice_);
  }

  [[nodiscard]] Interval window_of(int id, const Interval& range, const VariableStyle& own,
                                   std::int64_t count) const {
    const Variable& variable = tree_.variables[id];
    if (own.habit == Habit::equal) return Interval::only(range.nearest(latest_lone_));
    if (variable.follows_lengths && !own.keeps_reach &&
        range.high - range.low <= largest_size_ * largest_size_ * 2)
      return range;
    const bool is_distinct =
        std::any_of(variable.properties.begin(), variable.properties.end(), [&](int property) {
          return tree_.properties[property].kind == Property::Kind::distinct &&
                 tree_.properties[property].members.size() == 1;
        });
    return within(range, std::max({reach_of(id), reach_as_size(id),
                                   static_cast<std::uint64_t>(is_distinct ? count - 1 : 0)}));
  }

  const Tree& tree_;
  const Style& style_;
  const Extreme* extreme_;
  AimedValues aimed_;
  Dice dice_;
  std::uint64_t seed_;
  bool has_one_habit_;
  bool varies_by_case_;
  std::vector<VariableStyle> variable_styles_;
  const Values* values_ = nullptr;
  std::optional<Budgets> budgets_;
  Number largest_size_;
  Number latest_lone_;
  std::array<std::int64_t, 8> recent_{};
  std::size_t noted_ = 0;
  std::array<std::string, 4> earlier_texts_;
  std::size_t texts_ = 0;
};

}  // namespace

Drawing draw_styled(const Tree& tree, const Style& style, Chance& chance, std::int64_t work) {
  Styled proposer(tree, style);
  return draw_input(tree, proposer, chance, work);
}

}  // namespace stress::format
