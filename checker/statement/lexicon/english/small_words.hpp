#pragma once

#include <string_view>

// The words by which text/ tells English from names and formulas, before there are tokens. Spaces separate
// them.
namespace stress::statement::small_words {

constexpr std::string_view kNoNames = "a an am as at be by if in is it of on or to and are the";
constexpr std::string_view kLetters = "a A I";  // that are words too
constexpr std::string_view kAfterAName =
    "and or is are to of in on with has does consists consisting contains denotes";
constexpr std::string_view kBeforeASign = "from to between and than least most";
constexpr std::string_view kEndNoLine = "a an the of and or to in is are with that by for from than each";
constexpr std::string_view kAbbreviations = "i.e. e.g. i. e. g. cf. vs. resp. mr. mrs. ms. dr. st.";
constexpr std::string_view kNotInNotation = "the integer integers contains consists given follows following";

}  // namespace stress::statement::small_words
