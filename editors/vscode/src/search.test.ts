import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Job } from "./job";
import { search } from "./search";
import type { Event } from "./stress/events";
import { failure, filesEvent, folderWith, jobIn, resultEvent } from "./testing";

// Stands in for `stress`: it notes its arguments, prints the file named after its command, and may then wait.
const standIn = `#!/bin/sh
echo "$*" >>calls
[ -e waits ] && trap 'cat interrupted; exit' INT
cat "$1"
while [ -e waits ]; do sleep 0.02; done
`;

const printed = (...events: Event[]) => events.map((event) => `${JSON.stringify(event)}\n`).join("");

async function searched(files: Record<string, string>, stopsAt?: string, more: string[] = []) {
  const folder = folderWith({ stress: standIn, interrupted: "", "input.txt": "3\n", ...files });
  const job = jobIn(folder);
  const stopper = new AbortController();
  await search(job, stopper, {
    command: (...args) => ({ executable: join(folder, "stress"), args, folder }),
    more,
    explains: true,
    onChange: () => job.status === stopsAt && stopper.abort(),
  });
  return { job, calls: readFileSync(join(folder, "calls"), "utf8") };
}

test("a failure is explained, and keeps its own result", async () => {
  const why = {
    lines: [{ file: "B.py", line: 2, reason: "it is", telling: true }],
    fixes: [],
    edits: 0,
    when: null,
    nearest_pass: null,
  };
  const { job, calls } = await searched({
    run: printed(filesEvent(), resultEvent()),
    why: printed(
      filesEvent({ missing: ["statement"] }),
      resultEvent({
        cases: 1,
        why: { ...why, lines: [...why.lines, { file: "B.py", line: 3, reason: "it runs", telling: false }] },
      }),
    ),
  });
  assert.equal(calls, "run --events\nwhy --events --input=input.txt\n");
  assert.deepEqual([job.stage, job.asking, job.result?.cases, job.why], ["done", undefined, 1200, why]);
  assert.equal(job.excerpts.input?.lines[0]?.text, "3");
});

test("a longer search is longer for the fix too", async () => {
  const { calls } = await searched({ run: printed(resultEvent()), why: "" }, undefined, ["--duration=1m"]);
  assert.equal(calls, "run --events --duration=1m\nwhy --events --input=input.txt --duration=1m\n");
});

test("what is undecided, or not the solution's fault, is not explained", async () => {
  for (const fields of [{ verdict: "undecided" as const }, { failure: failure({ blame: "brute" }) }])
    assert.equal((await searched({ run: printed(resultEvent(fields)) })).calls, "run --events\n");
});

test("a missing part ends the search, and is asked for", async () => {
  const { job } = await searched({ run: printed(filesEvent({ missing: ["reference"] })), waits: "" });
  assert.deepEqual([job.stage, job.asking, job.verdict], ["done", "reference", undefined]);
});

test("a search that is stopped still has its result", async () => {
  const run = printed({
    event: "progress",
    cases: 2500,
    noun: "case",
    seconds: 1,
    of_cases: 10_000,
    of_seconds: null,
  });
  const interrupted = printed(resultEvent({ verdict: "interrupted", failure: null }));
  const { job } = await searched({ run, interrupted, waits: "" }, "2,500 cases");
  assert.deepEqual([job.verdict, job.result?.cases], ["interrupted", 1200]);
});

test("another program called stress is an error", async () => {
  await assert.rejects(searched({ run: 'usage: stress [OPTION]\n{"event":"res' }), /without a result/);
});

test("no name or rule can pass for a flag", () => {
  const job = new Job("/x/-a b.py", { flags: { require: "-n < 0; $(x)", guess: "" }, doesWithout: [] });
  assert.deepEqual(job.args(["--jobs=1"]), ["./-a b.py", "--jobs=1", "--require=-n < 0; $(x)", "--guess"]);
});
