import { basename } from "node:path";
import { linesOf } from "../editor/anchor";
import type { Excerpt, Line } from "../files/excerpt";
import type { Job } from "../job";
import type { Change, Why } from "../stress/events";
import { figure } from "./figure";
import { button, type Child, element, h, type Node } from "./node";
import { count, size } from "./words";

export function fileLink(file: string, line?: number): Node {
  return button(basename(file) + (line ? `:${line}` : ""), { do: "open", file, line }, "link");
}

/** A block that may scroll, and so can take the focus. */
export function output(...children: Child[]): Node {
  return element("div.text", { tabindex: 0 }, children);
}

function numbered({ number, text, marked, rest }: Line): Node {
  const mark = marked === "" ? h("mark.nothing", "nothing more") : h("mark", marked?.replace("\n", "↵"));
  return element("div.line", { "data-number": number }, text, marked !== undefined && [mark, rest]);
}

function block(title: string, excerpt?: Excerpt): Child {
  if (!excerpt) return null;
  const { file, bytes, lines, isWhole } = excerpt;
  return h(
    `div.block.${title.toLowerCase().replace(" ", "-")}`,
    h("h2", title, !isWhole && [" ", button(`open all ${size(bytes)}`, { do: "open", file }, "link")]),
    output(lines.length > 0 ? lines.map(numbered) : h("span.faint", "empty")),
  );
}

export function evidence({ failure, excerpts }: Job): Node | null {
  if (!failure || !excerpts.input) return null;
  return h(
    "div",
    h(
      "div.columns.loose",
      block("Input", excerpts.input),
      failure.figures?.map(figure),
      failure.drawing && h("div.block", h("h2", "As a tree"), output(failure.drawing)),
    ),
    block("Transcript", excerpts.transcript),
    h("div.columns", block("Expected", excerpts.expected), block("Actual", excerpts.actual)),
  );
}

export function caseActions(job: Job): Node | null {
  if (!job.excerpts.input) return null;
  return h(
    "div.row",
    job.counterexample && button("Keep as a sample", { do: "keep" }),
    button("Copy input", { do: "copy" }),
    !job.failure?.transcript && button("Debug", { do: "debug" }),
  );
}

function difference({ before, after }: Change): Child {
  const indent = Math.min(
    ...[before, after]
      .flatMap(linesOf)
      .filter((line) => line.trim())
      .map((line) => line.search(/\S/)),
  );
  const side = (text: string, kind: string, sign: string) =>
    linesOf(text).map((line) => element(`div.line.${kind}`, { "data-number": sign }, line.slice(indent)));
  return [side(before, "removed", "−"), after.trim() && side(after, "added", "+")];
}

function withoutFix({ obstacle, edits }: Why): Node {
  if (obstacle) return h("p.faint", `No fix is offered: ${obstacle}.`);
  return h(
    "p",
    `No fix was found among ${count(edits, "small edit")}. `,
    button("Look for a minute", { do: "searchLonger" }, "link"),
  );
}

export function cause({ failure, why, excerpts }: Job): Node | null {
  const { fixes = [], lines = [], when } = why ?? {};
  const places = failure?.places ?? [];
  const isFixed = (file: string, line: number) =>
    fixes.some((fix) => fix.file === file && [fix, ...fix.also].some((change) => change.line === line));
  const leads = [
    ...places.map(({ file, line, message }) => h("li", fileLink(file, line), " ", message)),
    ...lines
      .filter(({ file, line }) => !isFixed(file, line))
      .map(({ file, line, reason }) => h("li", fileLink(file, line), " ", reason)),
  ];
  const findings = (failure?.diagnosis ?? "")
    .split("\n")
    .filter((finding) => finding && !places.some(({ message }) => finding.endsWith(message)));
  const parts = h(
    "div",
    fixes.map((fix, index) =>
      h(
        "div.fix",
        h("p", fileLink(fix.file, fix.line), " ", fix.edit),
        output([fix, ...fix.also].map(difference)),
        fix.caveat && h("p.caution", `But ${fix.caveat}.`),
        h(
          "div.row",
          button("Apply and search again", { do: "fix", index }, index === 0 ? "primary" : "plain"),
          h("span.faint", `With this edit it passed ${count(fix.cases, "case")}.`),
        ),
      ),
    ),
    leads.length > 0 && h("ul.leads", leads),
    findings.map((finding) => h("p", finding)),
    when &&
      h(
        "p",
        "It fails when ",
        h("code", when.condition),
        h(
          "span.faint",
          ` in ${when.failing} of ${count(when.cases, "such case")}, and ${when.other_failing} of ${count(when.other_cases, "other")}`,
        ),
      ),
    why && fixes.length === 0 && withoutFix(why),
    block("Nearest pass", excerpts.nearestPass),
  );
  return parts.children.length > 0 ? h("div", h("h2", "Likely cause"), parts) : null;
}
