#include <gtest/gtest.h>
#include <unistd.h>

#include "engine/interaction.hpp"
#include "engine/shared_memory.hpp"
#include "engine/spawn.hpp"
#include "os/temp_folder.hpp"

namespace stress {
namespace {

class Wirings : public testing::Test {
 protected:
  Wirings() {
    input_.assign("input\n");
    answer_.assign("answer\n");
  }

  static Program script(const std::string& text) { return {.command = {"/bin/sh", "-c", text, "sh"}}; }

  stress::Run run(const std::string& text, const Words& arguments = {}) {
    os::empty_folder(wiring_.folder);
    return SpawnEngine(script(text), wiring_).run(arguments, limits_);
  }

  const os::TempFolder home_{fs::temp_directory_path() / ("stress-tests-" + std::to_string(::getuid()))};
  const Limits limits_{std::chrono::seconds(10), 256 * kMegabyte, 8 * kMegabyte, kMegabyte};
  os::MemoryFile input_;
  os::MemoryFile output_;
  os::MemoryFile answer_;
  Wiring wiring_{.input = &input_, .output = &output_, .folder = home_.path(), .shown = {&answer_}};
};

TEST_F(Wirings, WhatAProgramDoesToItsInputOrAShownFileIsUndone) {
  wiring_.reads = {"in.txt"};
  for (const std::string damage : {": >", "echo more >>", "printf X 1<>"}) {
    for (const std::string& file : Words{"in.txt", "/proc/self/fd/0", input_.path(), answer_.path()}) {
      EXPECT_TRUE(run(damage + file).succeeded()) << damage << file;
      EXPECT_EQ(os::read_file(input_.path()), "input\n") << damage << file;
      EXPECT_EQ(os::read_file(answer_.path()), "answer\n") << damage << file;
    }
  }
}

TEST_F(Wirings, AnInteractorChangesOnlyItsOutput) {
  const Program solution = script("true");
  const Program interactor = script(R"(: > "$1"; echo said > "$2"; echo other > "$3")");
  const Words files{input_.path(), output_.path(), answer_.path()};
  Interaction().run({solution, nullptr, wiring_, limits_, {}}, {interactor, nullptr, wiring_, limits_, files},
                    std::mem_fn(&stress::Run::succeeded));
  EXPECT_EQ(input_.text(), "input\n");
  EXPECT_EQ(answer_.text(), "answer\n");
  EXPECT_EQ(os::read_file(output_.path()), "said\n");
}

TEST_F(Wirings, AnOutputThatIsCutShortIsWhatRemains) {
  run("echo a long line; echo end > /proc/self/fd/1");
  EXPECT_EQ(output_.text(), "end\n");
}

TEST_F(Wirings, NamedFilesMayLieInOtherFoldersButStayInsideTheWirings) {
  wiring_.reads = {"res/in.txt"};
  wiring_.writes = {"../../out/answer.txt"};
  for (int round = 0; round < 2; ++round) {
    EXPECT_TRUE(run("cat res/in.txt > ../../out/answer.txt").succeeded());
    EXPECT_EQ(output_.text(), "input\n");
    EXPECT_TRUE(fs::exists(home_.path() / "out/answer.txt"));
  }
  run("mkfifo ../../out/answer.txt; echo printed");
  EXPECT_EQ(output_.text(), "printed\n");
}

TEST(SharedMemory, CannotBeCutShort) { EXPECT_NE(::ftruncate(SharedBytes(1).descriptor(), 0), 0); }

}  // namespace
}  // namespace stress
