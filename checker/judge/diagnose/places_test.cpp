#include "judge/diagnose/places.hpp"

#include <gtest/gtest.h>

namespace stress {
namespace {

using SourcePlaces = std::vector<SourcePlace>;

SourcePlaces places_for(const Path& program, const std::string& errors) {
  return source_places({.message = "it failed", .errors = errors, .program = program});
}

TEST(Places, AreACompilersErrorsButNotItsRemarks) {
  EXPECT_EQ(places_for("x/a.cpp",
                       "x/a.cpp: In function 'main':\nx/a.cpp:3:5: error: no y\nx/a.cpp:1:1: note: here\n"
                       "x/a.cpp:4:1: warning: unused\nextra.cpp:9:1: error: another file's\n"),
            (SourcePlaces{{3, 5, "error: no y"}}));
  EXPECT_EQ(places_for("a.cs", "a.cs(7,2): error CS1002: ; expected\n"),
            (SourcePlaces{{7, 2, "error CS1002: ; expected"}}));
  EXPECT_EQ(places_for("a.rs", "warning: unused\n --> a.rs:1:1\nerror[E0425]: no y\n --> a.rs:2:9\n"),
            (SourcePlaces{{2, 9, "error[E0425]: no y"}}));
}

TEST(Places, AreTheInnermostFrameOfATraceback) {
  EXPECT_EQ(
      places_for("a.py",
                 "Traceback (most recent call last):\n  File \"/x/a.py\", line 9, in <module>\n"
                 "  File \"/x/a.py\", line 4, in f\n  File \"/lib/heapq.py\", line 1\nIndexError: empty\n"),
      (SourcePlaces{{4, 0, "IndexError: empty"}}));
  EXPECT_EQ(
      places_for("A.java", "java.lang.ArithmeticException\n\tat A.f(A.java:4)\n\tat A.main(A.java:9)\n"),
      (SourcePlaces{{4, 0, "java.lang.ArithmeticException"}}));
}

TEST(Places, ComeFromTheDiagnosisAndNeverFromDebugOutput) {
  Failure failure{.verdict = Verdict::wrong_answer, .errors = "a.cpp:2: x = 1\n", .program = "a.cpp"};
  EXPECT_EQ(source_places(failure), SourcePlaces());
  failure.diagnosis = "a.cpp:6: signed integer overflow";
  EXPECT_EQ(source_places(failure), (SourcePlaces{{6, 0, "signed integer overflow"}}));
}

}  // namespace
}  // namespace stress
