#include <set>

#include "sandbox.hpp"

namespace stress::test {
namespace {

// testlib's reading interface, forwards and strict. Its patterns are POSIX's, which agree with testlib's on
// those below.
constexpr const char* kHeader = R"cpp(#ifndef _TESTLIB_H_
#define _TESTLIB_H_
#include <regex.h>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>
                                      inline void ensure(bool holds) {
                                        if (!holds) exit(3);
                                      }
                                      inline void ensuref(bool holds, const char*, ...) { ensure(holds); }
                                      inline void registerValidation(int, char**) {}
                                      struct InStream {
                                        int peek() { return ungetc(getchar(), stdin); }
                                        std::string readToken(std::string pattern, const char* = "") {
                                          std::string token;
                                          while (peek() > ' ') token += getchar();
                                          regex_t form;
                                          regcomp(&form, ("^(" + pattern + ")$").c_str(), REG_EXTENDED);
                                          ensure(regexec(&form, token.c_str(), 0, nullptr, 0) == 0);
                                          regfree(&form);
                                          return token;
                                        }
                                        int readInt(int lower, int upper, const char* = "") {
                                          const long long value = atoll(readToken("0|-?[1-9][0-9]*").c_str());
                                          ensure(lower <= value && value <= upper);
                                          return value;
                                        }
                                        std::vector<int> readInts(int size, int lower, int upper, const char* = "") {
                                          std::vector<int> values;
                                          for (int i = 0; i < size; ++i) {
                                            if (i > 0) readSpace();
                                            values.push_back(readInt(lower, upper));
                                          }
                                          return values;
                                        }
                                        double readStrictDouble(double lower, double upper, int fewest, int most, const char* = "") {
                                          const std::string decimals = std::to_string(fewest) + "," + std::to_string(most);
                                          const double value = atof(readToken("-?(0|[1-9][0-9]*)[.][0-9]{" + decimals + "}").c_str());
                                          ensure(lower <= value && value <= upper);
                                          return value;
                                        }
                                        void readSpace() { ensure(getchar() == ' '); }
                                        void readEoln() { ensure(getchar() == '\n'); }
                                        bool eof() { return peek() == EOF; }
                                        void readEof() { ensure(eof()); }
                                      } inf;
#endif
)cpp";

class Backwards : public Sandbox {
 protected:
  Backwards() {
    remove("gen.c");
    write("testlib.h", kHeader);
  }

  void validator(const std::string& body) const {
    write("valid.cpp",
          "#include \"testlib.h\"\nint main(int argc, char** argv) {\nregisterValidation(argc, argv);\n" +
              body + "\ninf.readEof();\n}\n");
  }

  Reply check(Words flags = {}) {
    flags.emplace_back("--validator=valid.cpp");
    return run(flags);
  }

