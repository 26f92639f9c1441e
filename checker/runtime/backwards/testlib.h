// Stands in for testlib.h in a validator that runs backwards: the part of its interface that validators use.
// It is included ahead of the source and takes the real header's guard, so that one adds nothing.
#ifndef _TESTLIB_H_
#define _TESTLIB_H_

// A validator may count on all of these.
#include <algorithm>
#include <cctype>
#include <climits>
#include <cmath>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <functional>
#include <iostream>
#include <iterator>
#include <limits>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "reads.h"

#define STRESS_LINE int line = __builtin_LINE()
#define STRESS_NAME const std::string &name = "", STRESS_LINE
#define STRESS_NAMES const std::string &name = "", int = 1, STRESS_LINE

const char LF = '\n', CR = '\r', TAB = '\t', SPACE = ' ', EOFC = -1;
enum TResult { _ok, _wa, _pe, _fail };

struct pattern {
  pattern(std::string text) : text_(text) {}
  bool matches(const std::string& text) const { return __stress_matches(text_.c_str(), text.c_str()); }
  std::string src() const { return text_; }

 private:
  std::string text_;
};

struct StressCheck {
  int line;

  template <class Condition, class... Message>
  void operator()(const Condition& holds, const Message&...) const {
    if (!holds) __stress_reject(line);
    __stress_passed(line);
  }
};

inline StressCheck stress_check(int line) { return {line}; }

template <class... Message>
[[noreturn]] void quitf(TResult result, const Message&...) {
  if (result == _ok) std::exit(0);
  __stress_reject(0);
}
[[noreturn]] inline void quit(TResult result, const std::string&) { quitf(result); }
template <class... Message>
void quitif(bool holds, TResult result, const Message&...) {
  if (holds) quitf(result);
}

struct InStream {
  bool strict = true;

  // Without bounds there is no name, for which the 0 of readDouble(0, 1000) would pass.
  int readInt(STRESS_LINE) { return readInt(INT_MIN, INT_MAX, "", line); }
  int readInt(int lower, int upper, STRESS_NAME) {
    return static_cast<int>(readLong(lower, upper, name, line));
  }
  int readInteger(STRESS_LINE) { return readInt(line); }
  int readInteger(int lower, int upper, STRESS_NAME) { return readInt(lower, upper, name, line); }
  long long readLong(STRESS_LINE) { return readLong(-LLONG_MAX, LLONG_MAX, "", line); }
  long long readLong(long long lower, long long upper, STRESS_NAME) {
    return __stress_read_integer(lower, upper, line, name.c_str());
  }
  unsigned long long readUnsignedLong(STRESS_LINE) { return readLong(0, LLONG_MAX, "", line); }
  unsigned long long readUnsignedLong(unsigned long long lower, unsigned long long upper, STRESS_NAME) {
    if (lower > LLONG_MAX) __stress_reject(line);
    return readLong(lower, std::min<unsigned long long>(upper, LLONG_MAX), name, line);
  }

  double readDouble(STRESS_LINE) { return readDouble(-1e9, 1e9, "", line); }
  double readDouble(double lower, double upper, STRESS_NAME) {
    return readStrictDouble(lower, upper, 0, 6, name, line);
  }
  double readReal(STRESS_LINE) { return readDouble(line); }
  double readReal(double lower, double upper, STRESS_NAME) { return readDouble(lower, upper, name, line); }
  double readStrictDouble(double lower, double upper, int fewest, int most, STRESS_NAME) {
    return __stress_read_real(lower, upper, fewest, most, line, name.c_str());
  }
  double readStrictReal(double lower, double upper, int fewest, int most, STRESS_NAME) {
    return readStrictDouble(lower, upper, fewest, most, name, line);
  }

#define STRESS_NUMBERS(Type, many, one, least, most)                                   \
  std::vector<Type> many(int size, Type lower, Type upper, STRESS_NAMES) {             \
    return list<Type>(size, ' ', line, [&] { return one(lower, upper, name, line); }); \
  }                                                                                    \
  std::vector<Type> many(int size, int = 1) {                                          \
    return list<Type>(size, ' ', 0, [&] { return one(least, most, #many, 0); });       \
  }
  STRESS_NUMBERS(int, readInts, readInt, INT_MIN, INT_MAX)
  STRESS_NUMBERS(int, readIntegers, readInt, INT_MIN, INT_MAX)
  STRESS_NUMBERS(long long, readLongs, readLong, -LLONG_MAX, LLONG_MAX)
  STRESS_NUMBERS(unsigned long long, readUnsignedLongs, readUnsignedLong, 0, LLONG_MAX)
  STRESS_NUMBERS(double, readDoubles, readDouble, -1e9, 1e9)
  STRESS_NUMBERS(double, readReals, readDouble, -1e9, 1e9)
#undef STRESS_NUMBERS

  std::vector<double> readStrictDoubles(int size, double lower, double upper, int fewest, int most,
                                        STRESS_NAMES) {
    return list<double>(size, ' ', line,
                        [&] { return readStrictDouble(lower, upper, fewest, most, name, line); });
  }
  std::vector<double> readStrictReals(int size, double lower, double upper, int fewest, int most,
                                      STRESS_NAMES) {
    return readStrictDoubles(size, lower, upper, fewest, most, name, 1, line);
  }

#define STRESS_TEXTS(one, is_token)                                                                  \
  std::string one(STRESS_LINE) { return one(is_token ? "[^]+" : "[^]*", "", line); }                 \
  std::string one(const pattern& form, STRESS_NAME) { return one(form.src(), name, line); }          \
  std::string one(const std::string& form, STRESS_NAME) {                                            \
    return __stress_read_text(form.c_str(), is_token, line, name.c_str());                           \
  }                                                                                                  \
  void one##To(std::string& text, STRESS_LINE) { text = one(line); }                                 \
  template <class Form>                                                                              \
  void one##To(std::string& text, const Form& form, STRESS_NAME) {                                   \
    text = one(form, name, line);                                                                    \
  }                                                                                                  \
  std::vector<std::string> one##s(int size, int = 1, STRESS_LINE) {                                  \
    return list<std::string>(size, is_token ? ' ' : 0, line, [&] { return one(line); });             \
  }                                                                                                  \
  std::vector<std::string> one##s(int size, const pattern& form, STRESS_NAMES) {                     \
    return one##s(size, form.src(), name, 1, line);                                                  \
  }                                                                                                  \
  std::vector<std::string> one##s(int size, const std::string& form, STRESS_NAMES) {                 \
    return list<std::string>(size, is_token ? ' ' : 0, line, [&] { return one(form, name, line); }); \
  }
  STRESS_TEXTS(readToken, true)
  STRESS_TEXTS(readWord, true)
  STRESS_TEXTS(readLine, false)
  STRESS_TEXTS(readString, false)
