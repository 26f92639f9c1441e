import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { Files } from "../stress/events";
import { filesEvent, folderWith, jobIn, resultEvent } from "../testing";
import { keepCase } from "./keep";

function failedJob(fields: Partial<Files>, files = {}) {
  const folder = folderWith({ "input.txt": "3\n", "expected.txt": "9\n", ...files });
  return jobIn(folder, filesEvent(fields), resultEvent());
}

test("a case is kept once, beside the others", async () => {
  const job = failedJob({}, { "cases/kept-1.in": "4\n" });
  assert.equal(await keepCase(job), "Kept as cases/kept-2.in.");
  assert.equal(readFileSync(job.path("cases/kept-2.out"), "utf8"), "9\n");
  assert.match(await keepCase(job), /already/);
});

test("it never becomes another problem's", async () => {
  assert.equal(await keepCase(failedJob({ shared_folder: true })), "Kept as B_1.in.");
  assert.equal(await keepCase(failedJob({ problem: "sum" })), "Kept as problems/sum/cases/kept-1.in.");
});

test("it joins CPH's list, and leaves the rest of that file", async () => {
  const first = { id: 1, input: "1", output: "1" };
  const job = failedJob(
    { cph: ".cph/B.prob" },
    { ".cph/B.prob": JSON.stringify({ name: "B", tests: [first] }) },
  );
  await keepCase(job);
  assert.match(await keepCase(job), /already/);
  const saved = JSON.parse(readFileSync(job.path(".cph/B.prob"), "utf8"));
  assert.deepEqual(saved, {
    name: "B",
    tests: [first, { id: saved.tests[1].id, input: "3\n", output: "9\n" }],
  });
});

test("an undecided case is no sample", async () => {
  await assert.rejects(keepCase(jobIn("/x", resultEvent({ verdict: "undecided" }))), /proven/);
});