  // A program that reads all of its input into `text`, and aborts if `fails` holds.
  static std::string aborting_if(const std::string& fails) {
    return "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\nchar text[1 << 16];\n"
           "int main() { fread(text, 1, sizeof text - 1, stdin); if (" +
           fails + ") abort(); puts(\"0\"); }\n";
  }
};

TEST_F(Backwards, APermutationIsDrawnShrunkParsedAndEnumerated) {
  validator(R"(int n = inf.readInt(1, 5, "n"); inf.readEoln();
               int seen = 0;
               for (int p : inf.readInts(n, 1, n, "p")) seen |= 1 << p;
               inf.readEoln();
               ensuref(seen == (2 << n) - 2, "no permutation of %d", n);)");
  const Reply all = check({"--exhaustive"});
  EXPECT_TRUE(passed(all));
  EXPECT_EQ(all.at("/cases"), "153");  // 1! + ... + 5!
  EXPECT_EQ(all.at("/inputs/source"), "validator");

  program("sol.c", summing("sum += n >= 3;"));
  const Reply reply = check();
  ASSERT_TRUE(failed_with(reply, "wrong_answer"));
  EXPECT_EQ(read(reply.at("/failure/input")), "3\n1 2 3\n");
  EXPECT_EQ(reply.at("/failure/validated"), "true");

  write("large.in", "5\n5 3 1 2 4\n");
  const Reply shrunk = stress({"shrink", "--json", "--input=large.in", "--validator=valid.cpp"});
  EXPECT_EQ(read(shrunk.at("/failure/input")), "3\n1 2 3\n");
}

TEST_F(Backwards, TreesAreRepairedAtLengthsThatChanceNeverReaches) {
  validator(R"(int n = inf.readInt(30, 60, "n"); inf.readEoln();
               std::vector<int> up(n + 1);
               for (int i = 1; i < n; ++i) {
                 int u = inf.readInt(1, n, "u"); inf.readSpace();
                 int v = inf.readInt(1, n, "v"); inf.readEoln();
                 while (up[u]) u = up[u];
                 while (up[v]) v = up[v];
                 ensure(u != v);
                 up[u] = v;
               })");
  std::set<std::string> trees;
  for (int seed = 1; seed <= 5; ++seed) {
    const Reply reply = stress({"gen", "--validator=valid.cpp", "--seed=" + std::to_string(seed)});
    ASSERT_EQ(reply.status, 0) << reply;
    trees.insert(reply.out);
  }
  EXPECT_EQ(trees.size(), 5);
}

TEST_F(Backwards, PatternsRealsAndLinesUntilTheEnd) {
  validator(R"cpp(int lines = 0;
                  do {
                    ensure(++lines <= 50);
                    inf.readToken("add|pop(front|back)");
                    inf.readSpace();
                    inf.readToken("[a-c]{1,9}[0-9]?", "s");
                    inf.readSpace();
                    inf.readStrictDouble(-2.5, 2.5, 1, 3, "x");
                    inf.readEoln();
                  } while (!inf.eof());)cpp");
  program("brute.c", aborting_if("0"));
  program("sol.c", aborting_if("0"));
  EXPECT_TRUE(passed(check()));
  program("sol.c", aborting_if(R"(strstr(text, "\npopback") && strchr(text, '-'))"));
  const Reply reply = check();
  ASSERT_TRUE(failed_with(reply, "runtime_error"));
  EXPECT_THAT(read(reply.at("/failure/input")),
              testing::MatchesRegex("add a -?0.[01]\npopback a -?0.[01]\n"));
}

TEST_F(Backwards, ASampleLeadsPastACheckThatNoDrawPasses) {
  validator(R"(ensure(inf.readInt(1, 1000000000, "key") == 735190264); inf.readEoln();
               inf.readInt(1, 100, "x"); inf.readEoln();)");
  program("brute.c", aborting_if("0"));
  program("sol.c", aborting_if(R"(strstr(text, "\n1\n"))"));
  EXPECT_TRUE(refused(stress({"run", "--validator=valid.cpp"}), {"line 4 of valid.cpp", "add a sample"}));
  write("cases/1.in", "735190264\n50\n");
  EXPECT_EQ(read(check().at("/failure/input")), "735190264\n1\n");
}

TEST_F(Backwards, TheRecordsOfASampleAreShuffled) {
  validator(R"(long long seen = 0;
               for (int i = 0; i < 6; ++i) {
                 const int key = inf.readInt(1, 1000000000, "key"); inf.readSpace();
                 ensure(inf.readInt(1, 1000000000, "copy") == key); inf.readEoln();
                 ensure(key % 123456789 == 0 && (seen >> key / 123456789 & 1) == 0);
                 seen |= 1 << key / 123456789;
               })");
  std::string sample;
  for (int i = 1; i <= 6; ++i)
    sample += std::to_string(i * 123456789) + " " + std::to_string(i * 123456789) + "\n";
  write("cases/1.in", sample);
  program("brute.c", aborting_if("0"));
  program("sol.c", aborting_if(R"(strstr(text, "740740734") == text)"));
  EXPECT_TRUE(failed_with(check({"--no-shrink"}), "runtime_error"));
}

constexpr const char* kShortList = R"(int n = inf.readInt(1, 9, "n"); inf.readEoln();
                                 inf.readInts(n, 1, 1000, "a"); inf.readEoln();)";

