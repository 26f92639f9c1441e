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

}  // namespace

void Outline::start_line(const LineHead& head) {
  const bool is_untold = head.repeat && !head.repeat->count;
  const bool is_constant = repeat_ && repeat_->count && constant_of(*repeat_->count);
  std::optional<Repetition> repeat = head.repeat;
  if (is_line_empty() && repeat_ && head.is_first && !head.repeat) {
    // What was counted has lines of its own.
    if (repeat_->count && !is_constant) open({without_factor(*repeat_->count)});
  } else if (is_line_empty() && (!head.is_next || !is_announced_) && (!head.repeat || is_untold)) {
    if (repeat_) repeat = repeat_;
  } else if (repeat_ && !head.is_next && !head.is_first &&
             (!head.repeat || is_untold || head.repeat->count == repeat_->count)) {
    // The same lines again, and perhaps more exactly.
    if (!std::ranges::all_of(line(), [](auto& mention) { return mention.is_nameless() && !mention.list; }))
      return;
    mentions_.resize(line_start_);
    return;
  } else if (!is_line_empty() || (head.is_next && !head.repeat && !is_constant) ||
             (repeat_ && repeat_->count && !is_constant && (!repeat || repeat->count != repeat_->count))) {
    end_line();
  }
  if (tests_ && !is_in_tests_) {
    open({Term{Term::Kind::written, std::to_string(*tests_), {}}, "", number_term(1), true});
    is_in_tests_ = true;
  }
  const bool is_of_tests =
      repeat && (counts_tests(*repeat) ||
                 (!repeat->count && is_in_tests_ && mentions_.back().role == Mention::Role::opening));
  repeat_ = is_of_tests ? std::nullopt : repeat;
  is_announced_ = !is_of_tests && (head.is_first || head.is_next || repeat_);
  line_start_ = mentions_.size();
  ++line_;
}

void Outline::repeat_line(std::optional<Repetition> repeat) {
  if (repeat_ && repeat_->count) return;
  if (!repeat && line().size() == 1 && line()[0].list && line()[0].kind != Mention::Kind::text)
    repeat = std::exchange(line()[0].list, {});
  repeat_ = repeat.value_or(Repetition{});
  if (counts_tests(*repeat_) || (!repeat_->count && is_in_tests_ && line_start_ > 0 &&
                                 mentions_[line_start_ - 1].role == Mention::Role::opening))
    repeat_.reset();
  for (Mention& mention : line()) mention.repeat = repeat_;
}

void Outline::count_tests() {
  for (std::size_t at = mentions_.size(); !tests_ && at-- > 0;) {
    const Mention& mention = mentions_[at];
    if (mention.is_sure && mention.role == Mention::Role::value && !mention.list && !mention.repeat)
      tests_ = at;
  }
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

bool Outline::knows(const Term& name) const {
  return std::ranges::any_of(mentions_, [&](const Mention& mention) {
    const Terms& own = mention.name.parts;
    if (mention.role != Mention::Role::value || mention.name.text != name.text) return false;
    const bool are_numbered =
        !own.empty() && !name.parts.empty() && is_fixed(own[0]) && is_fixed(name.parts[0]);
    const bool are_lettered = !mention.list && !mention.repeat && own.size() == 1 && name.parts.size() == 1 &&
                              !has(Words{"i", "j", "k"}, name.parts[0].text);
    return !(are_numbered || are_lettered) || own[0] == name.parts[0];
  });
}

std::vector<Mention> Outline::finish() && {
  end_line();
  return std::move(mentions_);
}

void Outline::end_line() {
  if (!is_line_empty() || !is_announced_) return;
  if (repeat_ && !forms_.empty()) {
    mentions_.resize(line_start_);
    for (const Term& form : forms_) {
      for (Mention& mention : mentions_of_line(form.parts, {})) add(std::move(mention));
    }
  } else if (line().empty()) {
    add({.role = Mention::Role::vague});
  }
}

void Outline::open(const Repetition& repeat) {
  mentions_.push_back({.role = Mention::Role::opening, .line = ++line_, .repeat = repeat});
}

bool Outline::counts_tests(const Repetition& repeat) const {
  return tests_ && repeat.count && without_factor(*repeat.count) == mentions_[*tests_].name;
}

}  // namespace stress::statement::layout
