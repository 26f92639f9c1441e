#include "os/files.hpp"

#include <fcntl.h>
#include <gtest/gtest.h>
#include <sys/stat.h>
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

TEST_F(Files, EveryKindOfLineBreakBecomesOne) {
  write_file(file_, "a\rb\r\r\nc\n\r");
  EXPECT_EQ(read_text(file_), "a\nb\n\nc\n\n");
}

TEST_F(Files, ALargeFileIsReadIntoJustItsSize) {
  write_file(file_, std::string(1'100'000, 'x'));
  EXPECT_LT(read_file(file_).capacity(), 1'101'000U);
  EXPECT_LT(read_text(file_).capacity(), 1'101'000U);
}

TEST_F(Files, ReplacingWritesThroughALinkEvenIfItDangles) {
  const Path link = home_.path() / "link";
  fs::create_symlink("file", link);
  for (const std::string text : {"the first", "second"}) {
    replace_file(link, text);
    EXPECT_TRUE(fs::is_symlink(link));
    EXPECT_EQ(read_file(file_), text);
  }
}

TEST_F(Files, ReplacingWritesToAFifoOrRefusesIfNothingReadsIt) {
  ASSERT_EQ(::mkfifo(file_.c_str(), 0600), 0);
  EXPECT_THROW(replace_file(file_, "lost"), UsageError);
  const Fd reader(::open(file_.c_str(), O_RDONLY | O_NONBLOCK));
  replace_file(file_, "text");
  EXPECT_EQ(read_some(reader), "text");
  EXPECT_TRUE(fs::is_fifo(file_));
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
