#include "compile/hooks/trace_rewrite.hpp"

#include <gmock/gmock.h>

namespace stress {
namespace {

constexpr const char* kTwoFunctions = R"(	.file 1 "/usr/include/vector"
	.file 2 "dir" "\303\251.cpp" md5 0x1
size:
	.loc 1 70 1
	call	__sanitizer_cov_trace_pc@PLT
	call	__sanitizer_cov_trace_cmp8@PLT
main:
	.loc 2 3 1
	pushq	%rbp
	call	__sanitizer_cov_trace_pc@PLT
	.loc 2 4 1
	call	__sanitizer_cov_trace_const_cmp4@PLT
	jle	.L2
	.loc 2 5 1
	call	__sanitizer_cov_trace_pc@PLT
.L2:
	.loc 2 6 1
	ret
)";

TEST(TraceSites, AreNumberedOnlyInTheUsersFiles) {
  const TracedAssembly traced = number_trace_sites(kTwoFunctions, {"src/é.cpp"});
  EXPECT_THAT(traced.text, testing::Not(testing::HasSubstr("__sanitizer")));
  EXPECT_THAT(traced.text, testing::HasSubstr("__stress_trace_cmp4"));
  EXPECT_THAT(traced.text, testing::Not(testing::HasSubstr("cmp8")));
  EXPECT_EQ(traced.map.text(), "1\n2 0 3 0 4\n2 0 5");
}

TEST(TraceMaps, ListLinesOfWhichNoBlockRanInFunctionsThatDid) {
  const TraceMap map = TraceMap::read("0\n1 0 3 0 4\n1 0 4 0 5\n2 0 9", {"sol.c"});
  EXPECT_EQ(map.lines_never_run({true, false, false}), (std::vector<TraceMap::Line>{{0, 5}}));
}

}  // namespace
}  // namespace stress
