#include "statement/claims/read_claims.hpp"

#include "statement/claims/claims.hpp"
#include "statement/matcher.hpp"

namespace stress::statement {

Claims read_claims(const Sentences& sentences, Names& names) {
  Claims claims;
  for (std::size_t i = 0; i < sentences.size(); ++i) {
    const Sentence& sentence = sentences[i];
    if (sentence.section != Document::Section::input && sentence.section != Document::Section::constraints)
      continue;
    const auto add = [&](const std::string& claim, Passage passage) {
      const Translation translation = translate_claim(names, claim);
      claims.read.push_back({translation.lines, passage});
      if (!translation.why.empty()) claims.unread.push_back(passage);
    };
    const auto whole = match("sentence", sentence.text);
    if (whole) add(*whole, {i, 0, sentence.tokens.size()});
    for (std::size_t at = 0; !whole && at < sentence.tokens.size(); ++at) {
      const Token& token = sentence.tokens[at];
      if (token.kind == Token::Kind::formula && token.text.find_first_of("<>") != std::string::npos)
        add(token.text, {i, at, at + 1});
    }
  }
  return claims;
}

}  // namespace stress::statement
