#include "statement/lexicon/languages.hpp"

namespace stress::statement {

Lexicon korean() {
  static constexpr Entry<Heading> kHeadings[] = {
      {Heading::story, "문제|문제 설명"},
      {Heading::constraints, "제한|제한 사항|제약 조건|제약 사항|제한 조건"},
      {Heading::input, "입력"},
      {Heading::output, "출력"},
      {Heading::interaction, "인터랙션|상호 작용"},
      {Heading::scoring, "서브태스크|부분 문제|점수|배점|채점 및 기타 정보"},
      {Heading::notes, "힌트|노트|참고"},
      {Heading::footer, "출처|알고리즘 분류|메모"},
      {Heading::example, "예제|예시|예"},
      {Heading::filler, "형식|설명"},
      {Heading::button, "복사"},
      {Heading::stream, "표준 입력|표준 출력"},
      {Heading::all_tests, "모든 서브태스크|모든 부분 문제"},
  };
  static constexpr Entry<FactWord> kFacts[] = {
      {FactWord::time_limit, "시간 제한"},
      {FactWord::memory_limit, "메모리 제한"},
      {FactWord::seconds, "초"},
      {FactWord::interactive, "인터랙티브 문제"},
      {FactWord::error, "오차"},
      {FactWord::measure, "절대|상대|허용"},
      {FactWord::print, "출력"},
      {FactWord::accepted, "정답으로 인정|정답으로 처리"},
      {FactWord::any, "아무|임의의|그중 하나|어떤 것을|어느 것을"},
      {FactWord::any_order, "순서는 상관|순서에 상관|임의의 순서|아무 순서"},
      {FactWord::any_answer, "아무거나|아무 것이나|아무거든"},
      {FactWord::special_judge, "스페셜 저지"},
      {FactWord::several, "여러"},
      {FactWord::many_answers, "답이 여러|방법이 여러"},
      {FactWord::tie_break, "사전|가장|최소|최대"},
      {FactWord::nothing, "아무것도|아무도"},
  };
  return {.headings = kHeadings, .facts = kFacts};
}

}  // namespace stress::statement
