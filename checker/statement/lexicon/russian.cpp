#include "statement/lexicon/languages.hpp"

namespace stress::statement {

Lexicon russian() {
  static constexpr Entry<Heading> kHeadings[] = {
      {Heading::story, "условие|задача|условие задачи|легенда"},
      {Heading::constraints, "ограничения"},
      {Heading::input, "входные данные|входных данных|входного файла|исходные данные|ввод|ввода|вход"},
      {Heading::output, "выходные данные|выходных данных|выходного файла|результат|вывод|вывода|выход"},
      {Heading::interaction, "протокол взаимодействия|взаимодействие"},
      {Heading::hacks, "взломы|взлома|взломов"},
      {Heading::scoring, "система оценки|система оценивания|подзадача|подзадачи"},
      {Heading::notes, "примечание|примечания|замечание|замечания|пояснение|пояснения"},
      {Heading::footer, "источник|источник задачи|автор задачи"},
      {Heading::example, "пример"},
      {Heading::examples, "примеры"},
      {Heading::filler, "формат|и"},
      {Heading::button, "скопировать|копировать"},
      {Heading::stream, "стандартный ввод|стандартный вывод"},
      {Heading::all_tests, "во всех тестах|во всех подзадачах"},
  };
  static constexpr Entry<FactWord> kFacts[] = {
      {FactWord::time_limit, "ограничение по времени|ограничение времени|лимит времени"},
      {FactWord::memory_limit, "ограничение по памяти|ограничение памяти|лимит памяти"},
      {FactWord::seconds, "с|сек|секунд*"},
      {FactWord::milliseconds, "мс"},
      {FactWord::kilobytes, "кб"},
      {FactWord::megabytes, "мб|мегабайт*"},
      {FactWord::interactive, "интерактивная задача|задача интерактивная"},
      {FactWord::error, "погрешност*|ошибк*"},
      {FactWord::measure, "абсолютн*|относительн*"},
      {FactWord::precise, "точност*|не менее"},
      {FactWord::decimals, "после запятой|после десятичной"},
      {FactWord::any_case, "любом регистре"},
      {FactWord::print, "вывед*|вывест*|вывод*|ответ"},
      {FactWord::any, "любой|любое|любую|любые|произвольн*"},
      {FactWord::any_order, "любом порядке|произвольном порядке"},
      {FactWord::any_answer, "выведите люб*|вывести люб*|найдите люб*"},
      {FactWord::several, "несколько"},
      {FactWord::many_answers, "ответов несколько|решений несколько|несколько ответов|несколько решений"},
      {FactWord::tie_break, "лексикографическ*|наименьш*|наибольш*|минимальн*|максимальн*"},
      {FactWord::nothing, "для люб*"},
  };
  return {.headings = kHeadings, .facts = kFacts};
}

}  // namespace stress::statement
