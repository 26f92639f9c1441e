#include "statement/formula/runs.hpp"

#include <algorithm>
#include <span>

namespace stress::statement {
namespace {

constexpr std::size_t kLargestGroup = 12;

std::size_t run_height(const Terms& terms) {
  std::size_t height = 0;
  for (const Term& term : terms) {
    height = std::max(height, run_height(term.parts) + (term.is(Term::Kind::run) ? 1 : 0));
  }
  return height;
}

bool holds_dots(const Term& term) {
  return any_part(term, [](const Term& part) { return part.is(Term::Kind::dots); });
}

// Finds the one index in which two groups of items differ.
class RunFinder {
 public:
  static std::optional<Term> between(std::span<const Term> early, std::span<const Term> late) {
    RunFinder finder;
    finder.index_ = index_for({early.begin(), early.end()});
    Terms body;
    for (std::size_t i = 0; i < early.size(); ++i) {
      const auto item = finder.common(early[i], late[i], early[i].is(Term::Kind::number));
      if (!item || holds_dots(*item)) return std::nullopt;
      body.push_back(*item);
    }
    if (finder.range_.empty()) return std::nullopt;
    body.insert(body.begin(), finder.range_.begin(), finder.range_.end());
    return Term{Term::Kind::run, finder.index_, body};
  }

 private:
  std::optional<Term> common(const Term& early, const Term& late, bool is_index) {
    if (early == late) return early;
    if (is_index && !has_subscripts(early)) return counted(early, late);
    if (early.kind != late.kind || early.text != late.text || early.parts.size() != late.parts.size())
      return std::nullopt;
    Term result{early.kind, early.text, {}};
    for (std::size_t i = 0; i < early.parts.size(); ++i) {
      const auto part = common(early.parts[i], late.parts[i],
                               early.is(Term::Kind::name) || (early.is(Term::Kind::run) && i < 2));
      if (!part) return std::nullopt;
      result.parts.push_back(*part);
    }
    return result;
  }

  std::optional<Term> counted(const Term& early, const Term& late) {
    if (!constant_of(early) || constant_of(minus(late, early)).value_or(1) <= 0) return std::nullopt;
    if (range_.empty()) range_ = {early, late};
    if (constant_of(minus(minus(late, early), minus(range_[1], range_[0]))) != 0) return std::nullopt;
    return plus(name_term(index_), minus(early, range_[0]));
  }

  std::string index_;
  Terms range_;
};

// Lets a run that stands for the items from `begin` to `end` take in the items that continue it.
void widen_run(Term& run, std::span<const Term> items, std::size_t& begin, std::size_t& end) {
  const std::size_t size = run.parts.size() - 2;
  const auto continues = [&](std::size_t at, Term& bound, int step) {
    const Term next = plus(bound, number_term(step));
    if (!std::ranges::equal(run_at(run, next), items.subspan(at, size))) return false;
    bound = next;
    return true;
  };
  while (begin >= size && continues(begin - size, run.parts[0], -1)) begin -= size;
  while (end + size <= items.size() && continues(end, run.parts[1], 1)) end += size;
}

bool fold_at(Terms& items, std::size_t dots) {
  const std::span<const Term> all(items);
  for (std::size_t size = 1; size <= std::min({dots, items.size() - dots - 1, kLargestGroup}); ++size) {
    auto run = RunFinder::between(all.subspan(dots - size, size), all.subspan(dots + 1, size));
    if (!run) continue;
    std::size_t begin = dots - size;
    std::size_t end = dots + 1 + size;
    widen_run(*run, all, begin, end);
    items[begin] = *run;
    items.erase(items.begin() + static_cast<std::ptrdiff_t>(begin + 1),
                items.begin() + static_cast<std::ptrdiff_t>(end));
    return true;
  }
  return false;
}

}  // namespace

Terms folded(Terms items) {
  const auto is_dots = [](const Term& item) { return item.is(Term::Kind::dots); };
  items.erase(
      std::unique(items.begin(), items.end(), [&](auto& a, auto& b) { return is_dots(a) && is_dots(b); }),
      items.end());
  // Inner dots fold first, as a group that holds dots fits no rule.
  for (std::size_t at = 0; at < items.size();) at = is_dots(items[at]) && fold_at(items, at) ? 0 : at + 1;
  if (std::ranges::any_of(items, is_dots)) throw Unreadable("dots that follow no rule");
  return items;
}

Terms rolled(const Terms& items) {
  const std::span<const Term> all(items);
  Terms result;
  for (std::size_t at = 0; at < items.size();) {
    auto run = at + 2 < items.size() && has_subscripts(items[at])
                   ? RunFinder::between(all.subspan(at, 1), all.subspan(at + 1, 1))
                   : std::nullopt;
    std::size_t begin = 0;
    std::size_t length = 2;
    if (run && constant_of(minus(run->parts[1], run->parts[0])) == 1)
      widen_run(*run, all.subspan(at), begin, length);
    result.push_back(length > 2 ? *run : items[at]);
    at += length > 2 ? length : 1;
  }
  return result;
}

Terms run_at(const Term& run, const Term& index) {
  Terms items;
  for (std::size_t i = 2; i < run.parts.size(); ++i)
    items.push_back(substituted(run.parts[i], run.text, index));
  return items;
}

std::string index_for(const Terms& body) { return "@" + std::to_string(run_height(body)); }

}  // namespace stress::statement
