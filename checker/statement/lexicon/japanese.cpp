#include "statement/lexicon/languages.hpp"

namespace stress::statement {

Lexicon japanese() {
  static constexpr Entry<Heading> kHeadings[] = {
      {Heading::story, "問題文|問題|ストーリー"},
      {Heading::constraints, "制約|制限"},
      {Heading::input, "入力"},
      {Heading::output, "出力"},
      {Heading::interaction, "入出力|インタラクション"},
      {Heading::scoring, "部分点|小課題|配点"},
      {Heading::notes, "注記|注意|注釈|ヒント"},
      {Heading::footer, "出典|解説"},
      {Heading::example, "例|サンプル"},
      {Heading::examples, "入出力例"},
      {Heading::filler, "形式"},
      {Heading::button, "コピー"},
      {Heading::stream, "標準入力|標準出力"},
      {Heading::all_tests, "すべての入力データ|全ての入力データ"},
  };
  static constexpr Entry<FactWord> kFacts[] = {
      {FactWord::time_limit, "時間制限"},
      {FactWord::memory_limit, "メモリ制限"},
      {FactWord::seconds, "秒"},
      {FactWord::interactive, "インタラクティブ|対話型の問題|対話式の問題"},
      {FactWord::error, "誤差"},
      {FactWord::measure, "絶対|相対"},
      {FactWord::any_case, "大文字と小文字は区別されない|大文字・小文字は問わない"},
      {FactWord::print, "出力"},
      {FactWord::accepted, "正解と|正答と|構いません|構わない"},
      {FactWord::any, "いずれか 1 つ|いずれか一つ|一例|どれでも"},
      {FactWord::any_order, "任意の順|どの順|どのような順"},
      {FactWord::any_answer,
       "どれを出力|いずれを出力|どちらを出力|1 つ出力|一つ出力|ひとつ出力|1 つ求め|一つ求め|ひとつ求め|1 "
       "つ構成|一つ構成|1 つ構築|一つ構築|1 つ示|一つ示"},
      {FactWord::several, "複数"},
      {FactWord::many_answers, "答えが複数|解が複数"},
      {FactWord::tie_break, "辞書順|最小|最大"},
  };
  return {.headings = kHeadings, .facts = kFacts};
}

}  // namespace stress::statement
