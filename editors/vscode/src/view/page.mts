// The panel's only script: it draws the nodes that it is sent, and reports what the user does.

import type { Message, Node, Sections } from "./node.js";

declare function acquireVsCodeApi(): { postMessage(message: Message): void };

const extension = acquireVsCodeApi();
const drawn = new Map<string, { source: string; element: HTMLElement }>();

function draw(node: Node, inSvg = false): Element {
  const isSvg = inSvg || node.tag === "svg";
  const element = isSvg
    ? document.createElementNS("http://www.w3.org/2000/svg", node.tag)
    : document.createElement(node.tag);
  for (const [name, value] of Object.entries(node.attributes)) element.setAttribute(name, String(value));
  element.append(...node.children.map((child) => (typeof child === "string" ? child : draw(child, isSvg))));
  const { action } = node;
  if (!action) return element;
  element.addEventListener(node.tag === "form" ? "submit" : "click", (event) => {
    if (node.tag === "form") event.preventDefault();
    const text = element.querySelector<HTMLInputElement>("input, textarea")?.value ?? "";
    extension.postMessage({ action, text });
  });
  return element;
}

const controlsIn = (section: Element) => [
  ...section.querySelectorAll<HTMLElement>("button, input, textarea, summary"),
];

function redraw(section: HTMLElement, node: Node | null): void {
  const focused = controlsIn(section).indexOf(document.activeElement as HTMLElement);
  section.replaceChildren(...(node ? [draw(node)] : []));
  if (document.hasFocus())
    (section.querySelector<HTMLElement>("textarea") ?? controlsIn(section)[focused])?.focus();
}

window.addEventListener("message", ({ data }: MessageEvent<Sections>) => {
  for (const [name, node] of Object.entries(data)) {
    const source = JSON.stringify(node);
    let element = drawn.get(name)?.element;
    if (!element) {
      element = Object.assign(document.createElement("section"), { id: name });
      if (name === "verdict" || name === "notice") element.ariaLive = "polite";
      document.querySelector("main")?.append(element);
    }
    if (source !== drawn.get(name)?.source) redraw(element, node);
    drawn.set(name, { source, element });
  }
});

window.addEventListener("focus", () => {
  if (document.activeElement === document.body) document.querySelector("textarea")?.focus();
});

window.addEventListener("keydown", ({ key, ctrlKey, metaKey, target }) => {
  if (key === "Enter" && (ctrlKey || metaKey) && target instanceof HTMLTextAreaElement)
    target.form?.requestSubmit();
});

extension.postMessage("ready");
