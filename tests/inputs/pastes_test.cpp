#include "sandbox.hpp"

namespace stress::test {
namespace {

constexpr const char* kPastedInput =
    "The first line contains an integer n (1 <= n <= 20).\n"
    "The second line contains n integers a_1, a_2, ..., a_n (0 <= a_i <= 90).\n";

// One page in a fixed-width font. The reader of PDF rebuilds the table of objects that it lacks.
std::string pdf_with(const std::string& text) {
  std::string content = "BT /F 9 Tf 12 TL 40 760 Td (";
  for (const char c : text) {
    content += c == '\n' ? ") Tj T* (" : c == '(' || c == ')' ? std::string{'\\', c} : std::string{c};
  }
  content += ") Tj ET";
  return "%PDF-1.4\n1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj\n"
         "2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj\n"
         "3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents 4 0 R"
         "/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Courier>>>>>>>> endobj\n"
         "4 0 obj <</Length " +
         std::to_string(content.size()) + ">> stream\n" + content +
         "\nendstream endobj\ntrailer <</Root 1 0 R>>\n%%EOF\n";
}

class Pastes : public Sandbox {
 protected:
  Pastes() { remove("gen.c"); }

  void expect_sample_to_fail() {
    program("sol.c", summing("if (sum == 77) sum = 0;"));
    const Reply reply = run();
    ASSERT_TRUE(failed_with(reply, "wrong_answer"));
    EXPECT_EQ(reply.at("/failure/origin"), "stored");
  }
};

TEST_F(Pastes, AWholePageIsReadWithoutItsMenus) {
  write("statement.txt", std::string("dark_lamp | Logout\nInput\nA pass doesn't guarantee a prize.\nB. Sums\n"
                                     "time limit per test2 seconds\nAdd the numbers.\nInput\n") +
                             kPastedInput +
                             "Output\nPrint the sum.\nExample\nInputCopy\n2\n70 6\nOutputCopy\n76\n");
  program("sol.c", summing("if (n == 3) ++sum;"));
  const Reply reply = run();
  ASSERT_TRUE(failed_with(reply, "wrong_answer"));
  EXPECT_EQ(reply.at("/failure/validated"), "true");
}

TEST_F(Pastes, ASavedPageIsFoundAndMayBeLargerThanItsText) {
  write("statement.html", "<html><head><script>" + std::string(400'000, 'x') +
                              "</script></head><h2>Input</h2><p>" + kPastedInput +
                              "</p><h2>Output</h2><p>Print the sum.</p><h2>Sample Input</h2>"
                              "<pre>2\n70 7</pre><h2>Sample Output</h2><pre>77</pre></html>");
  expect_sample_to_fail();
}

TEST_F(Pastes, APdfGivesTheSamplesOfItsTable) {
  write("statement.pdf", pdf_with(std::string("Input\n") + kPastedInput +
                                  "Output\nPrint the sum.\nExample\nstandard input        standard output\n"
                                  "2                     77\n70 7\n"));
  expect_sample_to_fail();
}

TEST_F(Pastes, APdfThatCannotBeReadSaysWhatToDo) {
  write("statement.pdf", "no PDF");
  EXPECT_TRUE(refused(stress({"describe"}), {"no text in statement.pdf", "statement.txt"}));
  set_variable("PATH", path().string());
  EXPECT_TRUE(refused(stress({"describe"}), {"needs pdftotext", "poppler-utils"}));
}

TEST_F(Pastes, TheLayoutPartsAnInputFromTheOutputThatRunsOn) {
  write("statement.txt", std::string("Input\n") + kPastedInput +
                             "Output\nPrint the sum.\nSample Input 1\tSample Output 1\n2\n70 7\n77\n");
  expect_sample_to_fail();
}

TEST_F(Pastes, HeadingsNameTheFilesOfTheProgram) {
  write("statement.txt", std::string("INPUT FORMAT (file sum.in):\n") + kPastedInput +
                             "OUTPUT FORMAT (file sum.out):\nPrint the sum.\n");
  program("sol.py",
          "n, *a = map(int, open('sum.in').read().split())\nprint(sum(a), file=open('sum.out', 'w'))\n");
  EXPECT_TRUE(passed(run({"--iters=20"})));
  EXPECT_THAT(stress({"describe"}).out, HasSubstr("reads sum.in, writes sum.out"));
}

}  // namespace
}  // namespace stress::test
