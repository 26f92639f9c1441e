#include "code/programs.hpp"

#include "code/generator.hpp"
#include "code/helpers.hpp"
#include "code/reader/reader.hpp"

namespace stress::code {
namespace {

constexpr std::string_view kUnchecked = "UNCHECKED RULE: ";
constexpr int kDigitsThatPythonConverts = 4300;

bool has_long_numbers(const Tree& tree) {
  const Number limit = format::power(10, kDigitsThatPythonConverts);
  return std::ranges::any_of(tree.variables, [&](const Variable& variable) {
    return variable.kind == Variable::Kind::number && absolute(variable.range).high >= limit;
  });
}

void allow_long_numbers(const Tree& tree, Listing& out) {
  if (has_long_numbers(tree))
    out.add({"", "if hasattr(sys, \"set_int_max_str_digits\"):\n    sys.set_int_max_str_digits(0)"});
}

void write_place_to_fill(const Order& order, Listing& out) {
  for (const std::string& sentence : order.unread) out.comment("The statement says: " + sentence);
  if (order.job == Job::brute) {
    out.add({"// TODO: print the answer, in the slowest way that is obviously right.",
             "# TODO: print the answer, in the slowest way that is obviously right."});
  } else if (order.job == Job::checker) {
    out.add(
        {"// TODO: take(out) is the solution's next number, and take<string>(out) its next word; the\n"
         "// reference's come from ans. Call wrong(\"why\") unless the output is right.",
         "# TODO: take(out) is the solution's next number, and take(out, str) its next word; the\n"
         "# reference's come from ans. Call wrong(\"why\") unless the output is right."});
  } else {
    out.add(
        {"// TODO: talk to the solution. Print to cout with endl, read its next number with take(cin) or\n"
         "// its next word with take<string>(cin), and call wrong(\"why\") if it fails.",
         "# TODO: talk to the solution. Print with flush=True, read its next number with take(out) or\n"
         "# its next word with take(out, str), and call wrong(\"why\") if it fails."});
  }
}

void write_starter(const Tree& tree, const Order& order, Listing& out) {
  if (order.job == Job::checker) {
    out.add({"ifstream out(argv[2]), ans(argv[3]);",
             "out = iter(open(sys.argv[2], errors=\"replace\").read().split())\nans = "
             "iter(open(sys.argv[3]).read().split())"});
  }
  if (order.job == Job::interactor)
    out.add({"", "out = (word for line in sys.stdin for word in line.split())"});
  Reader reader(tree, out, {Purpose::reader, order.job != Job::brute, order.has_blank_lines, order.taken});
  const auto tell_count = [&] {
    const int tests = reader.variables.tests();
    if (order.job == Job::interactor && reader.variables.is_counted(tests))
      out.add({"cout << {} << endl;", "print({}, flush=True)"}, reader.formulas.count(tests));
  };
  reader.write({tell_count, [&] { write_place_to_fill(order, out); }});
  if (order.job == Job::checker) {
    out.add({"if (string extra; out >> extra) wrong(\"the output goes on after the answer\");",
             "if next(out, None) is not None:\n    wrong(\"the output goes on after the answer\")"});
  }
}

Words write_validator(const Tree& tree, const Order& order, Listing& out) {
  out.add({"registerValidation(argc, argv);", ""});
  Reader reader(tree, out, {.purpose = Purpose::validator, .taken = order.taken});
  reader.write({});
  out.add({"inf.readEof();", "assert not any(map(str.strip, lines))"});
  return reader.checks.left_out();
}

// The attempt is a function of its own, and the body calls it.
Words write_generator(const Tree& tree, const Order& order, Listing& definitions, Listing& body) {
  definitions.open({"string generate()", "def generate()"});
  definitions.add({"ostringstream out;", "out = io.StringIO()"});
  Generator generator(tree, definitions, order.taken);
  generator.write({});
  definitions.add({"return out.str();", "return out.getvalue()"});
  definitions.close();
  definitions.add({"\n", "\n\n"});
  body.add_lines(body.is_cpp() ? R"(dice.seed(argc > 1 ? stoull(argv[1]) : 0);
for (int attempt = 0; attempt < 100000; attempt++) {
    try {
        cout << generate();
        return 0;
    } catch (Retry) {
    }
}
cerr << "no attempt met every rule\n";
return 1;)"
                               : R"(random.seed(int(sys.argv[1]) if len(sys.argv) > 1 else 0)
for attempt in range(100000):
    try:
        print(generate(), end="")
        break
    except AssertionError:
        pass
else:
    sys.exit("no attempt met every rule"))");
  return generator.checks.left_out();
}

}  // namespace

