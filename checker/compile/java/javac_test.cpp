#include "compile/java/javac.hpp"

#include <gtest/gtest.h>

namespace stress {
namespace {

TEST(Javac, ListsWhatOldAndNewJdksLoad) {
  const std::vector<Path> files{"lib/p/A.java", "l.jar"};
  EXPECT_EQ(
      read_javac_output("[loading lib/p/A.java]\n[loading l.jar(/B.class)]\n[loading l.jar(/C.class)]\n")
          .loaded,
      files);
  EXPECT_EQ(read_javac_output("[loading RegularFileObject[lib/p/A.java]]\n"
                              "[loading ZipFileIndexFileObject[l.jar(C.class)]]\n")
                .loaded,
            files);
}

TEST(Javac, KeepsOnlyTheMessages) {
  const std::string error = "M.java:2: error: illegal start\n[0]\n1 error\n";
  EXPECT_EQ(read_javac_output("[parsing completed 1ms]\n[checking M]\n" + error + "[total 4ms]\n").messages,
            error);
}

TEST(Javac, TheLastClassPathCounts) {
  EXPECT_EQ(class_path_in({"-cp", "/a", "--class-path=/b.jar:c"}),
            (Words{"/b.jar", fs::current_path() / "c"}));
  EXPECT_EQ(class_path_in({"-sourcepath", "a"}), Words());
}

}  // namespace
}  // namespace stress
