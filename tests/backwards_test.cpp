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

}  // namespace
}  // namespace stress::test
