// The input of a validator that runs backwards: a text that grows as it is read.
#include "runtime/backwards/reads.h"

#include <unistd.h>

#include <algorithm>
#include <bitset>
#include <charconv>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <map>

#include "runtime/backwards/chooser.hpp"
#include "runtime/backwards/pattern.hpp"

namespace stress::backwards {
namespace {

constexpr const char* kBlanks = " \t\r\n";
constexpr int kMostDecimals = 15;
constexpr long double kLargestReal = 9e18L;
constexpr std::size_t kLongestText = 48 << 20;

// Each step earns more blocks, so that only a check that is slow in itself is cut short.
constexpr std::uint64_t kFreeBlocks = 300'000'000;
constexpr std::uint64_t kBlocksPerStep = 3000;
std::uint64_t blocks_run = 0;
std::uint64_t blocks_allowed = kFreeBlocks;

using Known = std::optional<std::int64_t>;

std::string all_of_stdin() {
  std::string bytes;
  char block[4096];
  for (ssize_t count = 0; (count = read(0, block, sizeof block)) > 0;) bytes.append(block, count);
  return bytes;
}

class Input {
 public:
  Input() {
    const std::string all = all_of_stdin();
    std::string_view bytes = all;
    const auto requests = take_last<Request>(bytes, 1);
    if (requests.empty()) _exit(1);
    request_ = requests.front();
    auto rules = take_last<Rule>(bytes, request_.rules);
    chooser_.emplace(request_, std::move(rules), take_last<Step>(bytes, request_.pins));
    text_ = bytes;
  }

  std::int64_t integer(const ReadSite& place, Range range) {
    const Known known = start_token(place) ? Known(number_in(take_until(kBlanks), place)) : std::nullopt;
    const std::int64_t value = choose(place, Site::Kind::integer, range, known);
    print_token(std::to_string(value));
    return value;
  }

  double real(const ReadSite& place, long double lower, long double upper, Range decimals) {
    Known known;
    Known known_decimals;
    if (start_token(place)) {
      std::string token(take_until(kBlanks));
      const std::size_t point = token.find('.');
      known_decimals = point == std::string::npos ? 0 : token.erase(point, 1).size() - point;
      known = number_in(token, place);
    }
    decimals.upper = std::max(decimals.lower, std::min<std::int64_t>(decimals.upper, kMostDecimals));
    const std::int64_t count = choose(place, Site::Kind::choice, decimals, known_decimals);
    const long double unit = std::pow(10.0L, count);
    if (unit > kLargestReal) reject(place.line);
    const auto scaled = [&](long double bound) {
      return static_cast<std::int64_t>(std::round(std::clamp(bound * unit, -kLargestReal, kLargestReal)));
    };
    Range range{scaled(lower), scaled(upper), static_cast<std::int64_t>(unit)};
    if (static_cast<double>(range.lower / unit) < lower) ++range.lower;
    if (static_cast<double>(range.upper / unit) > upper) --range.upper;
    const std::int64_t value = choose(place, Site::Kind::real, range, known);
    std::string token = std::to_string(std::abs(value) / range.unit);
    if (count > 0) token += "." + std::to_string(range.unit + std::abs(value) % range.unit).substr(1);
    if (value < 0) token.insert(0, "-");
    print_token(token);
    return std::strtod(token.c_str(), nullptr);
  }

  const char* words(const ReadSite& place, const char* source, bool is_token) {
    const Pattern& pattern = pattern_for(source, is_token);
    std::optional<std::string_view> known;
    if (is_token ? start_token(place) : start(place)) known = take_until(is_token ? kBlanks : "\r\n");
    if (known && !pattern.matches(*known)) reject(place.line);
    words_.clear();
    spell(place, pattern, known);
    if (!pattern.matches(words_) || (is_token && words_.empty())) reject(place.line);
    print_token(words_);
    if (!is_token) expect('\n', place.line);
    return words_.c_str();
  }

  const Pattern& pattern_for(const char* source, bool is_token) {
    return patterns_[is_token].try_emplace(source, source, is_token).first->second;
  }

