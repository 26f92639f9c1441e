#include "sandbox.hpp"

namespace stress::test {
namespace {

using BadInput = Sandbox;

TEST_F(BadInput, UnknownNamesGetASuggestion) {
  make_workspace("sum");
  EXPECT_TRUE(refused(stress({"rnu"}), {"'rnu'", "did you mean 'run'"}));
  EXPECT_TRUE(refused(stress({"run", "sun"}), {"'sun'", "did you mean 'sum'"}));
  EXPECT_TRUE(refused(stress({"run", "sum", "--itres", "5"}), {"--itres", "did you mean '--iters'"}));
  EXPECT_TRUE(refused(stress({"run", "sum", "--solution", "absent"}), {"'absent'", "sum"}));
  EXPECT_TRUE(refused(stress({"run", "sum", "--profile", "huge"}), {"[profile.huge]"}));
}

TEST_F(BadInput, FlagsCannotBeAbbreviated) {
  EXPECT_TRUE(refused(stress({"run", "--iter", "5"}), {"no flag --iter"}));
}

TEST_F(BadInput, AMalformedValueIsQuotedWithItsFlag) {
  const std::vector<Words> flags{{"--iters", "0"},         {"--iters", "many"},      {"--jobs", "1.5"},
                                 {"--seed", "2147483648"}, {"--time-limit", "fast"}, {"--memory-limit", "1X"},
                                 {"--compare", "vaguely"}, {"--tolerance", "nan"},   {"--engine", "steam"}};
  for (const Words& flag : flags) EXPECT_TRUE(refused(stress({"run", flag[0], flag[1]}), flag));
  EXPECT_TRUE(refused(stress({"run", "--iters"}), {"--iters"}));
}

TEST_F(BadInput, IsStillOneObjectWithJson) { EXPECT_TRUE(blamed(run({"--nonsense"}), "usage")); }

TEST_F(BadInput, AFaultInTheProblemFileIsGivenItsLine) {
  write("problem.toml", "iters = 5\ntime_limt = '1s'\n");
  EXPECT_TRUE(refused(stress({"run"}), {"problem.toml:2", "did you mean 'time_limit'"}));
  write("problem.toml", "iters = 5\ntime_limit = 1s\n");
  EXPECT_TRUE(refused(stress({"run"}), {"problem.toml:2", "not valid TOML"}));
  write("problem.toml", "iters = 5\ntime_limit = 'soon'\n");
  EXPECT_TRUE(refused(stress({"run"}), {"problem.toml:2", "'soon'"}));
}

TEST_F(BadInput, AMissingFileIsNamed) {
  for (const char* flag : {"--solution", "--brute", "--gen", "--validator"}) {
    EXPECT_TRUE(refused(stress({"run", flag, "absent.c"}), {flag, "absent.c"}));
  }
  remove("gen.c");
  EXPECT_TRUE(refused(stress({"run"}), {"no generator", "--gen"}));
}

TEST_F(BadInput, TwoLikelySolutionsAreNotGuessedBetween) {
  write("main.c", summing());
  EXPECT_TRUE(refused(stress({"run"}), {"main.c", "sol.c", "--solution"}));
}

TEST_F(BadInput, AMissingCompilerIsNamed) {
  program("sol.cpp", summing());
  EXPECT_TRUE(refused(stress({"run", "--cxx", "absent++"}), {"absent++", "install"}));
}

// A file stands where the folder should be, since permissions do not stop root.
TEST_F(BadInput, AnUnwritableCacheNamesTheRemedy) {
  set_variable("XDG_CACHE_HOME", path("sol.c"));
  EXPECT_TRUE(refused(stress({"run"}), {"XDG_CACHE_HOME"}));
}

TEST_F(BadInput, AFailureThatCannotBeSavedIsStillShown) {
  write(".stress", "");
  program("sol.c", summing("sum = 987654;"));
  const Reply reply = stress({"run"});
  EXPECT_TRUE(refused(reply, {".stress"}));
  EXPECT_THAT(reply.out, HasSubstr("987654"));
}

TEST_F(BadInput, AFullDiskIsNotTakenForSuccess) {
  EXPECT_TRUE(refused(shell("'" + binary().string() + "' gen --seed 1 > /dev/full"), {"No space left"}));
}

TEST_F(BadInput, FilesWithoutFlagsAreGivenTheirCommand) {
  EXPECT_TRUE(refused(stress({"run", "sol.c", "brut.c"}), {"no file brut.c"}));
  EXPECT_TRUE(refused(stress({"sol.c", "brute.c", "gen.c"}), {"stress run sol.c brute.c gen.c"}));
  EXPECT_TRUE(refused(stress({"run", "--generator", "gen.c"}), {"did you mean '--gen'"}));
}

TEST_F(BadInput, ATimeLimitThatMayBeInMillisecondsNeedsItsUnit) {
  EXPECT_TRUE(refused(stress({"run", "--time-limit", "1000"}), {"1000ms or 1000s"}));
  write("problem.toml", "[language.c]\ntime_limit = 2000\n");
  EXPECT_TRUE(refused(stress({"run"}), {"problem.toml:2", "2000ms"}));
}

}  // namespace
}  // namespace stress::test
