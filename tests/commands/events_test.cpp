#include <nlohmann/json.hpp>
#include <sstream>

#include "sandbox.hpp"

namespace stress::test {
namespace {

class Events : public Sandbox {
 protected:
  // Keeps the last event of each kind, and returns the kinds in the order of their first coming.
  Words hear(const Reply& reply) {
    Words kinds;
    heard_.clear();
    std::istringstream lines(reply.out);
    std::string kind;
    for (std::string line; std::getline(lines, line);) {
      const auto event = nlohmann::json::parse(line);
      EXPECT_EQ(event.at("format"), 1);
      kind = event.at("event");
      if (!heard_.contains(kind)) kinds.push_back(kind);
      heard_[kind] = line;
    }
    EXPECT_EQ(kind, "result") << reply;
    return kinds;
  }

  [[nodiscard]] std::string told(const std::string& kind, const std::string& pointer) const {
    return Reply{.out = heard_.at(kind)}.at(pointer);
  }

 private:
  std::map<std::string, std::string> heard_;
};

TEST_F(Events, TellOfASearchAndEndWithItsResult) {
  remove("gen.c");
  write("statement.txt", "n; a[n]; 1 <= n <= 8; 1 <= a <= 9\nThe numbers are lucky.\n");
  program("sol.c", summing("if (n == 3) sum += 10;"));
  const Reply reply = stress({"run", "--events", "--seed", "1", "--iters", "200", "--require", "True"});
  EXPECT_EQ(reply.status, 1) << reply;
  EXPECT_THAT(hear(reply), testing::IsSupersetOf({"files", "statement", "failure", "result"}));
  EXPECT_EQ(told("files", "/files/1/file"), "brute.c");
  EXPECT_EQ(told("files", "/missing"), "[]");
  EXPECT_EQ(told("statement", "/unread/0"), "The numbers are lucky.");
  EXPECT_EQ(told("failure", "/verdict"), "wrong_answer");
  EXPECT_EQ(told("result", "/failure/input"), told("failure", "/failure/input"));
  EXPECT_EQ(told("result", "/failure/difference/actual"), R"({"length":2,"line":1,"offset":0})");
}

TEST_F(Events, NameWhatIsMissingBeforeTheError) {
  remove("gen.c");
  remove("brute.c");
  const Reply reply = stress({"run", "--events"});
  EXPECT_EQ(reply.status, 2);
  EXPECT_EQ(hear(reply), (Words{"files", "result"}));
  EXPECT_EQ(told("files", "/missing"), R"(["statement","reference"])");
  EXPECT_EQ(hear(stress({"run", "--events", "--no-such-flag"})), Words{"result"});
  EXPECT_EQ(told("result", "/verdict"), "error");
}

TEST_F(Events, NameASavedPageThatIsCalledAfterTheSolution) {
  remove("gen.c");
  for (const char* name : {"A.py", "B.py", "B_brute.py"}) write(name, "print(input())\n");
  write("B_statement.html", "<h2>Input</h2><p>The only line contains an integer n (1 &le; n &le; 9).</p>");
  hear(stress({"run", "B.py", "--events", "--iters", "1"}));
  EXPECT_EQ(told("files", "/files/2/file"), "B_statement.html");
  EXPECT_EQ(told("files", "/shared_folder"), "true");
}

TEST_F(Events, GiveWarningsAndThePlaceOfACompileError) {
  remove("brute.c");
  program("sol.c", "int main(void) {\n  return nothing;\n}\n");
  hear(stress({"run", "--events"}));
  EXPECT_THAT(told("result", "/warnings/0"), HasSubstr("no reference"));
  EXPECT_EQ(told("result", "/failure/places/0/line"), "2");
  EXPECT_EQ(told("result", "/failure/places/0/column"), "10");
}

TEST_F(Events, EndWhenNobodyReadsThem) {
  const Reply reply =
      launch({"/bin/sh", "-c", "{ \"$0\" watch --events; echo $? >status; } | head -n 1", binary()}).wait();
  EXPECT_THAT(reply.out, HasSubstr(R"("event":"files")"));
  EXPECT_EQ(read("status"), "130\n");
}

}  // namespace
}  // namespace stress::test