  int peek(int line) {
    reply_.looked_ahead = 1;
    if (decided_ <= at_) {
      static const std::string any = printable_letters() + '\n';
      const std::string_view letters = follows_token_ ? std::string_view(" \n") : any;
      if (request_.forwards ? at_ == text_.size() : has_ended_) return -1;
      const Known known = request_.forwards ? Known(letters.find(text_[at_])) : std::nullopt;
      const Range range{0, std::ssize(letters) - 1};
      const char letter = letters[choose({line, "", follows_token_}, Site::Kind::letter, range, known)];
      if (!request_.forwards) text_ += letter;
      decided_ = at_ + 1;
    }
    return static_cast<unsigned char>(text_[at_]);
  }

  void advance(int letters) {
    at_ = std::clamp<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(at_) + letters, 0, std::ssize(text_));
    follows_token_ = false;
  }

  void expect(char letter, int line) {
    if (!request_.forwards && !has_ended_ && at_ == text_.size()) text_ += letter;
    if (letter == '\n' && text_[at_] == '\r') ++at_;
    if (at_ == text_.size() || text_[at_] != letter) reject(line);
    if (letter == '\n') chooser_->end_line();
    advance(1);
  }

  void expect_end(int line) {
    if (at_ < text_.size() || promised_ == at_) reject(line);
    has_ended_ = was_read_whole_ = true;
  }

  void skip(const char* blanks) {
    reply_.looked_ahead = 1;
    if (request_.forwards) at_ = std::min(text_.find_first_not_of(blanks, at_), text_.size());
  }

  bool at_end(int line) {
    if (has_ended_ || promised_ == at_ || decided_ > at_) return has_ended_;
    has_ended_ = !goes_on({line, "rounds"}, at_ < text_.size());
    if (!has_ended_) promised_ = at_;
    return has_ended_;
  }

  bool ends_line(int line) {
    if (has_ended_) return false;
    reply_.looked_ahead = 1;
    const bool more = text_[at_] != '\n' && text_[at_] != '\r';
    if (decided_ > at_ ? more : goes_on({line, "items"}, more)) return false;
    expect('\n', line);
    return true;
  }

  void passed(int line) {
    ++reply_.checks;
    check_lines_[line % check_lines_.size()] = true;
  }

  [[noreturn]] void reject(int line, Reply::Ending ending = Reply::Ending::rejected) {
    reply_.line = line;
    answer(ending);
    _exit(0);
  }

  void finish() { answer(was_read_whole_ ? Reply::Ending::accepted : Reply::Ending::unfinished); }

 private:
  void keep_short(const ReadSite& place) {
    blocks_allowed += kBlocksPerStep;
    if (chooser_->steps() >= request_.most_steps || text_.size() > kLongestText)
      reject(place.line, Reply::Ending::too_long);
  }

  std::int64_t choose(const ReadSite& place, Site::Kind kind, Range range, Known known) {
    keep_short(place);
    if (range.lower > range.upper || (known && (*known < range.lower || *known > range.upper)))
      reject(place.line);
    return chooser_->choose(place, kind, range, known);
  }

  bool goes_on(const ReadSite& place, bool does_forwards) {
    keep_short(place);
    return chooser_->goes_on(place, request_.forwards ? std::optional(does_forwards) : std::nullopt);
  }

  // Returns whether there is a text to read. Backwards, a letter that was only looked at gives way.
  bool start(const ReadSite& place) {
    if (has_ended_) reject(place.line);
    if (!request_.forwards) text_.resize(at_);
    decided_ = 0;
    return request_.forwards;
  }

  // Two tokens in a row mean that the validator lets blanks pass.
  bool start_token(const ReadSite& place) {
    const bool reads = start(place);
    if (reads) at_ = std::min(text_.find_first_not_of(kBlanks, at_), text_.size());
    if (!reads && follows_token_) expect(' ', place.line);
    return reads;
  }

  std::string_view take_until(const char* ends) {
    const std::size_t from = at_;
    at_ = std::min(text_.find_first_of(ends, at_), text_.size());
    return std::string_view(text_).substr(from, at_ - from);
  }

  std::int64_t number_in(std::string_view token, const ReadSite& place) {
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(token.data(), token.data() + token.size(), value);
    if (error != std::errc() || end != token.data() + token.size()) reject(place.line);
    return value;
  }

  void print_token(std::string_view token) {
    follows_token_ = true;
    if (request_.forwards) return;
    text_ += token;
    at_ = text_.size();
  }

