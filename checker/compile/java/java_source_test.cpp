#include "compile/java/java_source.hpp"

#include <gtest/gtest.h>

namespace stress {
namespace {

TEST(JavaSource, IsNamedAfterItsPublicClass) {
  const JavaSource java = read_java("package a.b; class Pair {} public final class Sum { void main() {} }");
  EXPECT_EQ(java.file_name, "Sum.java");
  EXPECT_EQ(java.main_class, "a.b.Sum");
}

TEST(JavaSource, MainMayBeInAnyClass) {
  EXPECT_EQ(read_java("class Pair {} class Sum { void main() {} }").main_class, "Sum");
  EXPECT_EQ(read_java("public class A { static class B { void main() {} } }").main_class, "A$B");
}

TEST(JavaSource, CommentsAndStringsDeclareNothing) {
  const char* source = R"(/* public class Old { */ class New { String s = "} class X {"; void main() {} })";
  EXPECT_EQ(read_java(source).main_class, "New");
}

TEST(JavaSource, BlankedCommentsKeepTheLineNumbers) {
  EXPECT_EQ(read_java("/*\xff\n*/a//\xe9\nb").text, "   \n  a   \nb");
}

TEST(JavaSource, OfSeveralMainsTheLikeliestIsTaken) {
  EXPECT_EQ(read_java("class Solver { void main() {} } class A { void main(String[] a) {} }").main_class,
            "A");
  const char* source = "class Fenwick { void main(String[] a) {} } class E { void main(String[] a) {} }";
  EXPECT_EQ(read_java(source, "E").main_class, "E");
}

TEST(JavaSource, EachTypeCanStandAloneOnItsOwnLines) {
  const JavaSource java =
      read_java("package p;\nimport a.B;\nclass C { class D {}\n}\n@E({1}) enum F { G, H }\n");
  ASSERT_EQ(java.types.size(), 2U);
  EXPECT_EQ(java.text_of(java.types[0]), "package p;\nimport a.B;\nclass C { class D {}\n}");
  EXPECT_EQ(java.text_of(java.types[1]), "package p;\nimport a.B;\n\n\n@E({1}) enum F { G, H }\n");
}

}  // namespace
}  // namespace stress
