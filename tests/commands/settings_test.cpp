#include "sandbox.hpp"

namespace stress::test {
namespace {

std::string repeated(const std::string& text, int times) {
  std::string result;
  while (times-- > 0) result += text;
  return result;
}

class SettingsFile : public Sandbox {
 protected:
  Reply run_with(const std::string& toml) {
    write("problem.toml", toml);
    return stress({"run", "--iters", "1"});
  }
};

TEST_F(SettingsFile, ASlipInAToleranceIsRefused) {
  EXPECT_TRUE(refused(stress({"run", "--tolerance", "1e6"}), {"--tolerance", "1e-6"}));
  EXPECT_TRUE(refused(run_with("tolerance = 1e9\n"), {"problem.toml:1", "1e-9"}));
}

TEST_F(SettingsFile, NamedFilesAreRelativePaths) {
  EXPECT_TRUE(refused(run_with("reads = '/in.txt'\n"), {"relative path"}));
  EXPECT_TRUE(refused(run_with("reads = 'res/'\n"), {"names no file"}));
  EXPECT_TRUE(refused(run_with("writes = '../../../../../out'\n"), {"at most 4"}));
  EXPECT_TRUE(refused(run_with("reads = 'a/../x'\nwrites = './x'\n"), {"the same file"}));
}

TEST_F(SettingsFile, TablesOfSourcesAndGroupsAreChecked) {
  EXPECT_TRUE(refused(run_with("[source.'gone.c']\nflags = '-O0'\n"), {"gone.c", "remove"}));
  EXPECT_TRUE(refused(run_with("[group.big]\ntime_limit = 1\n"), {"problem.toml:2", "checker_args"}));
}

TEST_F(SettingsFile, AHugeOrDeepOneIsRefused) {
  EXPECT_TRUE(refused(run_with(std::string(1'100'000, '#')), {"problem.toml", "1 MB"}));
  for (const std::string& deep : {repeated("a.", 100'000) + "a = 1", "[" + repeated("'=' . ", 100'000) + "a]",
                                  R"(x = {y = """a\""""", )" + repeated("a.", 100'000) + "a = 1}"})
    EXPECT_TRUE(refused(run_with("# it's\n" + deep), {"problem.toml:2", "dotted parts"}));
  std::string languages;
  for (int i = 0; i < 300; ++i) languages += "language.x" + std::to_string(i) + ".extensions = '.x'\n";
  EXPECT_TRUE(refused(run_with(languages), {"more than 200 languages"}));
  for (const char* opening : {"[", "{a.a.a.a.a.a.a.a="})
    EXPECT_TRUE(refused(run_with("x = " + repeated(opening, 10'000)), {"problem.toml:1", "depth"}));
}

TEST_F(SettingsFile, DotsInTextsAndCommentsAreNoKeys) {
  EXPECT_EQ(run_with("# .........\ntitle = \"\\\".........\"\nchecker_args = '''\n'.........''''\n").status,
            0);
}

class ChangedFailure : public Sandbox {
 protected:
  ChangedFailure() { write("sol.c", summing("sum++;")); }

  // Returns its folder.
  Path find() {
    reply_ = run({"--seed", "1", "--no-shrink"});
    EXPECT_TRUE(failed_with(reply_, "wrong_answer"));
    return std::filesystem::directory_iterator(path(".stress/failures"))->path();
  }

  Reply reply_;
};

TEST_F(ChangedFailure, IsSavedAnewAndTheChangeIsKept) {
  const Path folder = find();
  EXPECT_EQ(find(), folder);
  EXPECT_FALSE(exists(".stress/edited"));
  const std::string kept = ".stress/edited" / folder.filename();
  for (const auto& [file, suffix] :
       {std::pair{"input.txt", ""}, {"failure.json", "-2"}, {"expected.txt", "-3"}}) {
    const std::string original = read(folder / file);
    const std::string edit(original.size(), '7');
    write(folder / file, edit);
    EXPECT_EQ(find(), folder);
    EXPECT_EQ(read(folder / file), original);
    EXPECT_EQ(read(kept + suffix + "/" + file), edit);
    EXPECT_THAT(reply_.at("/warnings"), HasSubstr(kept + suffix));
  }
}

TEST_F(ChangedFailure, WithAHugeOrDeepRecordIsSkipped) {
  const Path record = find() / "failure.json";
  write("sol.c", summing());
  for (const std::string& text :
       {"{\"a\":" + repeated("[", 400'000) + repeated("]", 400'000) + ",\"b\":1,\"c\":2}",
        read(record) + std::string(2'000'000, ' ')}) {
    write(record, text);
    const Reply reply = run();
    EXPECT_TRUE(passed(reply));
    EXPECT_THAT(reply.at("/warnings"), HasSubstr("was skipped"));
  }
}

}  // namespace
}  // namespace stress::test
