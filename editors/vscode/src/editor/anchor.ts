import type { Change, Fix } from "../stress/events";

export function linesOf(text: string): string[] {
  return text
    .replace(/^\uFEFF/, "")
    .replace(/\r$/, "")
    .split(/\r?\n/);
}

/** Where `wanted`, which began on `line`, begins now, from 0: still there, or at the one place that has it. */
export function locate(lines: string[], wanted: string[], line: number): number | undefined {
  const isAt = (start: number) => wanted.every((text, i) => lines[start + i] === text);
  if (isAt(line - 1)) return line - 1;
  const starts = [...lines.keys()].filter(isAt);
  return starts.length === 1 ? starts[0] : undefined;
}

export interface Replacement {
  first: number;
  last: number;
  text: string;
}

/** What a fix replaces in the text as it is now. Nothing, unless all of its lines are still there. */
export function replacementsFor(fix: Fix, lines: string[]): Replacement[] | undefined {
  const replace = ({ line, before, after }: Change) => {
    const wanted = linesOf(before);
    const first = locate(lines, wanted, line);
    if (first === undefined) return undefined;
    // The line has been mended, and this is only a twin of what it was.
    if (first !== line - 1 && linesOf(after).every((text, i) => lines[line - 1 + i] === text))
      return undefined;
    return { first, last: first + wanted.length - 1, text: linesOf(after).join("\n") };
  };
  const all = [fix, ...fix.also].map(replace);
  return all.every((each) => each !== undefined) ? all : undefined;
}
