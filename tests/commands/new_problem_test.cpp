#include "sandbox.hpp"

namespace stress::test {
namespace {

class Init : public Sandbox, public testing::WithParamInterface<const char*> {};

TEST_P(Init, ScaffoldsAProblemThatPassesAtOnce) {
  ASSERT_EQ(stress({"init", "fresh", "--lang", GetParam()}).status, 0);
  const Reply reply = run({"fresh", "--iters", "30"});
  EXPECT_TRUE(passed(reply));
  EXPECT_EQ(reply.at("/warnings"), "[]");
}

INSTANTIATE_TEST_SUITE_P(Languages, Init, testing::Values("cpp", "c", "py", "java"));

using InitRefusal = Sandbox;

TEST_F(InitRefusal, ReplacesNothingAndStaysInside) {
  make_workspace("sums");
  EXPECT_TRUE(refused(stress({"init", "sums"}), {"exists already"}));
  EXPECT_EQ(read("solutions/sums.c"), summing());
  EXPECT_TRUE(refused(stress({"init", "../out"}), {"cannot name a problem"}));
  EXPECT_TRUE(refused(stress({"init", "x", "--lang", "cobol"}), {"no language"}));
}

using OwnTemplates = Sandbox;

TEST_F(OwnTemplates, StartAProblemWhoseHelpersWaitForAnEdit) {
  const std::string mine = "int main(void) { return 0; }\n";
  write("../config/stress/templates/template.c", mine);
  write("../config/stress/templates/gen.py", "print(1, 5)\n");
  ASSERT_EQ(stress({"init", "fresh"}).status, 0);
  EXPECT_EQ(read("solutions/fresh.c"), mine);
  EXPECT_THAT(read("brute/fresh.c"), HasSubstr(mine));
  EXPECT_TRUE(refused(stress({"run", "fresh"}), {"generators/fresh.py is still the placeholder"}));
  write("generators/fresh.py", read("generators/fresh.py") + "# done\n");
  EXPECT_THAT(run({"fresh", "--iters", "3"}).at("/warnings"),
              HasSubstr("brute/fresh.c is still the placeholder"));
  ASSERT_EQ(stress({"init", "other", "--lang", "py"}).status, 0);
  EXPECT_THAT(read("solutions/other.py"), HasSubstr("sum"));
}

class Listen : public Sandbox {
 protected:
  // Starts `stress listen` on a free port, sends it a request for each line of Python, and stops it.
  std::string statuses_of(const std::string& posts) {
    write("client.py", R"(import http.client, json, signal, subprocess, sys
server = subprocess.Popen([sys.argv[1], "listen", "--port", "0", "--lang", "c"], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
port = int(server.stderr.readline().split(":")[1].split(";")[0])
def post(body, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
    connection.request("POST", "/", body if isinstance(body, str) else json.dumps(body), {k.replace("_", "-"): v for k, v in headers.items()})
    print(connection.getresponse().status, end=" ")
import atexit; atexit.register(lambda: (server.send_signal(signal.SIGINT), print(server.wait(), end="")))
)" + posts);
    return shell("python3 client.py '" + binary().string() + "'").out;
  }
};

TEST_F(Listen, ScaffoldsAProblemWithItsSamplesAndLimits) {
  EXPECT_EQ(
      statuses_of(
          R"(problem = {"name": "A. Sum Up", "url": "u/1", "timeLimit": 1500, "memoryLimit": 64, "tests": [{"input": "2\n3 4\n", "output": "7\n"}]}
post(problem, Origin="chrome-extension://abc")
post(problem)
post({**problem, "url": "u/2"})
)"),
      "200 400 200 130");
  EXPECT_EQ(read("problems/a_sum_up/cases/sample1.out"), "7\n");
  EXPECT_THAT(read("problems/a_sum_up/problem.toml"), testing::AllOf(HasSubstr("1.5s"), HasSubstr("64M")));

  // The placeholder reference and statement take part only once they are edited.
  const auto edit = [&](const char* file) { write(file, read(file) + "\n"); };
  write("problems/a_sum_up/cases/sample1.out", "12\n");
  write("solutions/a_sum_up.c", summing("sum = 12;"));
  const Reply samples_only = run({"a_sum_up", "--iters", "10"});
  EXPECT_TRUE(passed(samples_only));
  EXPECT_EQ(samples_only.at("/cases"), "1");
  EXPECT_THAT(samples_only.at("/warnings"), HasSubstr("statement.md"));
  write("problems/a_sum_up/statement.md", "n; a[n]; 1 <= n, a <= 9");
  EXPECT_EQ(run({"a_sum_up", "--iters", "10"}).at("/cases"), "11");
  edit("brute/a_sum_up.c");
  EXPECT_TRUE(blamed(run({"a_sum_up"}), "brute"));
}

TEST_F(Listen, RefusesPagesAndBadBodiesAndKeepsNamesInside) {
  EXPECT_EQ(statuses_of(R"(post({"name": "page"}, Origin="https://page.example")
post({"name": "page"}, Origin="null")
post({"name": "page"}, Host="page.example")
post("", Content_Length="99000000")
post("[" * 100000)
post({"name": "file", "input": {"type": "file", "fileName": "../x"}})
post({"name": "../../up"})
)"),
            "403 403 403 413 400 400 200 130");
  EXPECT_EQ(shell("ls problems").out, "up\n");
}

}  // namespace
}  // namespace stress::test