  void spell(ReadSite place, const Pattern& pattern, std::optional<std::string_view> known) {
    const auto pick = [&](Site::Kind kind, Range range, const auto& read) {
      return choose(place, kind, range, known ? Known(read()) : std::nullopt);
    };
    const auto run = [&] { return pattern.run_in(*known); };
    // An optional sign is no length.
    const std::int64_t length = pattern.fewest == pattern.most || pattern.letters.empty()
                                    ? pattern.fewest
                                    : pick(pattern.most == 1 ? Site::Kind::choice : Site::Kind::length,
                                           {pattern.fewest, pattern.most}, run);
    for (std::int64_t i = 0; i < length; ++i) {
      const auto letter = [&] { return pattern.letters.find((*known)[i]); };
      const Range letters{0, std::ssize(pattern.letters) - 1};
      words_ += pattern.letters[letters.upper == 0 ? 0 : pick(Site::Kind::letter, letters, letter)];
    }
    if (pattern.next.empty()) return;
    if (known) known->remove_prefix(length);
    const Range branches{0, std::ssize(pattern.next) - 1};
    const std::int64_t branch =
        branches.upper == 0 ? 0
                            : pick(Site::Kind::choice, branches, [&] { return *pattern.branch_for(*known); });
    place.part = place.part * 31 + branch + 1;
    spell(place, pattern.next[branch], known);
  }

  void answer(Reply::Ending ending) {
    if (ending != Reply::Ending::accepted || request_.forwards) text_.clear();
    blocks_allowed = UINT64_MAX;
    reply_.blocks = blocks_run;
    reply_.ending = ending;
    reply_.text = text_.size();
    reply_.check_lines = check_lines_.count();
    chooser_->report(text_, reply_);
    put<Reply>(text_, {&reply_, 1});
    std::fflush(stdout);  // whatever the validator has printed comes first
    for (std::string_view rest = text_; !rest.empty();) {
      const ssize_t count = write(1, rest.data(), rest.size());
      if (count <= 0) _exit(1);
      rest.remove_prefix(count);
    }
  }

  Request request_;
  Reply reply_;
  std::optional<Chooser> chooser_;
  std::string text_;
  std::size_t at_ = 0;
  std::size_t decided_ = 0;          // the letters before this have been drawn
  std::size_t promised_ = SIZE_MAX;  // where the validator was told that more follows
  bool follows_token_ = false;
  bool has_ended_ = false;
  bool was_read_whole_ = false;
  std::string words_;
  std::map<std::string, Pattern> patterns_[2];
  std::bitset<4096> check_lines_;
};

// Never destroyed: it answers while the program exits.
Input& input() {
  static Input* const the_input = [] {
    std::atexit([] { input().finish(); });
    std::set_terminate([] { input().reject(0); });
    return new Input;
  }();
  return *the_input;
}

}  // namespace
}  // namespace stress::backwards

using stress::backwards::input;

extern "C" {

long long __stress_read_integer(long long lower, long long upper, int line, const char* name) {
  return input().integer({line, name}, {lower, upper});
}

double __stress_read_real(double lower, double upper, int fewest_decimals, int most_decimals, int line,
                          const char* name) {
  return input().real({line, name}, lower, upper, {fewest_decimals, most_decimals});
}

const char* __stress_read_text(const char* pattern, bool is_token, int line, const char* name) {
  return input().words({line, name}, pattern, is_token);
}

bool __stress_matches(const char* pattern, const char* text) {
  return input().pattern_for(pattern, false).matches(text);
}

int __stress_peek(int line) { return input().peek(line); }
void __stress_advance(int letters) { input().advance(letters); }
void __stress_expect(char letter, int line) { input().expect(letter, line); }
void __stress_expect_end(int line) { input().expect_end(line); }
void __stress_skip(const char* blanks) { input().skip(blanks); }
bool __stress_at_end(int line) { return input().at_end(line); }
bool __stress_ends_line(int line) { return input().ends_line(line); }
void __stress_passed(int line) { input().passed(line); }
void __stress_reject(int line) { input().reject(line); }

// The compiler calls this in each block of the validator.
void __sanitizer_cov_trace_pc() {
  using namespace stress::backwards;
  if (++blocks_run <= blocks_allowed) return;
  blocks_allowed = UINT64_MAX;
  input().reject(0, Reply::Ending::too_slow);
}

// The linker sends a failed `assert` here.
void __wrap___assert_fail(const char* /*test*/, const char* /*file*/, unsigned line,
                          const char* /*function*/) {
  input().reject(static_cast<int>(line));
}

}  // extern "C"
