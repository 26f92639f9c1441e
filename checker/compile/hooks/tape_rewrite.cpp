#include "compile/hooks/tape_rewrite.hpp"

#include <fmt/core.h>

#include <array>
#include <set>

#include "compile/lexer.hpp"
#include "util/text.hpp"

namespace stress {
namespace {

constexpr auto kEngines = std::to_array<std::string_view>(
    {"mt19937", "mt19937_64", "minstd_rand", "minstd_rand0", "default_random_engine"});
constexpr auto kPureCalls =
    std::to_array<std::string_view>({"size", "length", "ssize", "sizeof", "strlen", "min", "max", "abs",
                                     "int", "long", "unsigned", "size_t"});

struct TestlibHook {
  std::string_view signature;
  std::string_view body;
};

// Every other function of random_t draws through these three.
constexpr auto kTestlibHooks = std::to_array<TestlibHook>({
    {"int next ( int n ) {",
     "int next(int n) { return __stress_draw(__stress_next(n), n - 1, __stress_bounded); } int "
     "__stress_next(int n) {"},
    {"long long next ( long long n ) {",
     "long long next(long long n) { return __stress_draw(__stress_next(n), n - 1, __stress_bounded); } long "
     "long __stress_next(long long n) {"},
    {"double next ( ) {",
     "double next() { const double steps = 1LL << 53; return __stress_draw(__stress_next() * steps, (1LL << "
     "53) - 1, __stress_bounded) / steps; } double __stress_next() {"},
});

// testlib takes the word after -sorted or -n5 for its value, so a seed that goes last is swallowed. Moving
// the seed would change what registerGen hashes, and `-seed` means to swallow it. So the last option is read
// again without the seed only when it is asked for in a way that cannot work: as a bool, or as the missing n.
// A bool's 0 may be the user's own, if {seed} stands earlier.
constexpr std::string_view kFreeSeed = R"(
void __stress_free_seed(const std::string& key, bool is_bool) {
  std::vector<std::string> words = __testlib_argv;
  if (words.size() < 3 || words.back() != std::to_string(__stress_seed())) return;
  char* last_two[] = {&words[words.size() - 2][0], &words.back()[0]};
  decltype(__testlib_opts) alone, with_seed;
  parseOpt(1, last_two, 0, alone);
  parseOpt(2, last_two, 0, with_seed);
  if (!alone.count(key) || (!is_bool && __testlib_opts.count(key))) return;
  for (size_t i = 1; is_bool && words.back() == "0" && i + 1 < words.size(); ++i) {
    if (words[i].substr(words[i].find('=') + 1) == "0") return;
  }
  __testlib_opts.erase(with_seed.begin()->first);
  __testlib_opts[key] = alone[key];
}
)";

class Rewriter {
 public:
  explicit Rewriter(std::string_view source) : source_(source), tokens_(tokenize(source)) {
    std::erase_if(tokens_, [](const Token& token) { return token.kind == Token::Kind::directive; });
  }

  Rewritten rewrite() {
    for (std::size_t i = 0; i < tokens_.size(); ++i) {
      if (has(kEngines, at(i))) engines_.insert(at(at(i + 1) == "&" ? i + 2 : i + 1));
      if (at(i) == "class" && matches(i, "class random_t {")) random_t_end_ = after_group(i + 2);
      if (i < random_t_end_) hook_testlib(i);
      if (random_t_end_ != 0) hook_options(i);
      if (i != 0 && i == options_start_) insert_after(i, kFreeSeed);
      if (at(i + 3) == "%" && at(i + 1) == "(" && at(i + 2) == ")") reveal_bound(i);
    }
    return {text_.append(source_.substr(copied_)), random_t_end_ != 0};
  }

 private:
  [[nodiscard]] std::string_view at(std::size_t i) const { return i < tokens_.size() ? tokens_[i].text : ""; }
  [[nodiscard]] std::size_t begin_of(std::size_t i) const {
    return static_cast<std::size_t>(at(i).data() - source_.data());
  }
  [[nodiscard]] bool is_word(std::size_t i) const {
    return i < tokens_.size() && tokens_[i].kind == Token::Kind::word;
  }
  [[nodiscard]] bool touches_next(std::size_t i) const {
    return at(i).data() + at(i).size() == at(i + 1).data();
  }

  [[nodiscard]] bool matches(std::size_t i, std::string_view pattern) const {
    for (std::string_view word; !(word = take_token(pattern)).empty(); ++i) {
      if (at(i) != word) return false;
    }
    return true;
  }

  // Replaces the tokens [first, end).
  void replace(std::size_t first, std::size_t end, std::string_view with) {
    text_.append(source_.substr(copied_, begin_of(first) - copied_)).append(with);
    copied_ = begin_of(end - 1) + at(end - 1).size();
  }

  [[nodiscard]] std::size_t after_group(std::size_t i) const {
    for (int depth = 0; i < tokens_.size(); ++i) {
      if (at(i) == "(" || at(i) == "[" || at(i) == "{") ++depth;
      if ((at(i) == ")" || at(i) == "]" || at(i) == "}") && --depth == 0) break;
    }
    return i + 1;
  }

