#include "edit/edits.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "edit/switch.hpp"
#include "runtime/dice.hpp"

namespace stress::edit {
namespace {

using enum Dialect;

Words edited_texts(const std::string& text, Dialect dialect, const Clues& clues) {
  const Source source(text, dialect);
  const Outline outline(source);
  Words texts;
  for (const Edit& edit : edits_of(outline, clues, std::vector(outline.statements.size(), true)))
    texts.push_back(with_hunks(text, source.hunks_of(edit.changes)));
  return texts;
}

struct Mistake {
  Dialect dialect;
  const char* around;  // the program, with @ for the mistake
  const char* wrong;
  const char* right;
};

constexpr const char* kInPython =
    "n, k = map(int, input().split())\na = [0] * n\nMOD = 7\ns = 0\n@\nprint(s)\n";
constexpr const char* kInCpp =
    "#define rep(i, n) for (int i = 0; i < (n); ++i)\nusing ll = long long;\n"
    "int main() {\n  int n, k;\n  vector<ll> a(n);\n  ll s = 0;\n  @\n}\n";
constexpr const char* kInC = "int main() {\n  @\n}\n";
constexpr const char* kInJava =
    "class A {\n  static void f(int n, int[] a, String s, String t) {\n    @\n  }\n}\n";

constexpr Mistake kMistakes[] = {
    {python, kInPython, "if n < k: s = 1", "if n <= k: s = 1"},
    {python, kInPython, "for i in range(n): s += i", "for i in range(1, n + 1): s += i"},
    {python, kInPython, "s = a[n] // k", "s = a[n - 1] // k"},
    {python, kInPython, "s = n // k", "s = (n + k - 1) // k"},
    {python, kInPython, "s = n + k", "s = (n + k) % MOD"},
    {python, kInPython, "s = min(n, k)", "s = max(n, k)"},
    {python, kInPython, "s = n * n + k", "s = n * (n + k)"},
    {python, kInPython, "if n > 1 and k > 1: s = 1", "if k > 1: s = 1"},
    {python, kInPython, "if n > 1: s = 1", "if n > 1 and k != 0: s = 1"},
    {python, kInPython, "print('Yse')", "print('Yes')"},
    {python, kInPython, "s = [x for x in a if x > k]", "s = [x for x in a if x >= k]"},
    {python, kInPython, "for x in a:\n    k += x\n    s += k", "for x in a:\n    k += x\ns += k"},
    {python, kInPython, "for x in a:\n    s += x", "for x in a:\n    s = 0\n    s += x"},
    {python, kInPython, "if n < 2: s = 1\nif k < 2: s = 2", "if n <= 2: s = 1\nif k <= 2: s = 2"},
    {cpp, kInCpp, "rep(i, n) s += a[i];", "rep(i, n - 1) s += a[i];"},
    {cpp, kInCpp, "rep(i, n) s += a[k];", "rep(i, n) s += a[i];"},
    {cpp, kInCpp, "s = n * k;", "s = (long long) n * k;"},
    {cpp, kInCpp, "s = accumulate(a.begin(), a.end(), 0);", "s = accumulate(a.begin(), a.end(), 0LL);"},
    {cpp, kInCpp, "cout << n << endl;", "cout << n + 1 << endl;"},
    {cpp, kInCpp, "while (n--) { s += k; }", "while (n--) { a.clear(); s += k; }"},
    {cpp, kInCpp, "sort(a.begin(), a.end(), [](ll x, ll y) { return x < y; });",
     "sort(a.begin(), a.end(), [](ll x, ll y) { return x > y; });"},
    {cpp, kInCpp, "if (n) s = 1; else if (k) s = 2;", "if (n) s = 1; if (k) s = 2;"},
    {c, kInC, R"(int n; scanf("%d", &n); printf("%d %d", 1, n * n);)",
     R"(long long n; scanf("%lld", &n); printf("%d %lld", 1, n * n);)"},
    {cpp, kInCpp, "int low, x; cin >> x; low = min(low, x);",
     "int low = 2e9, x; cin >> x; low = min(low, x);"},
    {c, kInC, "long long product; product *= 2;", "long long product = 1; product *= 2;"},
    {c, kInC, "int seen[26]; seen[3]++;", "int seen[26] = {0}; seen[3]++;"},
    {c, kInC, "char s[100]; gets(s);", "char s[105]; gets(s);"},
    {java, kInJava, "if (s == t) n = 1;", "if (s.equals(t)) n = 1;"},
    {java, kInJava, "int sum = 0; sum += a[n];", "long sum = 0; sum += a[n];"},
    {java, kInJava, "for (int x : a) n = x;", "for (int x : a) n = Math.max(n, x);"},
};

TEST(Edits, MendCommonMistakes) {
  const Clues clues{.expected = {"Yes"}, .line = 2, .has_large_numbers = true};
  for (const auto& [dialect, around, wrong, right] : kMistakes) {
    EXPECT_TRUE(
        has(edited_texts(replace_all(around, "@", wrong), dialect, clues), replace_all(around, "@", right)))
        << right;
  }
}

TEST(Edits, ComeCheapestFirst) {
  const Words texts = edited_texts("n = 5\nwhile n > 3: print(n)\n", python, {});
  EXPECT_EQ(texts.front(), "n = 5\nwhile n >= 3: print(n)\n");
}

TEST(Edits, LeaveCommentsMacrosAndWhatDidNotRun) {
  const Source source(
      "#define N(a) a < 1\nint f(int x) { return x < 1; }\nint main() { /* 1 < 2 */ return 1 < 2; }", cpp);
  const Outline outline(source);
  std::vector<bool> ran;
  for (std::size_t i = 0; i < outline.statements.size(); ++i) ran.push_back(outline.line_of(i) == 3);
  const std::vector<Edit> edits = edits_of(outline, {}, ran);
  EXPECT_FALSE(edits.empty());
  for (const Edit& edit : edits) EXPECT_GT(edit.changes[0].span.begin, source[source.whole()].find("*/"));
}

TEST(Edits, UseOnlyVariablesThatAreInReach) {
  for (const std::string& text :
       edited_texts("int main() {\nint a = 1;\nf(a);\nint late = 2;\ng(late);\n}", c, {}))
    EXPECT_EQ(text.find("late"), text.find("int late") + 4) << text;
}

TEST(Edits, GiveNoFirstValueToWhatIsSetBeforeItIsRead) {
  const Source source(
      "int g;\nint main() { int a, b, c, d[2]; static int s; vector<int> v;\n"
      "cin >> a; b = a; scanf(\"%d\", &c); d[0] = c; g++; s++; v[0]++; return a < b; }",
      cpp);
  const Outline outline(source);
  for (const Edit& edit : edits_of(outline, {}, std::vector(outline.statements.size(), true)))
    EXPECT_NE(edit.name, "a first value") << edit.changes[0].text;
}

TEST(Edits, RefuseWhatIsTooLongOrTooDeep) {
  EXPECT_THROW(edited_texts(std::string(100, '('), cpp, {}), TooIntricate);
  EXPECT_THROW(edited_texts(std::string(300'000, ' '), python, {}), TooIntricate);
  EXPECT_THROW(
      edited_texts("int main() {" + replace_all(std::string(300, '@'), "@", "if (1) ") + "f(); }", c, {}),
      TooIntricate);
}

// A compiler has the last word, so any text must only be survived.
TEST(Edits, OfBrokenProgramsStayInsideThem) {
  Dice dice(23);
  for (int round = 0; round < 150; ++round) {
    const Mistake& mistake = dice.pick(kMistakes);
    std::string text = replace_all(mistake.around, "@", mistake.wrong);
    for (int damage = 0; damage < 3; ++damage)
      text.replace(dice.below(text.size()), dice.below(5),
                   text.substr(dice.below(text.size()), dice.below(8)));
    SCOPED_TRACE(text);
    const Source source(text, mistake.dialect);
    const Outline outline(source);
    Switch all(outline, sites_of(outline));
    for (const Edit& edit : edits_of(outline, {.line = 2}, std::vector(outline.statements.size(), true))) {
      ASSERT_LE(edit.changes.back().span.end, text.size());
      if (edit.cost < 3 && all.can_hold(edit)) all.add(edit);
    }
    EXPECT_FALSE(all.write().empty());
  }
}

TEST(Outline, TakesATypeOfAnyDepth) {
  const Source source("#if 0\n" + std::string(200'000, '<') + " f() {}\n#endif\n", cpp);
  EXPECT_EQ(Outline(source).statements.size(), 1U);
}

TEST(Outline, TellsFastInputFromTheRest) {
  const Source source("int next() { return getchar(); }\nint main() { return getchar(); }\n", c);
  const Outline outline(source);
  EXPECT_TRUE(outline.is_in_reader(1));
  EXPECT_FALSE(outline.is_in_reader(3));
}

TEST(Switch, ProvesToJavaThatVariablesAreSetAndMethodsReturn) {
  const Source source(
      "class A { final int k; static final int N = 1;\n"
      "int f(int p) { int b, c = 1; boolean d; long[] e; Long g; return 1; }\n"
      "void h() { int once; once = 1; run(() -> once); } }",
      java);
  const Outline outline(source);
  EXPECT_EQ(Switch(outline, {}).write(),
            "class A {  int k; static final int N = 1;\n"
            "int f(int p) { if (true) { int b = 0, c = 1; boolean d = false; long[] e = null; Long g = null; "
            "return 1; } throw new java.lang.Error(); }\n"
            "void h() { int once; once = 1; run(() -> once); } }");
}

TEST(Switch, HoldsExpressionsButNoTypes) {
  const Source source("int main() {\n  int n = 1;\n  return n;\n}\n", c);
  const Outline outline(source);
  const Switch blank(outline, sites_of(outline));
  EXPECT_TRUE(blank.can_hold({.changes = {{{23, 24}, "2"}}}));
  EXPECT_FALSE(blank.can_hold({.changes = {{{15, 18}, "long"}}}));
}

TEST(Switch, StrikesOutTheVariantOnALineAtFault) {
  const Source source("int main() {\n  int n = 1;\n  return n;\n}\n", c);
  const Outline outline(source);
  Switch all(outline, sites_of(outline));
  for (const char* value : {"2", "unknown", "3"}) all.add({.changes = {{{23, 24}, value}}});
  const std::string text = all.write();
  const auto line = 1 + std::ranges::count(text.substr(0, text.find("unknown")), '\n');
  ASSERT_TRUE(all.strike({static_cast<unsigned>(line)}, false));
  EXPECT_THAT(all.write(), testing::Not(testing::HasSubstr("unknown")));
  EXPECT_FALSE(all.choice_of(1));
  EXPECT_NE(all.choice_of(0).value(), all.choice_of(2).value());
}

}  // namespace
}  // namespace stress::edit
