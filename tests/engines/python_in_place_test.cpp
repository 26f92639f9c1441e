#include <nlohmann/json.hpp>
#include <set>
#include <sstream>

#include "sandbox.hpp"

namespace stress::test {
namespace {

// A Python program that leaves something behind. `left` is true if it finds it, and `leave` leaves it.
struct Litter {
  std::string name;
  std::string imports;
  std::string left;
  std::string leave;
  bool stays_in_place;
};

void PrintTo(const Litter& litter, std::ostream* stream) { *stream << litter.name; }

std::vector<Litter> litters() {
  return {
      {"Global", "", "'mark' in dir()", "mark = 1", true},
      {"Builtin", "import builtins", "abs(-1) != 1", "builtins.abs = int", true},
      {"ModuleConstant", "import math", "math.pi == 3", "math.pi = 3", true},
      {"DeletedFunction", "import heapq", "not hasattr(heapq, 'merge')", "del heapq.merge", true},
      {"RecursionLimit", "", "sys.getrecursionlimit() != 1000", "sys.setrecursionlimit(10**6)", true},
      {"DecimalContext", "from decimal import *", "getcontext().prec != 28", "getcontext().prec = 5", true},
      {"RandomSeed", "import random", "random.random() == random.Random(5).random()", "random.seed(5)", true},
      {"Streams", "import io", "sys.stdout.encoding != 'utf-8'", "sys.stdout.reconfigure(encoding='ascii')",
       true},
      {"Cache", "from functools import cache\nf = cache(abs)", "f.cache_info().currsize", "f(1)", true},
      {"LibraryClass", "from collections import Counter", "hasattr(Counter, 'mark')", "Counter.mark = 1",
       false},
      {"EqualValue", "import math", "type(math.inf) is not float",
       "import decimal; math.inf = decimal.Decimal('inf')", true},
      {"EqualMember", "from random import Random", "type(Random.VERSION) is float", "Random.VERSION = 3.0",
       false},
      {"BaseClass", "from fractions import Fraction", "hasattr(Fraction, 'mark')",
       "Fraction.mro()[1].mark = 1", false},
      {"ClassOfAValue", "import re", "hasattr(re.I, 'mark')", "type(re.I).mark = 1", false},
      {"LibraryFunction", "from copy import copy", "hasattr(copy, 'mark')", "copy.mark = 1", false},
      {"ImportPath", "", "'mark' in sys.path", "sys.path.append('mark')", false},
      {"Environment", "", "'MARK' in os.environ", "os.environ['MARK'] = '1'", false},
      {"WorkingFolder", "", "os.getcwd() == '/'", "os.chdir('/')", false},
      {"OwnModule", "import library", "library.marks", "library.marks.append(1)", false},
      {"Reflection", "import fractions", "hasattr(fractions.Fraction, 'mark')",
       "setattr(getattr(fractions, 'Frac' + 'tion'), 'mark', 1)", false},
      {"Collector", "import gc", "not gc.isenabled()", "gc.disable()", false},
      {"PrivateWayToOs", "import random", "os.getcwd() == '/'", "random._os.chdir('/')", false},
      {"SignalHandler", "import signal", "signal.getsignal(10)", "signal.signal(10, print)", false},
      {"NativeState", "import ctypes\nc = ctypes.CDLL(None)", "c.rand() != 1804289383", "pass", false},
  };
}

class PythonInPlace : public Sandbox, public testing::WithParamInterface<Litter> {};

TEST_P(PythonInPlace, LeavesNothingForTheNextCase) {
  const Litter& litter = GetParam();
  write("library.py", "marks = []\n");
  program("sol.py", "import os, sys\n" + litter.imports + "\nleft = bool(" + litter.left + ")\n" +  //
                        "total = sum(map(int, sys.stdin.read().split()[1:]))\n" + litter.leave + "\n" +
                        "with open('" + path("log").string() +
                        "', 'a') as log: print(left, os.getpid(), file=log)\n"
                        "print(total)\n");
  const Reply reply = run({"--iters=40", "--jobs=1", "--seed=1", "--no-steer"});
  ASSERT_TRUE(passed(reply));
  EXPECT_EQ(reply.at("/engines/solution"), "python");
  const std::string log = read("log");
  EXPECT_THAT(log, Not(HasSubstr("True")));
  std::istringstream words(log);
  const std::set<std::string> processes{std::istream_iterator<std::string>(words), {}};
  EXPECT_EQ(processes.size() < 20, litter.stays_in_place) << log;
}

INSTANTIATE_TEST_SUITE_P(, PythonInPlace, testing::ValuesIn(litters()), testing::PrintToStringParamName());

}  // namespace
}  // namespace stress::test
