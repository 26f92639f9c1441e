// The warm engines of Rust, Kotlin and JavaScript. A program that looks for what its last run left misbehaves
// in every case, so the audits would see it, move it to another engine, and warn.
#include "sandbox.hpp"

namespace stress::test {
namespace {

struct WarmTrial {
  std::string name;
  std::string tool;
  std::string file;
  std::string text;
  std::string engine;
  std::string verdict;
};

void PrintTo(const WarmTrial& trial, std::ostream* stream) { *stream << trial.name; }

// In each language, `body` has `sum` and `rare`, which is first true well after the audited cases.
WarmTrial in_rust(const std::string& name, const std::string& engine, const std::string& verdict,
                  const std::string& body) {
  return {"Rust" + name, "rustc", "sol.rs", R"(#![allow(warnings)]
    fn main() {
      let text = std::io::read_to_string(std::io::stdin()).unwrap();
      let mut sum: u32 = text.split_whitespace().skip(1).map(|x| x.parse::<u32>().unwrap()).sum();
      let rare = sum % 23 == 7;)" + body + "}", engine, verdict};
}

WarmTrial in_node(const std::string& name, const std::string& engine, const std::string& verdict,
                  const std::string& body) {
  return {"Node" + name, "node", "sol.js", R"(const fs = require("fs"), input = fs.readFileSync(0);
    const sum = `${input}`.trim().split(/\s+/).slice(1).reduce((a, x) => a + +x, 0), rare = sum % 23 == 7;
    )" + body,
          engine,        verdict};
}

std::vector<WarmTrial> warm_trials() {
#if defined(__x86_64__)
  const std::string native = "rewind";
#else
  const std::string native = "fork";
#endif
  return {
      in_rust("LeavesNothing", native, "pass", R"(
        static mut RUNS: u32 = 0;
        thread_local!(static LOCAL: std::cell::Cell<u32> = 0.into());
        let leaked = vec![0u32; 100000].leak();
        unsafe { sum += RUNS + LOCAL.with(|local| local.replace(1)) + leaked[9]; RUNS = 1; }
        leaked[9] = 1;
        let keys = std::collections::HashSet::from([sum]);
        std::mem::forget(std::io::stdin().lock());
        print!("{}", keys.iter().sum::<u32>());
        if rare { std::process::exit(0) })"),
      in_rust("Thread", "fork", "pass", R"(std::thread::spawn(move || println!("{sum}")).join();)"),
      in_rust("Panic", native, "runtime_error", R"(println!("{sum}"); assert!(!rare);)"),
      in_rust("StackOverflow", native, "runtime_error", R"(
        fn down(n: u32) -> u32 { std::hint::black_box(&[n; 999]); down(n + 1) + std::hint::black_box(1) }
        println!("{sum}");
        if rare { down(0); })"),
      {"KotlinLeavesNothing", "kotlinc", "sol.kt", R"(
        var runs = 0
        object Once { val seen = ArrayDeque<Int>() }
        fun main() {
          readLine()
          val sum = readLine()!!.trim().split(" ").asSequence().map { it.toInt() }.sum()
          val worker = kotlin.concurrent.thread { Once.seen.add(runs++) }
          worker.join()
          println(sum + Once.seen.sum())
          // This leaves readLine in the middle of a line.
          System.setIn(object : java.io.InputStream() { var left = 99; override fun read() = 120 + 0 / left-- })
          runCatching { readLine() }
          try { kotlin.system.exitProcess(0) } finally { println(1) }
        })",
       "java", "pass"},
      in_node("LeavesNothing", "node", "pass", R"(
        const own = require("./own.js");
        const left = [globalThis.mark, [].mark, Math.max.mark, input.mark, process.env.MARK, own.mark, RegExp.$1,
                      require("readline").mark, Math.abs(-1) != 1, require.main != module];
        console.log(sum + left.filter(Boolean).length);
        mark = Array.prototype.mark = Math.max.mark = Buffer.prototype.mark = process.env.MARK = own.mark = 1;
        require("readline").mark = /(a)/.test("a");
        console.log = Math.abs = Array.prototype.slice = Object.prototype.get = Reflect.ownKeys = JSON = null;)"),
      in_node("LeavesNoOption", "node", "pass", R"(
        const events = require("events"), { inspect } = require("util");
        console.log(sum + (events.defaultMaxListeners != 10) + (inspect.defaultOptions.depth != 2));
        events.defaultMaxListeners = inspect.defaultOptions.depth = 50;)"),
      in_node("FirstExitIsFinal", "node", "pass", R"(
        process.on("exit", () => console.log(sum));
        process.nextTick(() => console.log(1));
        try { process.exit(); } catch { console.log(2); } finally { process.exit(3); })"),
      in_node("Rejection", "node", "runtime_error", "console.log(sum); if (rare) Promise.reject(1);"),
      in_node("ExitCode", "node", "runtime_error", "console.log(sum); if (rare) process.exitCode = 2;"),
      in_node("LateTimer", "spawn", "wrong_answer",
              "console.log(sum); if (rare) setTimeout(console.log, 1, 0);"),
      in_node("FrozenBuiltin", "spawn", "wrong_answer",
              "console.log(sum + rare + Object.isFrozen(Math)); Object.freeze(Math);"),
      {"NodeModuleThatReadsLines", "node", "sol.mjs", R"(
        import { createInterface } from "node:readline";
        let numbers = [];
        for await (const line of createInterface({ input: process.stdin })) numbers = line.trim().split(" ");
        process.stdout.write(`${numbers.reduce((sum, x) => sum + +x, 0)}\n`);)",
       "node", "pass"},
  };
}

class MoreEngines : public Sandbox, public testing::WithParamInterface<WarmTrial> {};

TEST_P(MoreEngines, AgreeWithAFreshProcess) {
  const WarmTrial& trial = GetParam();
  if (lacks(trial.tool)) GTEST_SKIP() << trial.tool << " is not installed";
  program(trial.file, trial.text);
  write("own.js", "");
  const Reply reply =
      run({"--seed=1", "--iters=60", "--jobs=1", "--no-steer", "--no-shrink", "--stack-limit=8M"});
  ASSERT_EQ(reply.at("/verdict"), trial.verdict) << reply;
  EXPECT_GT(std::stoi(reply.at("/cases")), 5);
  EXPECT_EQ(reply.at("/engines/solution"), trial.engine) << reply;
  EXPECT_THAT(reply.at("/warnings"), Not(HasSubstr("engine")));
}

INSTANTIATE_TEST_SUITE_P(, MoreEngines, testing::ValuesIn(warm_trials()), testing::PrintToStringParamName());

}  // namespace
}  // namespace stress::test
