#include "compile/native/testlib_forms.hpp"

#include <gtest/gtest.h>

namespace stress {
namespace {

TEST(TestlibForms, InTheWholeFunctionsAreInline) {
  EXPECT_EQ(in_form("static int f(int a = 1) { return '}'; } A::A() : b(0) {} int v; void g();",
                    TestlibForm::whole),
            "inline static int f(int a = 1) { return '}'; } inline A::A() : b(0) {} int v; void g();");
  EXPECT_EQ(in_form("template <class T = B<int>> T f() {} template <> int f<int>() {}", TestlibForm::whole),
            "template <class T = B<int>> inline T f() {} template <> inline int f<int>() {}");
}

TEST(TestlibForms, FunctionsAreSplit) {
  const char* code = "static int f(int a = 1) { g(); }A::~A() {}std::string A::h() const {}";
  EXPECT_EQ(in_form(code, TestlibForm::declarations), "extern  int f(int a = 1) ;");
  EXPECT_EQ(in_form(code, TestlibForm::definitions), code + std::string_view("static").size());
}

TEST(TestlibForms, ObjectsExistOnce) {
  const char* code = "static char b[9]; int A::n = f(); class V { int f() {} } v;";
  EXPECT_EQ(in_form(code, TestlibForm::declarations),
            "extern  char b[9]; inline int A::n = f(); extern class V { int f() {} } v;");
  EXPECT_EQ(in_form(code, TestlibForm::definitions),
            " char b[9]; inline int A::n = f(); class V { int f() {} } v;");
}

TEST(TestlibForms, TheRestStays) {
  const char* code =
      "class A; struct B { int f() {} }; enum E { a = f(1) }; inline void g() {} extern B b; typedef int T;";
  for (const auto form : {TestlibForm::whole, TestlibForm::declarations, TestlibForm::definitions})
    EXPECT_EQ(in_form(code, form), code);
}

}  // namespace
}  // namespace stress