  void hook_testlib(std::size_t i) {
    for (const TestlibHook& hook : kTestlibHooks) {
      if (at(i - 1) != "unsigned" && matches(i, hook.signature))
        replace(i, i + split(hook.signature, ' ').size(), hook.body);
    }
  }

  void insert_after(std::size_t i, std::string_view text) {
    replace(i, i + 1, std::string(at(i)).append(text));
  }

  // Finds the functions of testlib that look up an option by its key.
  void hook_options(std::size_t i) {
    const bool is_bool = at(i) == "opt" && at(i - 1) == "bool";
    if (at(i + 1) != "(" ||
        !(is_bool || at(i) == "has_opt" || at(i) == "__testlib_keyToOpts" || at(i) == "prepareOpts"))
      return;
    const std::size_t body = after_group(i + 1);
    if (at(body) != "{") return;
    if (at(i) == "prepareOpts") {
      options_start_ = after_group(body) - 1;
    } else if (options_start_ != 0 && matches(body - 3, "& key )")) {
      insert_after(body, fmt::format(" __stress_free_seed(key, {});", is_bool));
    }
  }

  // The end of the operand that starts at `i`: a value, perhaps cast, with its subscripts, members and calls.
  [[nodiscard]] std::size_t after_operand(std::size_t i) const {
    while (at(i) == "(") {
      i = after_group(i);
      if (at(i) != "(" && !is_word(i) && (i >= tokens_.size() || tokens_[i].kind != Token::Kind::number))
        return after_suffixes(i);
    }
    const bool is_value = i < tokens_.size() && (is_word(i) || tokens_[i].kind == Token::Kind::number);
    return is_value && !at(i).ends_with("_cast") ? after_suffixes(i + 1) : 0;
  }

  [[nodiscard]] std::size_t after_suffixes(std::size_t i) const {
    for (;;) {
      if (at(i) == "(" || at(i) == "[") {
        i = after_group(i);
      } else if (at(i) == ".") {
        i += 2;
      } else if (matches(i, "- >") || matches(i, ": :")) {
        i += 3;
      } else {
        return i;
      }
    }
  }

  // The tokens [first, end) as text, if evaluating them once more can do no harm.
  [[nodiscard]] std::optional<std::string> pure_copy(std::size_t first, std::size_t end) const {
    std::string copy;
    for (std::size_t i = first; i < end; ++i) {
      const bool steps = (at(i) == "+" || at(i) == "-") && at(i + 1) == at(i) && touches_next(i);
      const bool calls = at(i + 1) == "(" && (is_word(i) ? !has(kPureCalls, at(i)) : contains("]>)", at(i)));
      if (steps || calls || at(i) == "=" || at(i) == "{") return std::nullopt;
      copy.append(at(i)).append(touches_next(i) ? "" : " ");
    }
    const bool goes_on = matches(end, "+ +") || matches(end, "- -") || at(end) == "{" ||
                         (at(end) == "<" && has(kPureCalls, at(end - 1)));
    return goes_on ? std::nullopt : std::optional(copy);
  }

  // Whether a `+` or `-` is surely unary. It binds tighter than `%`, and may hide a `*` behind it.
  [[nodiscard]] bool is_sign(std::size_t i) const {
    if (at(i) != "+" && at(i) != "-") return false;
    const bool follows_value =
        i > 0 && (tokens_[i - 1].kind != Token::Kind::symbol || contains(")]", at(i - 1)));
    return !follows_value || at(i - 1) == "return";
  }

  // A call is replaced by a call, so the compiler evaluates the draws of an expression in the same order.
  void reveal_bound(std::size_t name) {
    const bool is_rand = at(name) == "rand";
    if (!is_rand && !(is_word(name) && engines_.contains(at(name)))) return;
    const std::size_t first = name >= 3 && matches(name - 3, "std : :") ? name - 3 : name;
    const std::string_view before = at(first - 1);
    // After any of these, `%` applies to more than the call.
    const bool is_member =
        before == "." || (first >= 2 && (matches(first - 2, "- >") || matches(first - 2, ": :")));
    if (is_member || is_sign(first - 1) || contains("*/%~!)", before)) return;
    const std::size_t end = after_operand(name + 4);
    const auto bound = end == 0 ? std::nullopt : pure_copy(name + 4, end);
    if (!bound) return;
    replace(first, name + 3,
            fmt::format("{}({}{}, {})", is_rand ? "__stress_rand_below" : "__stress_engine_below",
                        first < name ? "std::" : "", at(name), *bound));
  }

  std::string_view source_;
  std::vector<Token> tokens_;
  std::set<std::string_view> engines_;  // the names declared with an engine's type
  std::size_t random_t_end_ = 0;
  std::size_t options_start_ = 0;  // the brace that ends prepareOpts
  std::string text_;
  std::size_t copied_ = 0;
};

}  // namespace

Rewritten add_tape_hooks(std::string_view preprocessed) { return Rewriter(preprocessed).rewrite(); }

}  // namespace stress
