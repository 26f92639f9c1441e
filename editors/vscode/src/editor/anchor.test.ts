import assert from "node:assert/strict";
import { test } from "node:test";
import type { Fix } from "../stress/events";
import { linesOf, replacementsFor } from "./anchor";

function replaced(text: string, fields: Partial<Fix> = {}) {
  const fix = {
    file: "a",
    line: 2,
    before: "x < y",
    after: "x <= y",
    cases: 1,
    edit: "",
    also: [],
    ...fields,
  };
  return replacementsFor(fix, linesOf(text));
}

test("a fix follows its line", () => {
  assert.deepEqual(replaced("x < y\nx < y\n"), [{ first: 1, last: 1, text: "x <= y" }]);
  assert.deepEqual(replaced("a\nnew\nx < y\n"), [{ first: 2, last: 2, text: "x <= y" }]);
});

test("it is not made where its line has changed, or might be another", () => {
  assert.equal(replaced("a\nx < z\n"), undefined);
  assert.equal(replaced("x < y\nb\nx < y\n"), undefined);
  assert.equal(replaced("a\nx <= y\nx < y\n"), undefined);
});

test("it may span lines, with any line ends, and needs all of its parts", () => {
  const fields = {
    line: 1,
    before: "a\r\nb\r",
    after: "c\r",
    also: [{ line: 3, before: "d", after: "d\ne" }],
  };
  assert.deepEqual(replaced("\uFEFFa\r\nb\r\nd\r\n", fields), [
    { first: 0, last: 1, text: "c" },
    { first: 2, last: 2, text: "d\ne" },
  ]);
  assert.equal(replaced("a\nb\nother\n", fields), undefined);
});
