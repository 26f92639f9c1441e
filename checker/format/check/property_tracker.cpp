#include "format/check/property_tracker.hpp"

namespace stress::format {
namespace {

constexpr std::string_view kOpenings = "([{<";
constexpr std::string_view kClosings = ")]}>";

}  // namespace

void PropertyTracker::start(std::size_t expected) {
  const bool has_tuples =
      property_.kind == Property::Kind::distinct || property_.kind == Property::Kind::simple;
  taken_.clear(has_tuples ? expected : 0);
  previous_.reset();
  open_.clear();
  if (property_.kind == Property::Kind::counted) {
    times_ = {std::max(*values_.evaluate(property_.least), Number(0)),
              property_.most ? *values_.evaluate(*property_.most) : Number::infinity()};
    counts_absent_ = property_.range_size != constant(0);
    owed_ = std::max(*values_.evaluate(property_.range_size), Number(0)) * times_.low;
    too_rare_.clear();
  }
  if (!property_.is_graph()) return;
  vertices_ = {*values_.evaluate(property_.first), *values_.evaluate(property_.last)};
  joins_ = 0;
  edges_.clear();
  const std::uint64_t size = components().to_unsigned();
  listed_ = !has_tuples && vertices_.low.is_word() && size <= 4 * expected ? size : 0;
  parents_.assign(listed_, -1);
}

std::uint64_t PropertyTracker::key() const {
  if (property_.kind == Property::Kind::simple) {
    return mix(mix(std::min(value(0), value(1)).key()) + 1) + std::max(value(0), value(1)).key();
  }
  std::uint64_t key = value(0).key();
  for (std::size_t member = 1; member < property_.members.size(); ++member)
    key = mix(mix(key) + 1) + value(member).key();
  return key;
}

bool PropertyTracker::is_in_order() const {
  const bool is_string = tree_.variables[property_.members[0]].kind == Variable::Kind::string;
  const auto order =
      is_string ? value(0).string().compare(previous_->string()) <=> 0 : value(0) <=> *previous_;
  return order == 0 ? !property_.is_strict : (order > 0) == (property_.direction > 0);
}

bool PropertyTracker::allows() {
  switch (property_.kind) {
    case Property::Kind::distinct:
      return !taken_.has(key());
    case Property::Kind::counted:
      return occurrences() < times_.high;
    case Property::Kind::ordered:
      return !previous_ || is_in_order();
    case Property::Kind::balanced: {
      const std::size_t bracket = kClosings.find(static_cast<char>(value(0).word()));
      return bracket == std::string_view::npos || open_.ends_with(kOpenings[bracket]);
    }
    case Property::Kind::simple:
      return value(0) != value(1) && !taken_.has(key());
    case Property::Kind::forest:
      return joins();
    default:
      return true;
  }
}

std::int64_t PropertyTracker::depth() const {
  const auto character = static_cast<char>(value(0).word());
  return std::ssize(open_) + (has(kOpenings, character) ? 1 : has(kClosings, character) ? -1 : 0);
}

Number PropertyTracker::owed_by_turn() const {
  if (occurrences() >= times_.low) return 0;
  return occurrences() == 0 && !counts_absent_ ? times_.low - 1 : -1;
}

void PropertyTracker::count() {
  owed_ = owed_after();
  taken_.put(key(), occurrences() + 1);
  last_counted_ = value(0);
  if (occurrences() < times_.low) {
    too_rare_.insert(value(0));
  } else {
    too_rare_.erase(value(0));
  }
}

std::optional<Number> PropertyTracker::needed_repeat(const Number& near, std::int64_t remaining) const {
  if (taken_.size() == 0 || owed_ + times_.low - 1 <= remaining) return std::nullopt;
  if (too_rare_.empty()) return last_counted_;
  const auto above = too_rare_.lower_bound(near);
  return above == too_rare_.end() ? *too_rare_.rbegin() : *above;
}

void PropertyTracker::add() {
  switch (property_.kind) {
    case Property::Kind::counted:
      return count();
    case Property::Kind::distinct:
    case Property::Kind::simple:
      return taken_.put(key(), 0);
    case Property::Kind::ordered:
      previous_ = value(0);
      return;
    case Property::Kind::balanced:
      return open_.resize(depth(), static_cast<char>(value(0).word()));
    case Property::Kind::acyclic: {
      const std::uint32_t tail = vertex_of(value(0));
      edges_.emplace_back(tail, vertex_of(value(1)));
      return;
    }
    default: {
      std::uint32_t larger = component_of(property_.members[0]);
      std::uint32_t smaller = component_of(property_.members[1]);
      if (larger == smaller) return;
      if (parents_[larger] > parents_[smaller]) std::swap(larger, smaller);
      parents_[larger] += std::exchange(parents_[smaller], static_cast<std::int32_t>(larger));
      ++joins_;
    }
  }
}

bool PropertyTracker::try_add() {
  const bool is_forest = property_.kind == Property::Kind::forest;
  if (!is_forest && !allows()) return false;
  const std::int64_t before = joins_;
  add();
  return !is_forest || joins_ > before;
}

bool PropertyTracker::is_complete() const {
  switch (property_.kind) {
    case Property::Kind::counted:
      return owed_ == 0;
    case Property::Kind::balanced:
      return open_.empty();
    case Property::Kind::forest:
      return !property_.is_tree || components() <= 1;
    case Property::Kind::connected:
      return components() <= 1;
    case Property::Kind::acyclic:
      return topological_order(parents_.size(), edges_).size() == parents_.size();
    default:
      return true;
  }
}

std::uint32_t PropertyTracker::vertex_of(const Number& label) {
  const std::uint64_t offset = label.key() - vertices_.low.key();
  if (label.is_word() && offset < listed_) return offset;
  if (!taken_.has(label.key())) {
    taken_.put(label.key(), std::ssize(parents_));
    parents_.push_back(-1);
  }
  return taken_.get(label.key());
}

std::uint32_t PropertyTracker::component_of(int member) {
  std::uint32_t vertex = vertex_of(values_.current(member));
  // The smaller component always goes under the larger, so no path is long.
  while (parents_[vertex] >= 0) vertex = parents_[vertex];
  return vertex;
}

std::vector<PropertyTracker> trackers_of(const Tree& tree, const Values& values) {
  std::vector<PropertyTracker> trackers;
  trackers.reserve(tree.properties.size());
  for (const Property& property : tree.properties) trackers.emplace_back(property, tree, values);
  return trackers;
}

}  // namespace stress::format
