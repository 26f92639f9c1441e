#include "compile/lexer.hpp"

#include <gtest/gtest.h>

#include <string>

namespace stress {
namespace {

std::string pieces(std::string_view source) {
  std::string joined;
  for (const Token& token : tokenize(source)) joined.append(token.text).push_back('|');
  return joined;
}

TEST(Lexer, TellsTheKindsApart) {
  using enum Token::Kind;
  std::vector<Token::Kind> kinds;
  for (const Token& token : tokenize("#if 1\nx = 1'000.5 'c' // end")) kinds.push_back(token.kind);
  EXPECT_EQ(kinds, (std::vector{directive, word, symbol, number, literal, comment}));
}

TEST(Lexer, CommentsAndStringsHideOneAnother) {
  EXPECT_EQ(pieces(R"(a"/*\""b/*"*/c'"')"), R"(a|"/*\""|b|/*"*/|c|'"'|)");
}

TEST(Lexer, KnowsRawStringsAndTextBlocks) {
  EXPECT_EQ(pieces("R\"x()\")x\";"), "R\"x()\")x\"|;|");
  EXPECT_EQ(pieces("\"\"\"\n\"a\n\"\"\";"), "\"\"\"\n\"a\n\"\"\"|;|");
}

TEST(Lexer, TakesWhatIsNeverClosedAsItIs) {
  for (const std::string source : {"/* a", "\"a\\", "R\"", "R\"x(a", "'"})
    EXPECT_EQ(pieces(source), source + "|");
}

}  // namespace
}  // namespace stress
