#include "judge/inputs/generator.hpp"

#include "judge/diagnose/explain.hpp"
#include "judge/inputs/argument_template.hpp"

namespace stress {

Words GeneratorProgram::prepare(std::uint32_t seed, Runners& runners) const {
  Words arguments = fill_arguments(arguments_, seed, [&](std::uint64_t max, std::uint32_t range) {
    return runners.tape.draw(max, CaseTape::kFirstRange + range, Draw::Kind::bounded);
  });
  runners.tape.mark(seed);
  runners.generator_input.assign(std::to_string(seed) + "\n");
  return arguments;
}

void GeneratorProgram::enqueue(std::uint32_t seed, Runners& runners) const {
  runners.enqueue(program_, prepare(seed, runners));
}

Outcome GeneratorProgram::print(std::uint32_t seed, Runners& runners, Words& command) const {
  const Words arguments = prepare(seed, runners);
  command = {program_.file()};
  append(command, arguments);
  const Run run = runners.run(program_, arguments);
  return run.succeeded() ? Outcome() : blame(program_, run);
}

void GeneratorProgram::add_to(Digest& fingerprint) const {
  fingerprint.add("text", program_.program.fingerprint).add("arguments", shell_join(arguments_));
}

Outcome print_several(const Generator& generator, std::uint64_t most, Runners& runners) {
  CaseTape& tape = runners.tape;
  const std::uint64_t tests = 1 + tape.draw(most - 1, CaseTape::kTestCount, Draw::Kind::count);
  std::string joined = std::to_string(tests) + "\n";
  for (std::uint64_t test = 0; test < tests; ++test) {
    tape.open_element();
    const auto seed =
        static_cast<std::uint32_t>(tape.draw(Seed::kLargest, CaseTape::kTestSeed, Draw::Kind::seed));
    if (Words command; Outcome outcome = generator.print(seed, runners, command)) return outcome;
    ProgramInRole* const program = generator.program();
    if (program != nullptr && joined.size() + runners.input.text().size() > program->limits.output)
      return blame(*program, {.ending = Ending::too_much_output, .fresh = runners.all_fresh()});
    joined += runners.input.text();
    if (!joined.ends_with('\n')) joined += '\n';
  }
  runners.input.assign(joined);
  return {};
}

}  // namespace stress
