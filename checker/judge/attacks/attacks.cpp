#include "judge/attacks/attacks.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/attacks/colliding_keys.hpp"
#include "judge/attacks/twins.hpp"

namespace stress {
namespace {

using Fillings = std::vector<format::Attack>;  // as yet without their advice

constexpr std::int64_t kLeastHashBase = 26;
constexpr std::int64_t kLeastHashModulus = 1000;
constexpr std::int64_t kGreatestSmallModulus = std::int64_t{1} << 32;
constexpr std::size_t kMostBirthdaySearches = 4;

format::Attack of_keys(const format::Attack::Fill& fill) {
  return {fill, [fill](const format::Blank& list) { return renumbered(fill(list), list.low); }};
}

Fillings of_probing(Probing probing) {
  return {of_keys([=](const format::Blank& list) { return keys_on_one_probe_path(list, probing); }),
          of_keys([=](const format::Blank& list) { return prefix_sums_on_one_probe_path(list, probing); })};
}

// `make` is told how much room there is.
void add_twins(Fillings& fillings, std::size_t length, const std::function<Twins(std::size_t)>& make) {
  for (const Placing placing : {Placing::apart, Placing::joined, Placing::mirrored}) {
    const std::size_t parts = placing == Placing::apart ? 1 : 2;
    fillings.push_back(
        {[=](const format::Blank& blank) { return place_twins(make(blank.count / parts), placing, blank); },
         [=](const format::Blank& blank) {
           return place_twins(estranged(make(blank.count / parts)), placing, blank);
         },
         length * parts});
  }
}

Fillings of_thue_morse(const Clues& /*clues*/) {
  Fillings fillings;
  add_twins(fillings, kThueMorseLength, thue_morse_twins);
  return fillings;
}

bool may_hash(const Clues& clues) {
  return clues.mentions("hash") || clues.factors.lower_bound(kLeastHashBase) != clues.factors.end() ||
         (clues.has_any({"*"}) && clues.has_any({"unsigned", "uint64_t", "uint64", "u64", "ulong", "base"}));
}

// Where the text does not show what a constant is for, as when it is passed on, any may be either.
std::vector<std::pair<std::int64_t, std::int64_t>> bases_and_moduli(const Clues& clues) {
  std::vector<std::pair<std::int64_t, std::int64_t>> pairs;
  const auto add = [&](const std::set<std::int64_t>& bases, const std::set<std::int64_t>& moduli) {
    for (auto modulus = moduli.rbegin(); modulus != moduli.rend(); ++modulus) {
      if (*modulus < kLeastHashModulus || *modulus > kGreatestSmallModulus) continue;
      for (auto base = bases.lower_bound(kLeastHashBase); base != bases.end(); ++base) {
        if (pairs.size() == kMostBirthdaySearches) return;
        if (*base != *modulus && !clues.moduli.contains(*base)) pairs.emplace_back(*base, *modulus);
      }
    }
  };
  add(clues.factors, clues.moduli);
  if (pairs.empty() && clues.mentions("hash"))
    add(clues.constants, clues.moduli.empty() ? clues.constants : clues.moduli);
  return pairs;
}

Fillings of_birthdays(const Clues& clues) {
  Fillings fillings;
  for (const auto& [base, modulus] : bases_and_moduli(clues)) {
    std::optional<Twins> twins = birthday_twins(base, modulus);
    for (int direction = 0; twins && direction < 2; ++direction) {
      add_twins(fillings, twins->front().size(), [pair = *twins](std::size_t /*room*/) { return pair; });
      for (format::Integers& twin : *twins) std::ranges::reverse(twin);
    }
  }
  return fillings;
}

bool uses_dict(const Clues& clues) { return clues.has_any({"dict", "defaultdict", "counter", "{"}); }
bool uses_set(const Clues& clues) { return clues.has_any({"set", "frozenset", "{"}); }

struct KnownAttack {
  bool (*has_sign)(const Clues&);
  Fillings (*fillings)(const Clues&);
  std::string_view name;
  std::string_view cure;
};

constexpr std::string_view kPythonCure =
    "sort instead, or hide the keys: use str(x), or x ^ R with R = random.getrandbits(60)";

constexpr KnownAttack kKnownAttacks[] = {
    {[](const Clues& clues) { return clues.language == "cpp" && clues.mentions("unordered_"); },
     [](const Clues&) {
       return Fillings{of_keys(keys_of_one_bucket), of_keys(prefix_sums_of_one_bucket)};
     },
     "its keys share one bucket of libstdc++'s unordered_map and unordered_set",
     "use map or set, sort instead, or pass a hash that mixes each key with a random number"},
    {[](const Clues& clues) { return clues.language == "python" && uses_dict(clues); },
     [](const Clues&) { return of_probing(Probing::cpython_dict); },
     "its keys collide in CPython's dict, defaultdict and Counter", kPythonCure},
    {[](const Clues& clues) { return clues.language == "python" && uses_set(clues); },
     [](const Clues&) { return of_probing(Probing::cpython_set); }, "its keys collide in CPython's set",
     kPythonCure},
    {[](const Clues& clues) { return clues.language == "pypy" && (uses_dict(clues) || uses_set(clues)); },
     [](const Clues&) { return of_probing(Probing::pypy); }, "its keys collide in PyPy's dict and set",
     kPythonCure},
    {may_hash, of_thue_morse, "Thue-Morse strings have one polynomial hash modulo 2^64, whatever the base",
     "hash modulo the prime 2^61 - 1, with a random base"},
    {[](const Clues& clues) { return clues.has_any({"%"}); }, of_birthdays,
     "a birthday search found two strings with one hash for the source's own base and modulus",
     "hash modulo the prime 2^61 - 1, with a random base"},
};

}  // namespace

Attacks attacks_on(std::span<const Clues> programs) {
  Attacks attacks;
  for (const KnownAttack& known : kKnownAttacks) {
    for (const Clues& clues : programs) {
      if (!known.has_sign(clues)) continue;
      for (format::Attack& attack : known.fillings(clues)) {
        attack.advice = fmt::format("a known attack: {}\nthe cure: {}", known.name, known.cure);
        attacks.push_back(std::make_shared<const format::Attack>(std::move(attack)));
      }
      if (known.fillings != of_birthdays) break;  // only those differ from one program to the next
    }
  }
  return attacks;
}

}  // namespace stress
