import { open } from "node:fs/promises";
import type { Mark } from "../stress/events";

const reach = 16_384; // bytes read on either side of the mark
const linesBefore = 5;
const mostLines = 16;
const widest = 160;
const widestBeforeMark = 24;

export interface Line {
  number: number;
  text: string; // up to the mark, if it has one
  marked?: string;
  rest?: string;
}

/** A few short lines of a file of any size. */
export interface Excerpt {
  file: string;
  bytes: number;
  lines: Line[];
  isWhole: boolean;
}

/** From the file's start, or around `mark`. */
export async function readExcerpt(file: string, mark?: Mark): Promise<Excerpt> {
  const handle = await open(file);
  try {
    const bytes = (await handle.stat()).size;
    const read = async (from: number, length: number) => {
      const { buffer, bytesRead } = await handle.read(Buffer.alloc(length), 0, length, from);
      return buffer.toString("utf8", 0, bytesRead);
    };
    const { offset, length, line } = mark ?? { offset: 0, length: 0, line: 1 };
    const start = Math.max(0, offset - reach);
    let isWhole = start === 0 && length <= reach && offset + length + reach >= bytes;
    const cut = (text: string, most = widest) => {
      isWhole &&= text.length <= most;
      return text.length <= most ? text : `${text.slice(0, most)}…`;
    };
    const above = (await read(start, offset - start)).split(/\r?\n/);
    const below = (await read(offset + length, reach)).split(/\r?\n/);
    if (below.at(-1) === "" && (below.length > 1 || !mark)) below.pop();
    const lines: Line[] = [];
    if (mark) {
      const text = above.pop() ?? "";
      if (start > 0) above.shift(); // its start was not read
      const shown = above.slice(-linesBefore);
      isWhole &&= shown.length === above.length && text.length <= widestBeforeMark;
      lines.push(...shown.map((each, i) => ({ number: line - shown.length + i, text: cut(each) })), {
        number: line,
        text: text.length <= widestBeforeMark ? text : `…${text.slice(-widestBeforeMark)}`,
        marked: cut(await read(offset, Math.min(length, reach))),
        rest: cut(below.shift() ?? ""),
      });
    }
    const shown = below.slice(0, mostLines - lines.length);
    lines.push(...shown.map((each, i) => ({ number: (mark ? line : 0) + i + 1, text: cut(each) })));
    return { file, bytes, lines, isWhole: isWhole && shown.length === below.length };
  } finally {
    await handle.close();
  }
}
