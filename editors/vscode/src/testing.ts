// What the unit tests share.

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { Job } from "./job";
import type { Event, Failure, Files, Result } from "./stress/events";
import type { Node } from "./view/node";

/** A folder that lasts as long as the process. */
export function folderWith(files: Record<string, string | Buffer>): string {
  const folder = mkdtempSync(join(tmpdir(), "stress-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content, { mode: 0o755 });
  }
  return folder;
}

export function filesEvent(fields: Partial<Files> = {}): Event {
  const rest = { missing: [], placeholders: {}, shared_folder: false, cph: null, time_limit: 2 };
  return { event: "files", problem: "", root: ".", files: [], ...rest, ...fields };
}

export function failure(fields: Partial<Failure> = {}): Failure {
  const saved = { input: "input.txt", expected: "expected.txt", actual: "actual.txt", transcript: null };
  return {
    blame: "solution",
    program: "B.py",
    message: "",
    diagnosis: "",
    flaky: false,
    ...saved,
    ...fields,
  };
}

export function resultEvent(fields: Partial<Result> = {}): Event {
  const reach = { variables: [], lines_never_run: [], traced_cases: 0, largest_input: 9, growth: [] };
  const counts = { cases: 1200, distinct: 1000, seconds: 0.5 };
  return {
    event: "result",
    verdict: "wrong_answer",
    ...counts,
    warnings: [],
    reach,
    failure: failure(),
    ...fields,
  };
}

export function jobIn(folder: string, ...events: Event[]): Job {
  const job = new Job(join(folder, "B.py"), { flags: {}, doesWithout: [] });
  for (const event of events) job.hear(event);
  return job;
}

export function textOf(node?: Node | string | null): string {
  return typeof node === "string" ? node : (node?.children.map(textOf).join("") ?? "");
}

export function within(node: Node | string | null | undefined, tag: string): Node[] {
  if (!node || typeof node === "string") return [];
  return [...(node.tag === tag ? [node] : []), ...node.children.flatMap((child) => within(child, tag))];
}
