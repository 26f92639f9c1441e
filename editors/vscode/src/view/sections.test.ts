import assert from "node:assert/strict";
import { test } from "node:test";
import type { Event } from "../stress/events";
import { failure, filesEvent, jobIn, resultEvent, textOf, within } from "../testing";
import { figure, layOut } from "./figure";
import { plot } from "./reach";
import { sectionsOf } from "./sections";

const sectionsAfter = (...events: Event[]) => sectionsOf(jobIn("/x", ...events), false);

test("program output stays text, and hides nothing", () => {
  const { verdict } = sectionsAfter(resultEvent({ failure: failure({ message: "got <b>\x1b[2J\u202e" }) }));
  assert.equal(textOf(within(verdict, "p")[0]), "got <b>␛[2J<U+202E>");
});

test("a search without a reference is never called a pass", () => {
  const job = jobIn("/x");
  job.choices.doesWithout = ["reference"];
  job.hear(filesEvent({ missing: ["reference"] }));
  job.hear(resultEvent({ verdict: "pass", failure: null }));
  assert.match(textOf(sectionsOf(job, false).verdict), /^No failure, but no reference1,200 cases/);
});

test("each doubt has the field that settles it", () => {
  const doubted = failure({
    doubts: ["a", "b"],
    remedies: ["c", "d"],
    doubt_kinds: ["several_answers", "input"],
  });
  const { doubts } = sectionsAfter(resultEvent({ verdict: "undecided", failure: doubted }));
  assert.deepEqual(
    within(doubts, "form").map(({ action }) => action),
    ["check", "require"].map((flag) => ({ do: "setFlag", flag })),
  );
});

test("where no fix was found, the panel says so and offers more time", () => {
  const job = jobIn("/x", resultEvent());
  job.why = { lines: [], fixes: [], edits: 1204, when: null, nearest_pass: null };
  const { cause } = sectionsOf(job, false);
  assert.match(textOf(cause), /No fix was found among 1,204 small edits/);
  assert.deepEqual(within(cause, "button")[0]?.action, { do: "searchLonger" });
});

test("a line that a fix changes is no further lead", () => {
  const job = jobIn("/x", resultEvent());
  const change = (line: number) => ({ line, before: "a\n", after: "b\n" });
  const fix = { ...change(1), also: [change(2)], file: "B.py", cases: 9, edit: "off by one" };
  const lines = [1, 2, 3].map((line) => ({ file: "B.py", line, reason: "it is", telling: true }));
  job.why = { lines, fixes: [fix], edits: 9, when: null, nearest_pass: null };
  assert.deepEqual(within(sectionsOf(job, false).cause, "li").map(textOf), ["B.py:3 it is"]);
});

test("unread rules are marked", () => {
  const statement = { notation: "n\n", sources: [], unread: ["It is fair."], samples: 0, guess: false };
  const { understood } = sectionsAfter({ event: "statement", ...statement });
  assert.match(textOf(understood), /1 unread rule.*unread {2}It is fair\./);
});

test("a tree hangs from its lowest vertex", () => {
  const edges = [
    [2, 1],
    [1, 3],
    [4, 3],
  ].map(([from = 0, to = 0]) => ({ from, to, label: "" }));
  const points = layOut({ kind: "tree", directed: false, vertices: [1, 2, 3, 4], edges });
  assert.deepEqual(Object.fromEntries(points), {
    1: { x: 28, y: 0 },
    2: { x: 0, y: 56 },
    3: { x: 56, y: 56 },
    4: { x: 56, y: 112 },
  });
});

test("parallel edges and loops are all to be seen", () => {
  const edges = [
    [1, 2],
    [2, 1],
    [1, 2],
    [1, 1],
  ].map(([from = 0, to = 0]) => ({ from, to, label: "7" }));
  const drawn = figure({ kind: "graph", name: "u v", test: null, directed: true, vertices: [1, 2], edges });
  const weights = within(drawn, "text").filter(({ attributes }) => attributes.class === "weight");
  assert.equal(new Set(weights.map(({ attributes: { x, y } }) => `${x} ${y}`)).size, 4);
  assert.doesNotMatch(JSON.stringify(drawn), /NaN|:null/);
});

test("time is plotted by logarithms, even where it was too short to measure", () => {
  const times = [0, 0.001, 1].map((seconds, i) => ({ value: 10 ** i, seconds }));
  const drawn = plot({ variable: "n", times, exponent: 2 }, 1);
  assert.equal(within(drawn, "polyline")[0]?.attributes.points, "68,104 180,67 292,12");
  assert.equal(plot({ variable: "n", times: times.slice(2), exponent: null }, 1), null);
});
