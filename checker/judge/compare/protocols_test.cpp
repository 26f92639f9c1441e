#include "judge/compare/protocols.hpp"

#include <gtest/gtest.h>

#include <csignal>

namespace stress {
namespace {

std::string assertion_in(std::string errors, Ending ending = Ending::exited, int code = 1) {
  return failed_assertion({.ending = ending, .code = code, .errors = std::move(errors)}).value_or("none");
}

TEST(Assertions, OfPythonGiveTheirMessageOrTheirLine) {
  const std::string frame =
      "Traceback (most recent call last):\n  File \"/a b/check.py\", line 7, in <module>\n    assert a < b\n";
  EXPECT_EQ(assertion_in(frame + "AssertionError: too\nlarge\n"), "too\nlarge");
  EXPECT_EQ(assertion_in(frame + "           ^^^^^\nAssertionError\n"), "check.py:7: assert a < b");
  EXPECT_EQ(assertion_in(frame + "ValueError: AssertionError\n"), "none");
  EXPECT_EQ(assertion_in(frame + "AssertionError\n\nDuring handling:\n\n" + frame + "KeyError: 1\n"), "none");
}

TEST(Assertions, OfJavaGiveTheirMessageOrTheirFrame) {
  const std::string thrown = "Exception in thread \"main\" java.lang.AssertionError";
  EXPECT_EQ(assertion_in(thrown + ": odd\n\tat C.main(C.java:3)\n"), "odd");
  EXPECT_EQ(assertion_in(thrown + "\n\tat C.main(C.java:3)\n"), "an assertion failed at C.main(C.java:3)");
}

TEST(Assertions, OfGoAndRubyAreAPanicOrARaiseWithAText) {
  const std::string frames = "\n\ngoroutine 1 [running]:\nmain.main()\n";
  EXPECT_EQ(assertion_in("panic: odd" + frames, Ending::exited, 2), "odd");
  EXPECT_EQ(assertion_in("panic: runtime error: index out of range" + frames, Ending::exited, 2), "none");
  EXPECT_EQ(assertion_in("c.rb:3:in `<main>': odd (RuntimeError)\n"), "odd");
  EXPECT_EQ(assertion_in("c.rb:3:in `/': divided by 0 (ZeroDivisionError)\n"), "none");
}

TEST(Rulings, ACrashIsNoRejection) {
  const auto ruling = [](const char* errors) {
    return read_ruling(CheckerProtocol::testlib, {.code = 1, .errors = errors}, "", "").kind;
  };
  for (const char* errors : {
           "\nUnhandled Exception:\nSystem.FormatException: Input string was not in a correct format.\n",
           "Exception in thread \"main\" java.lang.NumberFormatException\n\tat CKt.main(c.kt:2)\n",
           "Error: Main method not found in class C, please define the main method as:\n",
           "c.rb:3:in 'Integer#/': divided by 0 (ZeroDivisionError)\n",
           "Error: Os { code: 2, kind: NotFound, message: \"No such file or directory\" }\n",
           "SUMMARY: AddressSanitizer: heap-buffer-overflow c.c:4 in main\n",
       })
    EXPECT_EQ(ruling(errors), Ruling::Kind::broken) << errors;
  for (const char* errors : {"Error: expected 3, found 4\n", "wrong answer in line 2: 'a': no number\n"})
    EXPECT_EQ(ruling(errors), Ruling::Kind::rejected) << errors;
}

TEST(Assertions, OfTheLibrariesAreNotTheCheckers) {
  EXPECT_EQ(assertion_in("program: c.c:4: main: Assertion `a' failed.\n", Ending::signalled, SIGABRT),
            "c.c:4: main: Assertion `a' failed.");
  EXPECT_EQ(assertion_in("stl_vector.h:1123: operator[]: Assertion '__n < this->size()' failed.\n",
                         Ending::signalled, SIGABRT),
            "none");
}

}  // namespace
}  // namespace stress
