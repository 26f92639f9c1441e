// What the editor can do with a failing case.

import { readFile, stat } from "node:fs/promises";
import * as vscode from "vscode";
import type { Job } from "../job";
import { type Command, run } from "../stress/process";
import { size } from "../view/words";

const largestCopy = 16_000_000;
const refusalStatus = 2;

/** Returns what to tell the user. */
export async function copyInput(job: Job): Promise<string | undefined> {
  if (!job.failure?.input) return undefined;
  const input = job.path(job.failure.input);
  const bytes = (await stat(input)).size;
  if (bytes > largestCopy)
    throw new Error(`At ${size(bytes)} it is too large for the clipboard. It is in ${input}`);
  await vscode.env.clipboard.writeText(await readFile(input, "utf8"));
  return "Copied the input.";
}

/** Runs the command in a terminal of its own, with no shell. Disposing of it ends the debugger. */
export function openDebugger(
  name: string,
  command: Command,
  onRefusal: (why: string) => void,
): vscode.Disposable {
  const terminal = vscode.window.createTerminal({
    name,
    shellPath: command.executable,
    shellArgs: command.args,
    cwd: command.folder,
    isTransient: true,
  });
  terminal.show();
  const stopper = new AbortController();
  // A terminal goes with its process, and takes along the reason why no debugger opened.
  const closing = vscode.window.onDidCloseTerminal(async (closed) => {
    if (closed !== terminal || closed.exitStatus?.code !== refusalStatus) return;
    const why = (await run(command, stopper.signal)).err.match(/^error: (.*)/ms)?.[1];
    if (why) onRefusal(why);
  });
  return vscode.Disposable.from(closing, terminal, { dispose: () => stopper.abort() });
}
