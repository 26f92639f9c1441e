import assert from "node:assert/strict";
import { test } from "node:test";
import { filesEvent, jobIn } from "../testing";
import { extensionFor, placeFor } from "./places";

test("parts are named after the solution, or go to their places in a workspace", () => {
  assert.equal(placeFor(jobIn("/x"), "reference", ".cpp"), "/x/B_brute.cpp");
  assert.equal(placeFor(jobIn("/x"), "statement", ".tex"), "/x/B_statement.txt");
  assert.equal(placeFor(jobIn("/x"), "statement", ".PDF"), "/x/B_statement.pdf");
  const job = jobIn("/w/solutions", filesEvent({ problem: "sum", root: "/w" }));
  assert.equal(placeFor(job, "reference", ".py"), "/w/brute/sum.py");
  assert.equal(placeFor(job, "statement", ".txt"), "/w/problems/sum/statement.txt");
});

test("a pasted program gives its language away", () => {
  assert.equal(extensionFor("n = int(input())", "B.cpp"), ".py");
  assert.equal(extensionFor("#include <cstdio>\nint main() { fgets(s, 9, stdin); }", "B.py"), ".cpp");
  assert.equal(extensionFor("#include <stdio.h>", "B.c"), ".c");
  assert.equal(extensionFor("class Main { public static void main(String[] a) {} }", "B.py"), ".java");
  assert.equal(extensionFor("main = interact id", "B.hs"), ".hs");
});
