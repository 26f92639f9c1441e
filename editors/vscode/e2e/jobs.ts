// The user's jobs, in one window and in this order.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Editor, eventually } from "./editor";
import { diameter, stretch, summing, sums } from "./problems";

const editor = new Editor();
let hasFailed = false;
before(() => editor.start());
after(() => editor.stop());

function job(name: string, steps: () => Promise<void>): void {
  test(name, async (context) => {
    if (hasFailed) return context.skip("an earlier job failed");
    await steps().catch(async (error) => {
      hasFailed = true;
      await editor.photograph("failed", ["light"]);
      throw error;
    });
  });
}

function openIn(folder: string, files: Record<string, string>): Promise<void> {
  return editor.open(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text])),
  );
}

const line = (text: string | RegExp) => editor.code.locator(".view-line", { hasText: text });
const squiggle = (kind: string) => editor.page.locator(`.squiggly-${kind}`).first();

job("nothing runs until the folder is trusted", async () => {
  await openIn("trust", { "sol.c": summing() });
  await editor.search();
  await editor.page.getByRole("button", { name: "Manage Workspace Trust" }).click();
  assert.equal(await editor.page.locator("iframe.webview").count(), 0);
  await editor.page
    .getByRole("button", { name: /^Trust\b/ })
    .first()
    .click();
  await editor.page.locator(".workspace-trust-editor.trusted").waitFor();
  await editor.page.locator(".workspace-trust-editor").click({ position: { x: 5, y: 5 } });
  await editor.page.keyboard.press("Escape"); // newer versions show it over the window
  await editor.page.locator(".monaco-modal-editor-block").waitFor({ state: "detached" });
});

job("from a lone wrong solution to a failing input", async () => {
  await openIn("round 1", { "B.py": stretch.wrong, "A.py": "print(1)\n" });
  await editor.page.keyboard.press("Control+Shift+F9");
  await editor.ends("What is the problem?");
  await editor.photograph("asking");
  await editor.panel.getByRole("textbox").fill(stretch.statement);
  await editor.page.keyboard.press("Control+Enter");
  await editor.ends("What is the right answer?");
  await editor.shows("#understood", "a[n]");
  await editor.press("Start one");
  await line("TODO").waitFor();
  await editor.shows("#asking", "Fill in the TODO of B_brute.py");
  await editor.page.evaluate((text) => navigator.clipboard.writeText(text), stretch.reference);
  await editor.press("Take the clipboard");
  await editor.ends("Wrong answer");
  assert.equal(editor.read("round 1/B_statement.txt"), stretch.statement);
  assert.equal(editor.read("round 1/B_brute.py"), stretch.reference);
  await editor.shows(".expected mark", "1");
  await editor.shows(".actual mark", "0");
});

job("the case is copied, kept and debugged", async () => {
  await editor.press("Copy input");
  await editor.shows("#notice", "Copied");
  assert.equal(await editor.page.evaluate(() => navigator.clipboard.readText()), "1 1\n1\n");
  await editor.press("Keep as a sample");
  await editor.shows("#notice", "B_1.in");
  assert.equal(editor.read("round 1/B_1.out"), "1\n");
  await editor.press("Debug");
  await editor.page.locator(".xterm-rows", { hasText: "(Pdb)" }).waitFor();
  await editor.command("Terminal: Kill All Terminals");
});

job("a Quick Fix mends the marked line, and can be undone", async () => {
  await editor.press("B.py:6");
  await squiggle("warning").waitFor();
  await line(/total\s>=\sk/).click();
  await editor.page.keyboard.press("Control+.");
  await editor.page.locator(".action-widget .monaco-list-row", { hasText: "passed" }).first().waitFor();
  await editor.page.keyboard.press("Enter");
  await line(/total\s>=\sk/).waitFor({ state: "detached" });
  await editor.page.keyboard.press("Control+z");
  await line(/total\s>=\sk/).waitFor();
  await squiggle("warning").waitFor();
  await editor.press("Apply and search again");
  await editor.ends("Pass");
  assert.notEqual(editor.read("round 1/B.py"), stretch.wrong);
});

job("a tree is drawn, and the case goes to CPH", async () => {
  const cph = ".cph/.diameter.py_0.prob";
  await openIn("tree", {
    ...diameter,
    [cph]: JSON.stringify({ srcPath: editor.path("tree/diameter.py"), tests: [] }),
  });
  await editor.search();
  await editor.ends("Wrong answer");
  await editor.panel.locator("svg.graph").waitFor();
  await editor.photograph("failure");
  await editor.press("Keep as a sample");
  await editor.shows("#notice", "CPH");
  assert.equal(JSON.parse(editor.read(`tree/${cph}`)).tests.length, 1);
});