TEST_F(Backwards, FullSizeInputsAreRunAndExtentsReported) {
  validator(R"(int n = inf.readInt(1, 5000, "n"); inf.readEoln();
               inf.readInts(n, 1, 1000, "a"); inf.readEoln();)");
  program("brute.c", summing("for (volatile int spin = n > 7; spin;) {}"));
  const Reply reply = stress({"run", "--iters=300", "--time-limit=250ms", "--validator=valid.cpp"});
  EXPECT_EQ(reply.status, 0) << reply;
  EXPECT_THAT(reply.out, testing::ContainsRegex("compared up to n = [1-7]; run alone up to n = 5000"));

  program("sol.c", summing("if (n == 5000) abort();"));
  const Reply crash = check({"--no-shrink", "--time-limit=250ms"});
  ASSERT_TRUE(failed_with(crash, "runtime_error"));
  EXPECT_THAT(read(crash.at("/failure/input")), testing::StartsWith("5000\n"));
  EXPECT_EQ(crash.at("/failure/validated"), "true");
}

TEST_F(Backwards, WhatOnlyTheRealHeaderRejectsIsDropped) {
  write("testlib.h", "#ifndef _TESTLIB_H_\n#define REAL\n#endif\n" + std::string(kHeader));
  validator(kShortList + std::string("\n#ifdef REAL\nensure(n != 2);\n#endif"));
  program("sol.c", summing("sum += n == 2;"));
  const Reply reply = check();
  EXPECT_TRUE(passed(reply));
  EXPECT_THAT(reply.at("/warnings"), HasSubstr("accepted when run backwards"));
}

TEST_F(Backwards, ACheckThatNeverEndsIsCutShort) {
  validator(kShortList + std::string("for (volatile int spin = 1; spin;) {}"));
  EXPECT_TRUE(refused(stress({"run", "--validator=valid.cpp", "--brute-time-limit=10m"}), {"take too long"}));
}

// Only the stand-in is built for `gen`, so the tests' header needs no `format`.
TEST_F(Backwards, NamesMayBeFormatted) {
  validator(R"(inf.readInt(4, 4, format("a_%d", 1)); inf.readSpace();
               inf.readToken(format(std::string("x{%d}"), 3)); inf.readEoln();)");
  EXPECT_EQ(stress({"gen", "--validator=valid.cpp", "--seed=1"}).out, "4 xxx\n");
}

TEST_F(Backwards, TheStandInHasTestlibsHelpersUnderEitherCompiler) {
  validator(R"(inf.quitif(validator.testset() != "tests" || validator.group() != "", _fail, "set");
               const std::string token = inf.readToken("0[0-9]|1[2]");
               ensure(stringToLongLong(inf, token) >= 0 && stringToDouble(inf, "1.5e1") == 15);
               ensure(stringToStrictDouble(inf, "-0.25", 1, 2) == -0.25); inf.readSpace();
               inf.readToken(join(std::vector<int>{3, 4}, "x")); inf.readSpace();
               inf.readLong(0, 0); inf.readEoln();
               if (token.empty()) inf.readDouble(0, 1000);)");
  for (const std::string compiler : {"g++", "clang++"}) {
    if (lacks(compiler)) continue;
    const Reply reply = stress({"gen", "--validator=valid.cpp", "--seed=1", "--cxx", compiler});
    EXPECT_EQ(reply.out, "12 3x4 0\n") << reply;
  }
}

TEST_F(Backwards, TestlibIsKnownUnderAnotherName) {
  write("testlib_2.h", kHeader);
  write("valid.cpp",
        "#include \"testlib_2.h\"\nint main() {" + std::string(kShortList) + "inf.readEof(); }\n");
  EXPECT_EQ(check().at("/inputs/source"), "validator");
}

TEST_F(Backwards, AMissingReadEofIsNamed) {
  validator(kShortList + std::string("return 0;"));
  EXPECT_TRUE(refused(stress({"gen", "--validator=valid.cpp", "--seed=1"}), {"without `inf.readEof()`"}));
}

TEST_F(Backwards, AValidatorWithoutTestlibSaysSo) {
  write("valid.c", "int main() {}\n");
  EXPECT_TRUE(
      refused(stress({"run", "--validator=valid.c"}), {"valid.c cannot be run backwards", "testlib"}));
}

}  // namespace
}  // namespace stress::test