#undef STRESS_TEXTS

  // A type of its own keeps the line apart from the letter in readChar(letter).
  struct Here {
    Here(STRESS_LINE) : number(line) {}
    int number;
  };
  char curChar(STRESS_LINE) { return static_cast<char>(__stress_peek(line)); }
  char nextChar(STRESS_LINE) {
    const char letter = curChar(line);
    skipChar();
    return letter;
  }
  char readChar(Here here = Here()) { return nextChar(here.number); }
  char readChar(char letter, STRESS_LINE) { return __stress_expect(letter, line), letter; }
  void skipChar() { __stress_advance(1); }
  void unreadChar(char) { __stress_advance(-1); }
  void skipBlanks() { __stress_skip(" \t\r\n"); }
  char readSpace(STRESS_LINE) { return readChar(' ', line); }
  void readEoln(STRESS_LINE) { readChar('\n', line); }
  void nextLine(STRESS_LINE) { readLine(line); }
  void readEof(STRESS_LINE) { __stress_expect_end(line); }
  bool eof(STRESS_LINE) { return __stress_at_end(line); }
  bool seekEof(STRESS_LINE) { return skipBlanks(), eof(line); }
  bool eoln(STRESS_LINE) { return __stress_ends_line(line); }
  bool seekEoln(STRESS_LINE) { return __stress_skip(" \t"), eoln(line); }

  StressCheck stress_check(int line) { return {line}; }
  template <class... Message>
  [[noreturn]] void quitf(TResult result, const Message&...) {
    ::quitf(result);
  }
  [[noreturn]] void quit(TResult result, const std::string&) { ::quitf(result); }
  [[noreturn]] void quits(TResult result, const std::string&) { ::quitf(result); }
  template <class... Message>
  void quitif(bool holds, TResult result, const Message&...) {
    ::quitif(holds, result);
  }

 private:
  template <class Item, class Read>
  std::vector<Item> list(int size, char separator, int line, const Read& read) {
    if (size < 0) __stress_reject(line);
    std::vector<Item> items;
    for (int i = 0; i < size; ++i) {
      if (i > 0 && separator != 0) readChar(separator, line);
      items.push_back(read());
    }
    return items;
  }
};

#undef STRESS_LINE
#undef STRESS_NAME
#undef STRESS_NAMES

#define ensure(...) stress_check(__LINE__)(__VA_ARGS__)
#define ensure_ext(...) ensure(__VA_ARGS__)
#define ensuref(...) ensure(__VA_ARGS__)

static InStream inf;

// What the validator's arguments say.
static struct Validator {
  std::vector<std::string> arguments;

  std::string group() const { return after("--group", ""); }
  std::string testset() const { return after("--testset", "tests"); }
  std::string after(const std::string& flag, const std::string& otherwise) const {
    const auto found = std::find(arguments.begin(), arguments.end(), flag);
    return arguments.end() - found > 1 ? found[1] : otherwise;
  }
} validator;

inline void registerValidation() {}
inline void registerValidation(int argc, char* argv[]) { validator.arguments.assign(argv, argv + argc); }
inline void setTestCase(int) {}
inline void unsetTestCase() {}
inline void addFeature(const std::string&) {}
inline void feature(const std::string&) {}
template <class... Name>
void setName(const Name&...) {}

