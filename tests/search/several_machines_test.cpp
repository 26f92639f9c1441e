#include "sandbox.hpp"

namespace stress::test {
namespace {

using SeveralMachines = Sandbox;

// Runs the manual's own recipe. Its hosts are folders, behind a stand-in for ssh.
TEST_F(SeveralMachines, TheRecipeBringsFailuresBack) {
  write_executable("bin/ssh", "#!/bin/sh\nexport HOME='" + path("hosts").string() + R"('/$1
shift
[ "$1" != -- ] || shift
mkdir -p "$HOME" && cd && exec sh -c "$*"
)");
  program("sol.cpp", summing("if (n == 3) sum++;"));
  program("brute.cpp", summing());
  program("gen.cpp", read("gen.c"));
  const std::string manual = read(repository() / "docs/workflow.md");
  const std::size_t start = manual.find("seq 8 | parallel");
  write("recipe.sh", "seq 2" + manual.substr(start + 5, manual.find("```", start) - start - 5));
  set_variable("PARALLEL_HOME", path("../parallel"));
  set_variable("SHELL", "/bin/sh");

  const Reply reply =
      shell("ln -s '" + binary().string() + "' bin/stress && PATH=\"$PWD/bin:$PATH\" sh recipe.sh");
  EXPECT_EQ(reply.status, 1) << reply;
  EXPECT_EQ(stress({"list", "--json"}).at("/problems/0/saved_failures"), "2") << reply;
  EXPECT_TRUE(exists("hosts/host1") && exists("hosts/host2"));
  EXPECT_EQ(shell("find hosts -name '*.cpp' -o -name .stress").out, "");
}

}  // namespace
}  // namespace stress::test
