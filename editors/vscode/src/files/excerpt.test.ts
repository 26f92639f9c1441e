import assert from "node:assert/strict";
import { truncateSync } from "node:fs";
import { test } from "node:test";
import type { Mark } from "../stress/events";
import { folderWith } from "../testing";
import { readExcerpt } from "./excerpt";

const excerptOf = (text: string, mark?: Mark) => readExcerpt(`${folderWith({ text })}/text`, mark);

test("a short file is whole, and its mark is placed by bytes", async () => {
  const { lines, isWhole } = await excerptOf("é\r\n1 23 4\n5\n", { offset: 6, length: 2, line: 2 });
  const marked = { number: 2, text: "1 ", marked: "23", rest: " 4" };
  assert.deepEqual(lines, [{ number: 1, text: "é" }, marked, { number: 3, text: "5" }]);
  assert.ok(isWhole);
  assert.deepEqual((await excerptOf("")).lines, []);
});

test("an output that ends early is marked at its end", async () => {
  const { lines } = await excerptOf("1\n", { offset: 2, length: 0, line: 2 });
  assert.deepEqual(lines.at(-1), { number: 2, text: "", marked: "", rest: "" });
});

test("a late difference is shown with the lines around it", async () => {
  const text = Array.from({ length: 100_000 }, (_, i) => `${i + 1}\n`).join("");
  const { lines, isWhole } = await excerptOf(text, {
    offset: text.indexOf("50000"),
    length: 5,
    line: 50_000,
  });
  assert.deepEqual(
    lines.map(({ text, marked }) => Number(marked ?? text)),
    lines.map(({ number }) => number),
  );
  assert.deepEqual([lines[0]?.number, lines.length, isWhole], [49_995, 16, false]);
});

test("one line of 100 MB is cut around the mark", async () => {
  const file = `${folderWith({ huge: "" })}/huge`;
  truncateSync(file, 100_000_000);
  const excerpt = await readExcerpt(file, { offset: 30_000_000, length: 60_000_000, line: 1 });
  assert.deepEqual([excerpt.bytes, excerpt.lines.length, excerpt.isWhole], [100_000_000, 1, false]);
  assert.ok(JSON.stringify(excerpt).length < 4000);
});