// Under the name `format`, it would lose every call with values to the templates below.
inline std::string stress_format(const char* form, ...) {
  va_list values, again;
  va_start(values, form);
  va_copy(again, values);
  std::vector<char> text(std::vsnprintf(nullptr, 0, form, values) + 1);
  std::vsnprintf(text.data(), text.size(), form, again);
  va_end(again);
  va_end(values);
  return text.data();
}

template <class... Values>
std::string format(const char* form, Values... values) {
  return stress_format(form, values...);
}

template <class... Values>
std::string format(const std::string& form, Values... values) {
  return stress_format(form.c_str(), values...);
}

template <class Value>
std::string vtos(const Value& value) {
  std::ostringstream text;
  text << value;
  return text.str();
}

template <class Value>
std::string toString(const Value& value) {
  return vtos(value);
}

template <class Iterator, class Separator>
std::string join(Iterator first, Iterator last, Separator separator) {
  std::ostringstream text;
  if (first != last) text << *first++;
  while (first != last) text << separator << *first++;
  return text.str();
}

template <class Iterator>
std::string join(Iterator first, Iterator last) {
  return join(first, last, ' ');
}

template <class Items, class Separator>
std::string join(const Items& items, Separator separator) {
  return join(items.begin(), items.end(), separator);
}

template <class Items>
std::string join(const Items& items) {
  return join(items.begin(), items.end(), ' ');
}

// Each of these rejects the input unless the whole text is a number, as testlib wants it written.
inline long long stringToLongLong(InStream& in, const std::string& text) {
  const long long value = std::strtoll(text.c_str(), nullptr, 10);
  in.quitif(vtos(value) != text, _pe);
  return value;
}

inline unsigned long long stringToUnsignedLongLong(InStream& in, const std::string& text) {
  const unsigned long long value = std::strtoull(text.c_str(), nullptr, 10);
  in.quitif(vtos(value) != text, _pe);
  return value;
}

inline double stringToDouble(InStream& in, const std::string& text) {
  char* end = nullptr;
  const double value = std::strtod(text.c_str(), &end);
  in.quitif(text.empty() || *end != 0 || text.find_first_not_of("0123456789.eE+-") != text.npos, _pe);
  return value;
}

inline double stringToStrictDouble(InStream& in, const std::string& text, int fewest, int most) {
  const double value = stringToDouble(in, text);
  const bool is_negative = text[0] == '-';
  const std::size_t point = std::min(text.find('.'), text.size());
  const std::size_t digits = point - is_negative;
  const int decimals = point == text.size() ? 0 : static_cast<int>(text.size() - point - 1);
  in.quitif(text.find_first_not_of("0123456789.", is_negative) != text.npos || text.back() == '.', _pe);
  in.quitif(digits == 0 || (digits > 1 && text[is_negative] == '0') || (is_negative && value == 0), _pe);
  in.quitif(decimals < fewest || decimals > most, _pe);
  return value;
}

template <class Value>
std::string toHumanReadableString(const Value& value) {
  return vtos(value);
}

inline double doubleDelta(double expected, double result) {
  return std::fabs(result - expected) / std::max(1.0, std::fabs(expected));
}

inline bool isEof(char letter) { return letter == EOFC; }
inline bool isEoln(char letter) { return letter == LF || letter == CR; }
inline bool isBlanks(char letter) { return isEoln(letter) || letter == SPACE || letter == TAB; }
inline std::string compress(const std::string& text) { return text; }
inline std::string englishEnding(int) { return "th"; }

inline std::string upperCase(std::string text) {
  for (char& letter : text) letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
  return text;
}

inline std::string lowerCase(std::string text) {
  for (char& letter : text) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return text;
}

inline bool doubleCompare(double expected, double result, double error) {
  return std::fabs(result - expected) <= (error + 1e-15) * std::max(1.0, std::fabs(expected));
}

inline std::string trim(const std::string& text) {
  const std::size_t first = text.find_first_not_of(" \t\r\n");
  return first == text.npos ? "" : text.substr(first, text.find_last_not_of(" \t\r\n") + 1 - first);
}

inline std::vector<std::string> split(const std::string& text, const std::string& separators) {
  std::vector<std::string> parts(1);
  for (const char letter : text) {
    if (separators.find(letter) == separators.npos) {
      parts.back() += letter;
    } else {
      parts.emplace_back();
    }
  }
  return parts;
}

inline std::vector<std::string> tokenize(const std::string& text, const std::string& separators) {
  std::vector<std::string> parts = split(text, separators);
  parts.erase(std::remove(parts.begin(), parts.end(), ""), parts.end());
  return parts;
}

inline std::vector<std::string> split(const std::string& text, char separator) {
  return split(text, std::string(1, separator));
}
inline std::vector<std::string> tokenize(const std::string& text, char separator) {
  return tokenize(text, std::string(1, separator));
}

#endif
