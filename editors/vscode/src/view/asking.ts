// The panel's questions: for a part that is missing, and about a result that is undecided.

import { relative } from "node:path";
import { placeFor } from "../files/places";
import type { Job } from "../job";
import type { Part } from "../stress/events";
import { fileLink } from "./failure";
import { button, type Child, element, form, h, type Node, submit } from "./node";

const wording = {
  statement: {
    title: "What is the problem?",
    text: "Select the whole page of the statement, with its samples, and copy it. Inputs are drawn from it.",
    without: "Judge only the samples",
  },
  reference: {
    title: "What is the right answer?",
    text: "Give a reference: a slow solution that is surely right, or an accepted one, in any language.",
    without: "Look only for crashes and limits",
  },
};

export function asking(job: Job, part: Part): Node {
  const { title, text, without } = wording[part];
  const placeholder = part === "reference" ? job.files?.placeholders.brute : undefined;
  const place = relative(job.folder, placeFor(job, part, ".*"));
  return h(
    "div",
    h("h1", title),
    placeholder
      ? h("p", "Fill in the TODO of ", fileLink(placeholder), " and save it, or give another reference.")
      : h("p", text),
    form(
      { do: "paste", part },
      element("textarea", {
        rows: 10,
        spellcheck: "false",
        "aria-label": `The ${part}`,
        placeholder: `Paste the ${part} here`,
      }),
      h(
        "div.row",
        submit("Use this text"),
        button("Take the clipboard", { do: "clipboard", part }),
        button("Pick a file…", { do: "pick", part }),
        part === "reference" && !placeholder && button("Start one", { do: "new", program: "brute" }),
      ),
    ),
    h("p.faint", `It is saved as ${place}, where the command line finds it too.`),
    h(
      "div.row.chips",
      button(without, { do: "doWithout", part }, "link"),
      part === "statement" &&
        button("Guess the input from the samples", { do: "setFlag", flag: "guess", value: "" }, "link"),
    ),
  );
}

function field(job: Job, flag: string, placeholder: string): Node {
  const value = job.choices.flags[flag] ?? "";
  const input = element("input", { type: "text", spellcheck: "false", placeholder, value });
  return form(
    { do: "setFlag", flag },
    h("div.row", h("label.row.wide", h("code", `--${flag}`), input), submit("Settle")),
  );
}

function waysToSettle(job: Job, kind?: string): Child {
  const choice = (label: string, flag: string, value: string) =>
    button(label, { do: "setFlag", flag, value });
  switch (kind) {
    case "input":
      return field(job, "require", "Python that is true of a valid input");
    case "several_answers":
      return [
        field(job, "check", "Python that is true of a right output"),
        h("p", button("Start a checker instead", { do: "new", program: "checker" }, "link")),
      ];
    case "unused_checker":
      return [
        field(job, "checker", "The checker's file"),
        h("div.row", choice("It is not", "checker", "none")),
      ];
    case "spacing":
      return h(
        "div.row",
        choice("Spaces count", "compare", "exact"),
        choice("They do not", "compare", "tokens"),
      );
    case "undefined_behaviour":
      return h("div.row", choice("Search without sanitizers", "no-sanitize", ""));
    default:
      return null;
  }
}

export function doubts(job: Job): Node | null {
  const { doubts, remedies, doubt_kinds: kinds } = job.failure ?? {};
  if (!doubts) return null;
  return h(
    "div",
    doubts.map((question, i) =>
      h(
        "div.doubt",
        h("p.lines", question),
        waysToSettle(job, kinds?.[i]),
        h("p.faint.lines", `To settle it: ${remedies?.[i]}`),
      ),
    ),
  );
}
