#include "statement/layout/outline.hpp"

#include <utility>

#include "statement/layout/pictured.hpp"

namespace stress::statement::layout {
namespace {

// n, for the "2n" lines that n blocks take.
Term without_factor(const Term& count) {
  return count.calls("*") && constant_of(count.parts[0]) ? count.parts[1] : count;
}

bool is_fixed(const Term& subscript) { return subscript.is(Term::Kind::number); }

// "The lines hold the sequence" only announces what is then told in full.
void doubt_uncounted_lists(std::span<Mention> mentions) {
  for (Mention& mention : mentions) {
    if (mention.list && !mention.list->count && mention.kind != Mention::Kind::text) mention.is_sure = false;
  }
}

}  // namespace

bool speaks_of(const Term& name, const Mention& mention) {
  const Terms& own = mention.name.parts;
  if (mention.role != Mention::Role::value || mention.name.text != name.text) return false;
  if (mention.list || own.empty() || own.size() != name.parts.size()) return true;
  return std::ranges::equal(own, name.parts, [&](const Term& one, const Term& other) {
    const bool are_lettered = !mention.repeat && !has(Words{"i", "j", "k"}, other.text);
    return one == other || !((is_fixed(one) && is_fixed(other)) || are_lettered);
  });
}

bool Outline::start_line(const LineHead& head) {
  const bool is_counted = head.repeat && head.repeat->count;
  const bool was_counted = repeat_ && repeat_->count && !constant_of(*repeat_->count);
  const bool is_recounted = is_counted && repeat_ && head.repeat->count == repeat_->count;
  const bool starts_block =
      head.is_first && !head.repeat && std::ranges::any_of(mentions_, &Mention::is_sure);
  std::optional<Repetition> repeat = head.repeat;
  if (is_recounted && line().size() == 1) doubt_uncounted_lists(line());
  if (!is_line_empty()) {
    if (repeat_ && !head.is_next && !head.is_first && (!is_counted || is_recounted)) return false;
    end_line();
    line_start_ = mentions_.size();
  } else if (starts_block && was_counted) {
    open({without_factor(*repeat_->count)});  // what was counted has lines of its own
  } else if (!starts_block && !is_counted && (!head.is_next || !is_announced_)) {
    if (repeat_) repeat = repeat_;
  } else if (is_counted && constant_of(*head.repeat->count) && was_counted && !head.is_next) {
    repeat = repeat_;  // "each query takes two lines"
  } else if (!starts_block && !is_recounted && (was_counted || (head.is_next && !repeat_))) {
    end_line();
  }
  if (starts_block && !follows_opening() && has_only_a_count() && !tests_) tests_ = last_single();
  if (tests_ && !std::exchange(is_in_tests_, true)) {
    open({Term{Term::Kind::written, std::to_string(*tests_), {}}, "", number_term(1), true});
  } else if (starts_block && !follows_opening()) {
    open({});
  }
  line_start_ = mentions_.size();
  const bool is_of_tests = repeat && counts_tests(*repeat);
  repeat_ = is_of_tests ? std::nullopt : repeat;
  is_announced_ = !is_of_tests && (head.is_first || head.is_next || repeat_);
  ++line_;
  return true;
}

void Outline::repeat_line(std::optional<Repetition> repeat) {
  if (repeat_ && repeat_->count) return;
  if (!repeat && line().size() == 1 && line()[0].list && line()[0].kind != Mention::Kind::text)
    repeat = std::exchange(line()[0].list, {});
  repeat_ = repeat.value_or(Repetition{});
  if (counts_tests(*repeat_)) repeat_.reset();
  for (Mention& mention : line()) mention.repeat = repeat_;
}

void Outline::count_tests() {
  if (!tests_) tests_ = last_single();
  if (tests_ && !is_in_tests_ && is_line_empty()) {
    const LineHead head{std::exchange(repeat_, {})};
    is_announced_ = false;
    start_line(head);
  }
}

Mention& Outline::add(Mention mention) {
  mention.line = line_;
  mention.repeat = repeat_;
  return mentions_.emplace_back(std::move(mention));
}

void Outline::add_form(const Terms& items, const Passage& passage) {
  const auto has_key = [&](const Mention& mention) {
    return mention.role == Mention::Role::key && mention.name.text == items[0].text;
  };
  if (std::ranges::any_of(line(), has_key)) return;
  if (!has_forms()) mentions_.resize(line_start_);
  for (Mention& mention : mentions_of_line(items, {.passage = passage})) add(std::move(mention));
}

bool Outline::is_line_empty() const {
  return std::ranges::none_of(std::span(mentions_).subspan(line_start_), &Mention::is_sure);
}

bool Outline::has_forms() const {
  return line_start_ < mentions_.size() && mentions_[line_start_].role == Mention::Role::key;
}

std::span<Mention> Outline::values() {
  std::size_t start = mentions_.size();
  while (start > line_start_ && mentions_[start - 1].role != Mention::Role::key) --start;
  return std::span(mentions_).subspan(start);
}

bool Outline::has_only_a_count() const {
  const auto is_value = [](const Mention& mention) {
    return mention.is_sure && mention.role == Mention::Role::value;
  };
  return std::ranges::count_if(mentions_, is_value) == 1 && last_single();
}

const Mention* Outline::mention_of(const Term& name) const {
  const Mention* found = nullptr;
  for (const Mention& mention : mentions_) {
    if (speaks_of(name, mention) && (found == nullptr || mention.is_sure)) found = &mention;
  }
  return found;
}

std::vector<Mention> Outline::finish() && {
  end_line();
  // Tests that are the elements of one list are no block.
  for (std::size_t at = 1; at < mentions_.size(); ++at) {
    const std::optional<Repetition>& list = mentions_[at].list;
    if (mentions_[at - 1].role == Mention::Role::opening && list && list->count && counts_tests(*list))
      mentions_[at - 1].role = Mention::Role::closing;
  }
  return std::move(mentions_);
}

std::optional<std::size_t> Outline::last_single() const {
  for (std::size_t at = mentions_.size(); at-- > 0;) {
    const Mention& mention = mentions_[at];
    if (mention.is_sure && mention.role == Mention::Role::value && !mention.list && !mention.repeat)
      return at;
  }
  return std::nullopt;
}

bool Outline::follows_opening() const {
  for (std::size_t at = line_start_; at-- > 0;) {
    if (mentions_[at].is_sure) return mentions_[at].role == Mention::Role::opening;
  }
  return false;
}

void Outline::end_line() {
  if (repeat_ && !has_forms() && line().size() > 1 && line()[1].is_sure)
    doubt_uncounted_lists(line().first(1));
  const auto keys = static_cast<std::size_t>(std::ranges::count(line(), Mention::Role::key, &Mention::role));
  const auto is_shown = [&](const Mention& mention) {
    return mention.role != Mention::Role::key || std::ranges::any_of(forms_, [&](const Term& form) {
             return form.parts[0].text == mention.name.text;
           });
  };
  if (repeat_ && forms_.size() > keys && (awaits_values() || keys > 0) &&
      std::ranges::all_of(line(), is_shown)) {
    mentions_.resize(line_start_);
    for (const Term& form : forms_) {
      for (Mention& mention : mentions_of_line(form.parts, {})) add(std::move(mention));
    }
  } else if (awaits_values() && line().empty()) {
    add({.role = Mention::Role::vague});
  }
}

void Outline::open(const Repetition& repeat) {
  mentions_.push_back({.role = Mention::Role::opening, .line = ++line_, .repeat = repeat});
  line_start_ = mentions_.size();
}

bool Outline::counts_tests(const Repetition& repeat) const {
  return tests_ &&
         (repeat.count ? without_factor(*repeat.count) == mentions_[*tests_].name : follows_opening());
}

}  // namespace stress::statement::layout
