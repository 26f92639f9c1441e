// The ways in which the user gives a statement or a reference. Each says whether a file was written.

import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { basename, dirname, extname } from "node:path";
import * as vscode from "vscode";
import { extensionFor, placeFor } from "../files/places";
import type { Job } from "../job";
import type { Part } from "../stress/events";

async function save(job: Job, part: Part, extension: string, content: string | Buffer): Promise<boolean> {
  const place = placeFor(job, part, extension);
  // Had it been edited and saved, the search would have started again.
  const placeholder = part === "reference" && job.asking ? job.files?.placeholders.brute : undefined;
  const isPlaceholder = placeholder !== undefined && job.path(placeholder) === place;
  if (existsSync(place) && !isPlaceholder) {
    const question = `${basename(place)} exists already. Replace it?`;
    if (!(await vscode.window.showWarningMessage(question, { modal: true }, "Replace"))) return false;
  }
  await mkdir(dirname(place), { recursive: true });
  await writeFile(place, content);
  // Its namesake in another language would be a second reference.
  if (placeholder && !isPlaceholder && placeFor(job, part, extname(placeholder)) === job.path(placeholder))
    await vscode.workspace.fs.delete(vscode.Uri.file(job.path(placeholder)));
  return true;
}

export async function supplyText(job: Job, part: Part, text: string): Promise<boolean> {
  if (text.trim() === "") throw new Error(`There is no text yet; copy the ${part} first.`);
  const extension = part === "reference" ? extensionFor(text, job.solution) : ".txt";
  return save(job, part, extension, text.endsWith("\n") ? text : `${text}\n`);
}

export async function supplyFile(job: Job, part: Part): Promise<boolean> {
  const [picked] =
    (await vscode.window.showOpenDialog({
      title: `Pick the ${part}`,
      defaultUri: vscode.Uri.file(job.folder),
    })) ?? [];
  if (!picked) return false;
  if (picked.fsPath === job.solution) throw new Error("That is the solution itself.");
  if (picked.fsPath === placeFor(job, part, extname(picked.path))) return true;
  return save(job, part, extname(picked.path), Buffer.from(await vscode.workspace.fs.readFile(picked)));
}
