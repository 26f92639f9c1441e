#include "os/files.hpp"

#include <gtest/gtest.h>
#include <unistd.h>

#include "os/temp_folder.hpp"
#include "util/error.hpp"

namespace stress::os {
namespace {

class Files : public testing::Test {
 protected:
  const TempFolder home_{fs::temp_directory_path() / ("stress-tests-" + std::to_string(::getuid()))};
  const Path file_ = home_.path() / "file";
};

TEST_F(Files, TextLosesWhatWindowsAddsAndRefusesUtf16) {
  write_file(file_, "\xEF\xBB\xBFx\r\ny\r\n");
  EXPECT_EQ(read_text(file_), "x\ny\n");
  write_file(file_, "\xFF\xFEx");
  EXPECT_THROW(read_text(file_), UsageError);
}

TEST_F(Files, TempFoldersNest) { EXPECT_TRUE(fs::is_directory(TempFolder(home_.path()).path())); }

TEST_F(Files, ATempFolderGoesWithItsOwner) {
  write_file(TempFolder(home_.path()).path() / "file", "text");
  EXPECT_TRUE(fs::is_empty(home_.path()));
}

TEST_F(Files, OnlyTheFirstCommitToAPlaceCounts) {
  const Path target = home_.path() / "target";
  for (const std::string text : {"first", "second"}) {
    TempFolder draft(home_.path());
    write_file(draft.path() / "file", text);
    EXPECT_EQ(draft.commit(target), text == "first");
  }
  EXPECT_EQ(read_file(target / "file"), "first");
}

TEST_F(Files, ANewTempFolderSweepsUpOnlyTheAbandoned) {
  const TempFolder living(home_.path());
  const Path abandoned = TempFolder(home_.path()).path();
  make_folders(abandoned);
  write_file(file_, "not ours");
  const TempFolder sweeper(home_.path());
  EXPECT_FALSE(fs::exists(abandoned));
  EXPECT_TRUE(fs::exists(living.path()));
  EXPECT_TRUE(fs::exists(file_));
}

}  // namespace
}  // namespace stress::os
