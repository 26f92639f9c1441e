// How far a search went that found nothing.

import type { Job } from "../job";
import type { Growth } from "../stress/events";
import { fileLink } from "./failure";
import { element, h, type Node } from "./node";
import { count, number, size, time } from "./words";

const box = { left: 60, right: 300, top: 12, bottom: 112 };
const shortest = 1e-5;
const mostLinesListed = 12;

/** Takes `low` to `from` and `high` to `to`, by logarithms. */
function scale(low: number, high: number, from: number, to: number): (value: number) => number {
  return (value) => Math.round(from + ((to - from) * Math.log(value / low)) / (Math.log(high / low) || 1));
}

export function plot({ variable, times }: Growth, limit: number): Node | null {
  const points = times.map(({ value, seconds }) => ({
    value: Math.max(value, 1),
    seconds: Math.max(seconds, shortest),
  }));
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last || first === last) return null;
  const fastest = Math.min(...points.map(({ seconds }) => seconds));
  const x = scale(first.value, last.value, box.left + 8, box.right - 8);
  const y = scale(fastest, Math.max(limit, ...points.map(({ seconds }) => seconds)), box.bottom - 8, box.top);
  const told = points.map(({ value, seconds }) => `${time(seconds)} at ${variable} = ${number(value)}`);
  const text = (anchor: string, x: number, y: number, words: string) =>
    element("text", { x, y, "text-anchor": anchor }, words);
  return element(
    "svg.plot",
    { viewBox: "0 0 360 132", width: 360, height: 132, role: "img", "aria-label": told.join(", ") },
    element("path.axis", { d: `M${box.left},${box.top} V${box.bottom} H${box.right}` }),
    element("path.limit", { d: `M${box.left},${y(limit)} H${box.right}` }),
    element("polyline", {
      points: points.map(({ value, seconds }) => `${x(value)},${y(seconds)}`).join(" "),
    }),
    points.map(({ value, seconds }, i) =>
      element("circle", { cx: x(value), cy: y(seconds), r: 3 }, h("title", told[i])),
    ),
    text("end", box.left - 6, y(limit), time(limit)),
    y(fastest) - y(limit) > 14 && text("end", box.left - 6, y(fastest), time(fastest)),
    y(last.seconds) - y(limit) > 14 && text("start", box.right + 4, y(limit), "limit"),
    text("start", box.right + 4, y(last.seconds), time(last.seconds)),
    text("start", box.left, box.bottom + 12, number(first.value)),
    text("end", box.right, box.bottom + 12, `${variable} = ${number(last.value)}`),
  );
}

export function reach({ result, files, linesNeverRun: missed }: Job): Node | null {
  if (!result || result.failure || result.cases === 0) return null;
  const { variables, growth, traced_cases: traced, largest_input: largest } = result.reach;
  const range = (low: number, high: number) =>
    h("td", low === high ? number(low) : `${number(low)} to ${number(high)}`);
  return h(
    "div",
    h("h2", "How far it went"),
    variables.length > 0 &&
      h(
        "table.reach",
        h("tr", h("td"), h("th", "Compared"), h("th", "Allowed")),
        variables.map(({ name, lower, upper, least, greatest }) =>
          h("tr", h("th", h("code", name)), range(least, greatest), range(lower, upper)),
        ),
      ),
    h("p", `The largest input was ${size(largest)}.`),
    missed.length > 0 &&
      h(
        "p",
        `Never ran in ${count(traced, "traced case")}:`,
        missed.slice(0, mostLinesListed).map(({ file, line }) => [" ", fileLink(file, line)]),
        missed.length > mostLinesListed && ` and ${count(missed.length - mostLinesListed, "more line")}`,
      ),
    growth.map((each) => {
      const drawn = plot(each, files?.time_limit ?? 1);
      const law =
        each.exponent !== null && h("span.faint", ` grows like ${each.variable}^${each.exponent.toFixed(1)}`);
      return drawn && [h("h2", "Time", law), drawn];
    }),
  );
}
