import { basename } from "node:path";
import type { Job } from "../job";
import { asking, doubts } from "./asking";
import { caseActions, cause, evidence, fileLink, output } from "./failure";
import { button, element, h, type Node, type Sections } from "./node";
import { reach } from "./reach";
import { count, number, spoken, time } from "./words";

function bar(job: Job, searchesOnSave: boolean): Node {
  const box = element("input", { type: "checkbox", ...(searchesOnSave && { checked: "" }) });
  return h(
    "div.row",
    job.stage === "done" ? button("Search again", { do: "search" }) : button("Stop", { do: "stop" }),
    h("label.row", { ...box, action: { do: "searchOnSave" } }, "on every save"),
  );
}

function progress({ status, share }: Job): Node {
  const value = share === undefined ? undefined : { value: share.toFixed(2) };
  return h("div", element("progress", { "aria-label": "Progress", ...value }), h("p.faint", status));
}

function verdict(job: Job): Node | null {
  const { verdict, failure, result } = job;
  if (!verdict || job.asking) return null;
  const counts =
    result &&
    `${count(result.cases, "case")} (${number(result.distinct)} distinct) in ${time(result.seconds)}`;
  if (verdict === "interrupted")
    return h("div", h("h1.caution", "Stopped"), counts && h("p", `No failure in ${counts}.`));
  if (!failure) {
    const isPartial = job.files?.missing.includes("reference");
    return h(
      "div",
      isPartial ? h("h1.caution", "No failure, but no reference") : h("h1.good", "Pass"),
      h("p", `${counts}. `, button("Search for a minute", { do: "searchLonger" }, "link")),
    );
  }
  const [headline = "", ...details] = failure.message.split("\n");
  const title = h(verdict === "undecided" ? "h1.caution" : "h1.bad", spoken(verdict));
  const isSolutions = job.path(failure.program) === job.solution;
  return h(
    "div",
    h(
      "div.row.baseline",
      title,
      !isSolutions && failure.program && h("span.faint", basename(failure.program)),
    ),
    h("p", failure.suspected && `Suspected ${spoken(failure.suspected).toLowerCase()}: `, headline),
    failure.flaky && h("p.caution", "Other runs on this same input passed."),
    details.join("").trim() && output(details.join("\n")),
    // No files were named, so it is unclear whose they are.
    failure.blame === "usage" &&
      !job.files &&
      h(
        "div.row",
        button("Give its statement", { do: "ask", part: "statement" }),
        button("Give its reference", { do: "ask", part: "reference" }),
      ),
  );
}

function understood({ statement, failure }: Job): Node | null {
  if (!statement) return null;
  const { notation, sources, unread, guess } = statement;
  const rule = (text: string) => {
    const source = sources.find(({ rule }) => rule === text);
    const remark =
      source?.from === "samples" ? "  from the samples" : source?.from === "assumption" && "  assumed";
    return element(
      "div",
      source?.passage ? { title: source.passage } : {},
      text,
      remark && h("span.faint", remark),
    );
  };
  return element(
    "details",
    failure && unread.length === 0 && !guess ? {} : { open: "" },
    h(
      "summary",
      guess ? "The input, as it was guessed" : "The input, as it was understood",
      unread.length > 0 && h("span.caution", ` · ${count(unread.length, "unread rule")}`),
    ),
    h(
      "div.text.wrapped",
      notation.trimEnd().split("\n").slice(0, 200).map(rule),
      unread.slice(0, 50).map((text) => h("div.unread", h("span.caution", "unread  "), text)),
    ),
  );
}

function taken({ files, choices }: Job): Node | null {
  const chips = [
    files?.files.map(({ role, file }) =>
      h("span", `${role === "brute" ? "reference" : role} `, fileLink(file)),
    ),
    Object.entries(choices.flags).map(([flag, value]) =>
      h(
        "span",
        h("code", `--${flag} ${value}`.trim()),
        " ",
        button("remove", { do: "dropFlag", flag }, "link"),
      ),
    ),
    choices.doesWithout
      .filter((part) => files?.missing.includes(part))
      .map((part) => h("span", `no ${part} `, button("add one", { do: "askAgain", part }, "link"))),
  ];
  return h("div.row.faint.chips", chips);
}

/** The whole panel, from top to bottom. */
export function sectionsOf(job: Job, searchesOnSave: boolean): Sections {
  const { notice, warnings } = job;
  const unlessAsking = (section: (job: Job) => Node | null) => (job.asking ? null : section(job));
  return {
    bar: bar(job, searchesOnSave),
    progress: job.stage === "done" || job.asking ? null : progress(job),
    notice: notice ? h(notice.isError ? "p.notice.error" : "p.notice", notice.text) : null,
    asking: job.asking ? asking(job, job.asking) : null,
    verdict: verdict(job),
    doubts: unlessAsking(doubts),
    evidence: unlessAsking(evidence),
    actions: unlessAsking(caseActions),
    cause: unlessAsking(cause),
    reach: unlessAsking(reach),
    warnings:
      warnings.length > 0 && !job.asking
        ? h(
            "ul.warnings",
            warnings.map((text) => h("li", text)),
          )
        : null,
    understood: understood(job),
    taken: taken(job),
  };
}