Draft write_program(const format::Format& format, const Order& order) {
  const Tree& tree = format.tree();
  const bool is_cpp = order.syntax == Syntax::cpp;
  Listing notes(order.syntax);
  Listing definitions(order.syntax);
  Listing body(order.syntax, is_cpp ? 1 : 0);
  Draft draft;
  allow_long_numbers(tree, body);
  if (order.job == Job::gen || order.job == Job::validator) {
    draft.unchecked = order.unread;
    append(draft.unchecked, order.job == Job::gen ? write_generator(tree, order, definitions, body)
                                                  : write_validator(tree, order, body));
  } else {
    write_starter(tree, order, body);
  }
  draft.body = body.text();
  const Prelude prelude =
      prelude_for(definitions.text() + draft.body + (order.job == Job::gen ? "need(" : ""), order.syntax);
  if (!draft.unchecked.empty())
    notes.comment("Add code for each of these, then delete its line. Until then stress doubts the inputs.");
  for (const std::string& rule : draft.unchecked) notes.comment(std::string(kUnchecked) + rule);
  if (!draft.unchecked.empty()) notes.add_lines("\n");
  if (order.job == Job::gen) {
    notes.add(
        {"const long long REACH = 8;  // raise it for longer lists and larger values\nmt19937_64 dice;\n\n",
         "REACH = 8  # raise it for longer lists and larger values\n\n\n"});
  }
  draft.definitions = notes.text() + prelude.functions + definitions.text();
  draft.imports = !is_cpp                       ? prelude.imports
                  : order.job == Job::validator ? "#include \"testlib.h\"\n" + prelude.imports
                                                : "#include <bits/stdc++.h>\n";
  draft.takes_arguments = order.job != Job::brute;
  return draft;
}

Words unchecked_rules(std::string_view source) {
  Words rules;
  for (const std::string_view line : lines_of(source)) {
    if (contains(line, kUnchecked))
      rules.emplace_back(trim(line.substr(line.find(kUnchecked) + kUnchecked.size())));
  }
  return rules;
}

Words bound_names(const format::Format& format) {
  Words names = format.names();
  for (const Variable& variable : format.tree().variables) {
    const bool counts_tests =
        variable.kind == Variable::Kind::repeats && format.has_tests() && variable.context.scope == 0;
    if ((variable.kind == Variable::Kind::form || variable.kind == Variable::Kind::repeats) &&
        !counts_tests && !has(names, variable.name))
      names.push_back(variable.name);
  }
  return names;
}

std::string python_for_each_test(const format::Format& format, bool from_file, const std::string& function,
                                 const Words& names) {
  const Tree& tree = format.tree();
  Listing out(Syntax::python);
  allow_long_numbers(tree, out);
  Reader reader(
      tree, out,
      {.from_file = from_file, .has_blank_lines = true, .taken = {function, "present", "isinstance"}});
  Words values;
  for (const std::string& name : names) {
    const int id = tree.find(name);
    const bool has_holes = tree.variables[id].context.form != kNone;
    values.push_back(fmt::format(fmt::runtime(has_holes ? "present({})" : "{}"), reader.variables.name(id)));
  }
  reader.write({.after_test = [&] { out.add({"", "{}({})"}, function, join(values, ", ")); }});
  out.add({"", "assert not any(map(str.strip, lines))"});
  const std::string present =
      "def present(value):\n    return [present(x) for x in value if x is not None] if isinstance(value, "
      "list) else value\n";
  return prelude_for(out.text(), Syntax::python).imports + (contains(out.text(), "present(") ? present : "") +
         out.text();
}

std::optional<std::size_t> dimension_of_tests(const format::Format& format) {
  for (const Scope& scope : format.tree().scopes) {
    if (scope.kind != Scope::Kind::cases || scope.context.scope != 0 || scope.count.op != Op::variable)
      continue;
    if (const int dimension = format.tree().variables[scope.count.id].dimension; dimension != kNone)
      return dimension;
  }
  return std::nullopt;
}

}  // namespace stress::code
