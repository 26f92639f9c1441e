#include "search/sources/growth.hpp"

#include <cmath>

namespace stress {
namespace {

constexpr Duration kQuick = std::chrono::milliseconds(25);
constexpr Duration kLeastCost =
    std::chrono::microseconds(100);  // of a case, so that time passes for any reference
constexpr std::uint64_t kSmallLength = 3;
constexpr std::uint64_t kSmallValue = 20;
constexpr std::uint64_t kCasesWithSmallValues = 8;
constexpr std::uint64_t kCasesBetweenTries = 16;
constexpr std::uint64_t kWorthOfScarceRun = 32;  // in cases, for the pace of widening
// So many costly runs in a row show a fixed cost. Fewer do if they are the first, and dearer than any
// start-up.
constexpr std::uint64_t kCostlyInARow = 8;
constexpr Duration kPlainlyCostly = std::chrono::milliseconds(100);
constexpr std::uint64_t kLeastWorthwhileLength = 8;
constexpr int kValueStride = 8;  // levels: a factor of 16

int level_of(std::uint64_t reach) {
  return static_cast<int>(std::ceil(2 * std::log2(static_cast<double>(reach) + 1)));
}

const int kLowestLimit = level_of(2);

}  // namespace

Growth::Record& Growth::Record::operator+=(const Record& other) {
  cases += other.cases;
  dropped += other.dropped;
  slow += other.slow;
  time += other.time;
  return *this;
}

Growth::Record Growth::Axis::between(int first, int end) const {
  Record sum;
  for (int level = first; level < end; ++level) sum += records.at(level);
  return sum;
}

Growth::Growth(std::span<const format::Dimension> dimensions, Duration start_up) : start_up_(start_up) {
  for (const format::Dimension& dimension : dimensions)
    axes_.push_back({dimension.is_length, level_of(dimension.span), level_of(dimension.span)});
}

std::uint64_t Growth::longest() const {
  const std::uint64_t cases =
      std::min<std::uint64_t>(cases_ * (runs_are_scarce() ? kWorthOfScarceRun : 1), 1 << 20);
  return 2 + cases / 6 + cases * cases / 400;
}

bool Growth::admits(const Scale& scale) const {
  const std::uint64_t length = longest();
  const std::uint64_t greatest =
      cases_ < kCasesWithSmallValues && !runs_are_scarce() ? kSmallValue : UINT64_MAX;
  for (std::size_t i = 0; i < axes_.size(); ++i) {
    if (scale[i] > (axes_[i].is_length ? length : greatest) || level_of(scale[i]) > axes_[i].limit)
      return false;
  }
  return true;
}

void Growth::hear_cost(Duration cost) {
  least_cost_ = costly_in_a_row_ == 0 ? cost : std::min(least_cost_, cost);
  costly_in_a_row_ = cost > kQuick ? costly_in_a_row_ + 1 : 0;
  has_had_cheap_run_ = has_had_cheap_run_ || cost <= kQuick;
}

bool Growth::runs_are_scarce() const {
  return costly_in_a_row_ >= kCostlyInARow || (!has_had_cheap_run_ && least_cost_ > kPlainlyCostly);
}

// By its lengths, or by its values where there are no lists.
bool Growth::is_tiny(const Scale& scale) const {
  const bool has_lists =
      std::ranges::any_of(axes_, [](const Axis& axis) { return axis.is_length && axis.top > 0; });
  const int worthwhile = level_of(std::min(longest() / 2, kLeastWorthwhileLength));
  for (std::size_t i = 0; i < axes_.size(); ++i) {
    const Axis& axis = axes_[i];
    const int enough = has_lists ? std::min(axis.limit - 2, worthwhile) : axis.limit / 2;
    if (axis.is_length == has_lists && axis.top > 0 && level_of(scale[i]) >= enough) return false;
  }
  return true;
}

bool Growth::is_small(const Scale& scale) const {
  for (std::size_t i = 0; i < axes_.size(); ++i) {
    if (scale[i] > (axes_[i].is_length ? kSmallLength : kSmallValue)) return false;
  }
  return true;
}

// Some references spend a second on tables, whatever the input. Beside a solution that does, they may take
// longer.
Duration Growth::quick() const {
  return kQuick + 4 * start_up_ + 2 * quickest_.value_or(Duration()) + fixed_cost() / 4;
}

std::optional<Duration> Growth::patience() const {
  return quickest_ ? std::optional(3 * quick()) : std::nullopt;
}

bool Growth::holds_back() const {
  return std::any_of(axes_.begin(), axes_.end(), [](const Axis& axis) { return axis.limit < axis.top; });
}

void Growth::hear(const Scale& scale, const Trial& trial) {
  if (!trial.dropped) quickest_ = std::min(trial.reference_time, quickest_.value_or(Duration::max()));
  const bool is_slow = trial.timed_out || trial.reference_time > quick();
  spent_ += trial.reference_time + kLeastCost;
  for (std::size_t i = 0; i < axes_.size(); ++i)
    axes_[i].records.at(level_of(scale[i])) += {1, trial.dropped, is_slow, trial.reference_time};
  if (is_slow) {
    blame_for_slowness(scale, trial.reference_time);
  } else if (trial.dropped) {
    blame_for_drops(scale);
  }
  if (++heard_ % kCasesBetweenTries == 0) widen_one();
}

// Any number may be the cause: the likeliest is the one with which cases this large are slowest on average.
void Growth::blame_for_slowness(const Scale& scale, Duration cost) {
  std::vector<Duration> means(axes_.size());
  for (std::size_t i = 0; i < axes_.size(); ++i) {
    const Record above = axes_[i].between(level_of(scale[i]), kLevels);
    if (level_of(scale[i]) > kLowestLimit) means[i] = above.time / static_cast<std::int64_t>(above.cases);
  }
  const Duration usual = quickest_.value_or(Duration());
  for (std::size_t i = 0; i < axes_.size(); ++i) {
    if (means[i] > usual + quick() / 8 && means[i] >= std::ranges::max(means) * 9 / 10)
      hold_back(axes_[i], level_of(scale[i]), cost);
  }
}

// Nearly every case this large is dropped, and smaller ones are not.
void Growth::blame_for_drops(const Scale& scale) {
  for (std::size_t i = 0; i < axes_.size(); ++i) {
    const int level = level_of(scale[i]);
    const Record above = axes_[i].between(level, kLevels);
    const Record below = axes_[i].between(0, level);
    const bool is_hopeless = above.cases >= 12 && (above.cases - above.dropped) * 20 < above.cases;
    if (level > kLowestLimit && is_hopeless && (below.cases - below.dropped) * 5 > below.cases)
      hold_back(axes_[i], level, spent_ / static_cast<std::int64_t>(heard_ + 1));
  }
}

// Halfway back to the highest level that has gone well.
void Growth::hold_back(Axis& axis, int level, Duration cost) {
  int good = level - 1;
  for (; good > kLowestLimit; --good) {
    const Record& record = axis.records.at(good);
    if (record.cases > record.dropped && record.cases > 2 * record.slow) break;
  }
  axis.limit = std::min(axis.limit, (good + level) / 2);
  axis.next_try = spent_ + 4 * cost * axis.setbacks++;
}

// The blame may have been wrong. One dimension at a time gets another chance, so that a setback tells which.
void Growth::widen_one() {
  for (std::size_t tried = 0; tried < axes_.size(); ++tried) {
    Axis& axis = axes_[turn_++ % axes_.size()];
    if (axis.limit >= axis.top || spent_ < axis.next_try) continue;
    axis.limit = std::min(axis.top, axis.limit + (axis.is_length ? 1 : kValueStride));
    return;
  }
}

}  // namespace stress
