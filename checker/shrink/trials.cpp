#include "shrink/trials.hpp"

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "shrink/sites.hpp"
#include "util/hash.hpp"

namespace stress::shrink {
namespace {

constexpr std::size_t kCacheEntries = 1 << 18;

std::uint64_t hash_of(const Values& values) {
  return hash({reinterpret_cast<const char*>(values.data()), values.size() * sizeof(std::uint64_t)});
}

std::uint64_t shape_of(std::span<const Draw> draws) {
  Values sites(draws.size());
  std::transform(draws.begin(), draws.end(), sites.begin(), [](const Draw& draw) { return draw.site; });
  return hash_of(sites);
}

bool simpler(std::span<const Draw> a, std::span<const Draw> b) {
  if (a.size() != b.size()) return a.size() < b.size();
  return std::lexicographical_compare(a.begin(), a.end(), b.begin(), b.end(),
                                      [](const Draw& x, const Draw& y) { return x.value < y.value; });
}

}  // namespace

Trials::Trials(const TapeSubject::Printed& start, TapeSubject& subject) : subject_(subject) {
  keep({start.draws.begin(), start.draws.end()}, std::string(start.text));
}

bool Trials::can_lower(std::size_t at) const {
  return at < size() && values_[at] > 0 && draws_[at].kind != Draw::Kind::seed;
}

Values Trials::with(std::size_t at, std::uint64_t value) const {
  Values values = values_;
  values[at] = value;
  return values;
}

bool Trials::attempt(const Values& values) {
  if (is_settled(values)) return false;
  const auto printed = preview(values);
  remember(hash_of(values), printed).settled = true;
  return printed && adopt(*printed);
}

bool Trials::attempt_any(std::vector<Values> candidates) {
  std::unordered_set<std::uint64_t> keys;
  std::vector<Values> tapes;
  for (Values& values : candidates) {
    if (!is_settled(values) && keys.insert(hash_of(values)).second) tapes.push_back(std::move(values));
  }
  for (std::size_t next = 0; next < tapes.size(); ++next) {
    next += rule_out(std::span(tapes).subspan(next));
    if (next < tapes.size() && attempt(tapes[next])) return true;
  }
  return false;
}

bool Trials::attempt_same_text(const Values& values) {
  const auto printed = preview(values);
  return printed && printed->text == text_ && adopt(*printed);
}

std::optional<Trials> Trials::detour(const Values& values) {
  const auto printed = preview(values);
  if (!printed) return std::nullopt;
  Trials other(*printed, subject_);
  other.is_detour_ = true;
  if (!fails(other.text_)) return std::nullopt;
  return other;
}

bool Trials::steers(std::size_t at) {
  if (!can_lower(at) || draws_[at].kind == Draw::Kind::swap) return false;
  if (draws_[at].kind == Draw::Kind::count) return true;
  const Values values = with(at, is_long() ? 0 : values_[at] - 1);
  const std::uint64_t key = hash_of(values);
  const auto run = runs_.find(key);
  return (run != runs_.end() ? run->second : remember(key, preview(values))).shape != shape_;
}

bool Trials::is_settled(const Values& values) const {
  const auto run = runs_.find(hash_of(values));
  return values == values_ || (run != runs_.end() && run->second.settled);
}

std::size_t Trials::rule_out(std::span<const Values> tapes) {
  std::unordered_map<std::uint64_t, std::size_t> first_tapes;  // by text
  const std::size_t count = subject_.rule_out(tapes, [&](std::size_t index, const auto& printed) {
    if (!simpler(printed.draws, draws_)) return false;
    const std::uint64_t text = hash(printed.text);
    const auto verdict = fails_.find(text);
    return verdict != fails_.end() ? verdict->second : first_tapes.try_emplace(text, index).second;
  });
  for (const auto& [text, index] : first_tapes) {
    if (index < count) fails_[text] = false;
  }
  return count;
}

Trials::Run& Trials::remember(std::uint64_t key, const std::optional<TapeSubject::Printed>& printed) {
  if (runs_.size() >= kCacheEntries) runs_.clear();
  return runs_[key] = {.shape = printed ? shape_of(printed->draws) : 0, .settled = !printed};
}

// The text must be the one last generated.
bool Trials::fails(std::string_view text) {
  if (fails_.size() >= kCacheEntries) fails_.clear();
  const auto [verdict, is_new] = fails_.try_emplace(hash(text));
  if (is_new) verdict->second = subject_.still_fails();
  return verdict->second;
}

bool Trials::adopt(const TapeSubject::Printed& printed) {
  if (!simpler(printed.draws, draws_)) return false;
  Draws draws(printed.draws.begin(), printed.draws.end());
  std::string text(printed.text);
  if (text != text_ && !fails(text)) return false;
  keep(std::move(draws), std::move(text));
  ++improvements_;
  if (!is_detour_) subject_.improved({draws_, text_});
  return true;
}

void Trials::keep(Draws draws, std::string text) {
  draws_ = std::move(draws);
  text_ = std::move(text);
  values_.resize(draws_.size());
  std::transform(draws_.begin(), draws_.end(), values_.begin(), [](const Draw& draw) { return draw.value; });
  shape_ = shape_of(draws_);
  continue_last_loop(draws_);
  fails_[hash(text_)] = true;
}

}  // namespace stress::shrink
