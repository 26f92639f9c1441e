// What the extension and its page say to each other. No HTML passes between them, so text stays text.

import type { Part } from "../stress/events";

export type Action =
  | { do: "search" | "searchLonger" | "stop" | "searchOnSave" | "keep" | "copy" | "debug" }
  | { do: "ask" | "paste" | "clipboard" | "pick" | "doWithout" | "askAgain"; part: Part }
  | { do: "new"; program: "brute" | "checker" }
  | { do: "setFlag"; flag: string; value?: string } // without a value, that of the form's field
  | { do: "dropFlag"; flag: string }
  | { do: "open"; file: string; line?: number }
  | { do: "fix"; index: number };

export type Message = "ready" | { action: Action; text: string };

export interface Node {
  tag: string;
  attributes: Record<string, string | number>;
  action?: Action; // on a click, or on submitting a form
  children: (Node | string)[];
}

/** The page redraws only the sections that have changed, so that typing and focus survive progress. */
export type Sections = Record<string, Node | null>;

export type Child = Node | string | false | null | undefined | Child[];

const longestText = 8000;

/** Control characters become their pictures, and those that hide or reorder text become codes. */
export function visible(text: string): string {
  const short = text.length > longestText ? `${text.slice(0, longestText)}…` : text;
  return short.replace(/(?![\n\t])[\p{Cc}\p{Cf}]/gu, (character) => {
    const code = character.codePointAt(0) ?? 0;
    return code < 32
      ? String.fromCharCode(0x2400 + code)
      : `<U+${code.toString(16).toUpperCase().padStart(4, "0")}>`;
  });
}

function flatten(child: Child): (Node | string)[] {
  if (Array.isArray(child)) return child.flatMap(flatten);
  return child ? [typeof child === "string" ? visible(child) : child] : [];
}

/** `tag` may have classes, as in "p.faint". */
export function element(tag: string, attributes: Node["attributes"], ...children: Child[]): Node {
  const [name = "div", ...classes] = tag.split(".");
  const named = classes.length > 0 ? { class: classes.join(" ") } : undefined;
  return { tag: name, attributes: { ...named, ...attributes }, children: flatten(children) };
}

export function h(tag: string, ...children: Child[]): Node {
  return element(tag, {}, children);
}

export function button(label: string, action: Action, kind: "primary" | "plain" | "link" = "plain"): Node {
  return { ...element(`button.${kind}`, { type: "button" }, label), action };
}

export function form(action: Action, ...children: Child[]): Node {
  return { ...h("form", children), action };
}

export function submit(label: string): Node {
  return element("button.primary", { type: "submit" }, label);
}
