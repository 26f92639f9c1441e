#include "statement/layout/layout.hpp"

#include <gtest/gtest.h>

namespace stress::statement {
namespace {

// Each block has its lines separated by slashes.
std::string drawn_layout(const Words& blocks) {
  std::vector<Picture> pictures;
  std::set<std::string> strings;
  for (const std::string& block : blocks) {
    const std::vector<std::string_view> lines = split(block, '/');
    pictures.push_back(read_picture({lines.begin(), lines.end()}, true));
    strings.insert(pictures.back().unspaced.begin(), pictures.back().unspaced.end());
  }
  return join(translate_layout(pictures, strings).lines, "; ");
}

TEST(PicturedLayout, CountsListsFromAnyIndex) {
  EXPECT_EQ(drawn_layout({"N/a_{1} a_{2} ... a_{N}"}), "N; a[N]");
  EXPECT_EQ(drawn_layout({"N/a_{0} ... a_{N-1} a_{N}/p_{2} ... p_{2N}"}), "N; a[N+1]; p[2*N-1]");
  EXPECT_EQ(drawn_layout({"H W/a_{1} ... a_{HW}/b_{1} b_{2} b_{3}"}), "H W; a[H*W]; b[3]");
}

TEST(PicturedLayout, KeepsFixedSubscriptsInNames) {
  EXPECT_EQ(drawn_layout({"N_{1} N_{2} s_{x}/a_{1} ... a_{N_{2}}"}), "N_1 N_2 s_x; a[N_2]");
}

TEST(PicturedLayout, RepeatsLinesAndGroups) {
  EXPECT_EQ(drawn_layout({"N/u_{1} v_{1}/:/u_{N-1} v_{N-1}"}), "N; N-1 lines: u v");
  EXPECT_EQ(drawn_layout({"N/k_{1} x_{1,1} ... x_{1,k_{1}}/.../k_{N} x_{N,1} ... x_{N,k_{N}}"}),
            "N; N lines: k x[k]");
  EXPECT_EQ(drawn_layout({"N/m_{1}/p_{1,1}/.../p_{1,m_{1}}/.../m_{N}/p_{N,1}/.../p_{N,m_{N}}"}),
            "N; N times: { m; m lines: p }");
}

TEST(PicturedLayout, ReadsGridsAndTriangles) {
  EXPECT_EQ(drawn_layout({"H W/c_{1,1}c_{1,2}...c_{1,W}/.../c_{H,1}c_{H,2}...c_{H,W}"}),
            "H W; H lines: c; |c| = W");
  EXPECT_EQ(drawn_layout({"N/a_{11} ... a_{1N}/.../a_{N1} ... a_{NN}"}), "N; N lines: a[N]");
  EXPECT_EQ(drawn_layout({"N/d_{1,2} ... d_{1,N}/d_{2,3} ... d_{2,N}/.../d_{N-1,N}"}),
            "N; N-1 lines with i: d[N-i]");
  EXPECT_EQ(drawn_layout({"N/d_{1,1}/d_{2,1} d_{2,2}/.../d_{N,1} ... d_{N,N}"}), "N; N lines with i: d[i]");
}

TEST(PicturedLayout, FillsInCasesAndQueries) {
  EXPECT_EQ(drawn_layout({"T/case_{1}/.../case_{T}", "N/S"}), "T; T cases:; N; S");
  EXPECT_EQ(drawn_layout({"T/N/S/N/S/..."}), "T; T cases:; N; S");
  EXPECT_EQ(drawn_layout({"N Q/x_{1} ... x_{N}/query_{1}/.../query_{Q}", "1 i x", "`pop`", "+ x"}),
            R"(N Q; x[N]; Q lines: 1 i x2 | "pop" | "+" x2)");
}

TEST(PicturedLayout, RefusesWhatFollowsNoRule) {
  for (const std::string block : {"a_{1} ... a_{N}", "N/a_{1} ... b_{N}", "N/N",
                                  "N/u_{1} v_{1}/.../u_{N} v_{2N}", "Q/query_{1}/.../query_{Q}"}) {
    EXPECT_THROW(drawn_layout({block}), Unreadable) << block;
  }
}

}  // namespace
}  // namespace stress::statement
