#include "statement/lexicon/languages.hpp"

namespace stress::statement {

Lexicon chinese() {
  static constexpr Entry<Heading> kHeadings[] = {
      {Heading::story, "题目描述|题目背景|问题描述|题面|題目描述"},
      {Heading::constraints, "数据范围|数据规模|数据规模与约定|数据范围与约定|数据范围与提示|约束|限制"},
      {Heading::input, "输入|輸入"},
      {Heading::output, "输出|輸出"},
      {Heading::interaction, "交互|交互方式"},
      {Heading::scoring, "子任务|评分方式"},
      {Heading::notes, "说明|提示|解释|备注"},
      {Heading::footer, "来源|题目来源|标签"},
      {Heading::example, "样例|示例|範例"},
      {Heading::examples, "输入输出样例"},
      {Heading::filler, "格式|描述"},
      {Heading::button, "复制"},
      {Heading::stream, "标准输入|标准输出"},
      {Heading::some_tests, "% 的数据|% 的测试|% 数据|% 的评测"},
      {Heading::all_tests,
       "对于所有数据|对于全部数据|对于所有测试|对于全部的测试|对于所有的数据|对于所有评测"},
  };
  static constexpr Entry<FactWord> kFacts[] = {
      {FactWord::time_limit, "时间限制"},
      {FactWord::memory_limit, "内存限制|空间限制"},
      {FactWord::milliseconds, "毫秒"},
      {FactWord::interactive, "交互题"},
      {FactWord::error, "误差"},
      {FactWord::measure, "绝对|相对"},
      {FactWord::any_case, "大小写不敏感|任意大小写"},
      {FactWord::print, "输出"},
      {FactWord::any, "任意一|任一"},
      {FactWord::any_order, "任意顺序"},
      {FactWord::any_answer, "输出任意|任意输出|输出任一"},
      {FactWord::many_answers, "多解|多组解|多种方案"},
      {FactWord::tie_break, "字典序|最小|最大"},
  };
  return {.headings = kHeadings, .facts = kFacts};
}

}  // namespace stress::statement