job("a compile error is marked, and a save searches again", async () => {
  const solution = summing("if (sum < 0) {\n    sum = -sum;\n  }\n  oops");
  await openIn("save", { "sol.c": solution, "statement.txt": sums, "../other.c": summing("/* right */") });
  await editor.search();
  await editor.ends("What is the right answer?");
  await editor.press("Pick a file…");
  await editor.page.locator(".quick-input-list", { hasText: "statement.txt" }).waitFor();
  await editor.page.locator(".quick-input-box input").fill(editor.path("other.c"));
  await editor.page.locator(".quick-input-list", { hasText: "other.c" }).waitFor();
  await editor.page.keyboard.press("Enter");
  await editor.ends("Error");
  await squiggle("error").waitFor();
  await editor.photograph("error");
  await editor.panel.getByRole("checkbox").click();
  await editor.panel.locator("input[checked]").waitFor();
  await line("oops").click();
  await editor.page.keyboard.press("Control+Shift+k");
  await editor.page.keyboard.press("Control+s");
  await editor.ends("Pass");
  await editor.panel.locator("svg.plot").waitFor();
  const opacity = () =>
    line("-sum")
      .locator("span span")
      .last()
      .evaluate((span) => getComputedStyle(span).opacity);
  await eventually(async () => Number(await opacity()) < 1, "the line is dimmed");
  await editor.photograph("pass");
  await editor.panel.getByRole("checkbox").click();
});

job("a sanitizer's finding is marked", async () => {
  const solution = summing("int seen[3] = {0};\n  if (n == 3) sum += 1 + seen[n] % 2 * seen[n] % 2;");
  await openIn("overrun", { "sol.c": solution, "brute.c": summing(), "statement.txt": sums });
  await editor.search();
  await editor.shows(".leads", /sol\.c:10 .*out of bounds/);
  await squiggle("error").waitFor();
});

job("a doubt is settled in its field, and text stays text", async () => {
  const markup = "<img src=x onerror=alert(1)>";
  await openIn("doubt", {
    "sol.py": `input()\nprint(${JSON.stringify(markup.replaceAll(" ", "/"))} if "#" in input() else 0)\n`,
    "brute.py": "print(0)\n",
    "statement.txt": `h w; h lines: s; 3 <= h, w <= 9; s is a string of .#; |s| = w\nThe maze is fair ${markup}\n`,
  });
  await editor.search();
  await editor.ends("Undecided");
  await editor.shows(".unread", markup);
  await editor.shows(".actual", "<img/src=x");
  assert.equal(await editor.panel.locator("img").count(), 0);
  await editor.panel.locator("table.grid").waitFor();
  await editor.photograph("undecided");
  await editor.panel.getByRole("textbox").fill("h == w");
  await editor.page.keyboard.press("Enter");
  await editor.ends("Wrong answer");
  await editor.shows("#taken", "--require h == w");
});

job("an output of 100 MB is shown by its difference", async () => {
  const printing = (last: number) => `import sys\nsys.stdout.write("123456789\\n" * 10**7 + "${last}\\n")\n`;
  await openIn("huge", {
    "sol.py": printing(8),
    "brute.py": printing(7),
    "gen.py": "print(1)\n",
    "problem.toml": 'output_limit = "200M"\nmemory_limit = "1G"\ntime_limit = "20s"\n',
  });
  await editor.search();
  await editor.shows('.actual [data-number="10000001"] mark', "8");
  await editor.shows(".actual", "open all 95.4 MB");
});

job("Stop, closing the panel and closing the window each leave no process", async () => {
  const files = { "sol.c": summing("/* right */"), "brute.c": summing(), "statement.txt": sums };
  await openIn("long", { ...files, "problem.toml": 'duration = "1h"\n' });
  const endings = [
    () => editor.press("Stop").then(() => editor.ends("Stopped")),
    () => editor.page.locator('.tab[aria-label^="Stress"] .codicon-close').click(),
    () => editor.page.goto("about:blank"),
  ];
  for (const end of endings) {
    await editor.search();
    await editor.shows("#progress", /\d cases/);
    assert.notDeepEqual(editor.processes(), []);
    await end();
    await eventually(() => editor.processes().length === 0, "all processes have ended");
  }
});
