#include "judge/compare/unordered.hpp"

#include <cmath>
#include <deque>
#include <set>
#include <tuple>
#include <utility>

namespace stress {
namespace {

constexpr std::size_t kNoPartner = SIZE_MAX;

// A line or a token of one output.
struct Piece {
  std::string_view text;
  std::string key;
  std::size_t partner = kNoPartner;
};

// The same for tokens that match; with a tolerance, for most of those.
std::string key_of_token(std::string_view token, const Comparison& rules) {
  const auto number = rules.tolerance > 0 ? to_number<double>(token) : std::nullopt;
  if (!number || !std::isfinite(*number)) return rules.ignore_case ? lowercase(token) : std::string(token);
  const double size = std::abs(*number);
  const double scaled = std::copysign(size <= 1 ? size : 1 + std::log(size), *number);
  return fmt::format("{}", std::round(scaled / (16 * *rules.tolerance)) + 0.0);  // -0 becomes 0
}

std::vector<Piece> sorted_pieces(std::string_view output, const Comparison& rules) {
  std::vector<Piece> pieces;
  for (std::string_view line : lines_of(output)) {
    Piece whole{trim(line)};
    for (std::string_view token; !(token = take_token(line)).empty();) {
      if (rules.mode == CompareMode::unordered_tokens) {
        pieces.push_back({token, key_of_token(token, rules)});
      } else {
        whole.key.append(key_of_token(token, rules)).push_back(' ');
      }
    }
    if (!whole.key.empty()) pieces.push_back(std::move(whole));
  }
  std::sort(pieces.begin(), pieces.end(),
            [](const Piece& a, const Piece& b) { return std::tie(a.key, a.text) < std::tie(b.key, b.text); });
  return pieces;
}

// Pairs the expected pieces with the actual ones.
class Pairing {
 public:
  Pairing(std::string_view expected, std::string_view actual, const Comparison& rules)
      : wanted_(sorted_pieces(expected, rules)),
        got_(sorted_pieces(actual, rules)),
        in_order_{CompareMode::tokens, rules.tolerance, rules.ignore_case, {}, rules.answer_is_real} {
    for (std::size_t w = 0, g = 0; w < wanted_.size() && g < got_.size();) {
      if (wanted_[w].key == got_[g].key && fits(w, g)) {
        join(w++, g++);
      } else {
        ++(std::tie(wanted_[w].key, wanted_[w].text) < std::tie(got_[g].key, got_[g].text) ? w : g);
      }
    }
    if (rules.tolerance) pair_the_rest();
  }

  [[nodiscard]] std::optional<std::string_view> missing() const {
    return hopeless_ ? hopeless_ : first_single(wanted_);
  }

  // Once one piece is hopeless, the others are left unpaired, so one that fits any of them proves nothing.
  [[nodiscard]] std::optional<std::string_view> surplus() const {
    for (std::size_t g = 0; hopeless_ && g < got_.size(); ++g) {
      const auto would_take = [&](const Piece& piece) {
        return piece.partner == kNoPartner && !compare(piece.text, got_[g].text, in_order_);
      };
      if (got_[g].partner == kNoPartner && std::none_of(wanted_.begin(), wanted_.end(), would_take))
        return got_[g].text;
    }
    return first_single(got_);
  }

 private:
  static std::optional<std::string_view> first_single(const std::vector<Piece>& pieces) {
    std::optional<std::string_view> first;
    for (const Piece& piece : pieces) {
      if (piece.partner == kNoPartner && (!first || piece.text.data() < first->data())) first = piece.text;
    }
    return first;
  }

  [[nodiscard]] bool fits(std::size_t w, std::size_t g) const {
    return !compare(wanted_[w].text, got_[g].text, in_order_);
  }

  void join(std::size_t w, std::size_t g) {
    wanted_[w].partner = g;
    got_[g].partner = w;
  }

  // Nearness is not transitive, so no order settles it: a piece may need another's partner.
  void pair_the_rest() {
    std::vector<std::size_t> singles;
    for (std::size_t g = 0; g < got_.size(); ++g) {
      if (got_[g].partner == kNoPartner) singles.push_back(g);
    }
    for (std::size_t w = 0; w < wanted_.size() && !hopeless_; ++w) {
      if (wanted_[w].partner != kNoPartner) continue;
      const auto single = std::ranges::find_if(
          singles, [&](std::size_t g) { return got_[g].partner == kNoPartner && fits(w, g); });
      if (single != singles.end()) {
        join(w, *single);
      } else if (!augment(w)) {
        hopeless_ = wanted_[w].text;
      }
    }
  }

  // Searches breadth first for a chain of exchanges that ends at an actual piece without a partner.
  bool augment(std::size_t start) {
    std::vector<std::size_t> reached_from(got_.size(), kNoPartner);
    std::set<std::string_view> tried;
    for (std::deque queue{start}; !queue.empty(); queue.pop_front()) {
      const std::size_t w = queue.front();
      if (!tried.insert(wanted_[w].text).second) continue;
      for (std::size_t g = 0; g < got_.size(); ++g) {
        if (reached_from[g] != kNoPartner || !fits(w, g)) continue;
        reached_from[g] = w;
        if (got_[g].partner != kNoPartner) {
          queue.push_back(got_[g].partner);
          continue;
        }
        for (std::size_t freed = g; freed != kNoPartner;) {
          const std::size_t taker = reached_from[freed];
          join(taker, std::exchange(freed, wanted_[taker].partner));
        }
        return true;
      }
    }
    return false;
  }

  std::vector<Piece> wanted_;
  std::vector<Piece> got_;
  Comparison in_order_;
  std::optional<std::string_view> hopeless_;
};

}  // namespace

std::optional<Difference> compare_unordered(std::string_view expected, std::string_view actual,
                                            const Comparison& rules) {
  const Pairing pairing(expected, actual, rules);
  const auto missing = pairing.missing();
  const auto surplus = pairing.surplus();
  if (!missing && !surplus) return std::nullopt;
  return Difference{missing.value_or(expected.substr(expected.size())),
                    surplus.value_or(actual.substr(actual.size())), true};
}

}  // namespace stress
