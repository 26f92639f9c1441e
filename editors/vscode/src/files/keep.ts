import { existsSync } from "node:fs";
import { copyFile, mkdir, readFile, rename, stat, writeFile } from "node:fs/promises";
import { dirname, relative } from "node:path";
import type { Job } from "../job";
import { placeForCase } from "./places";

// CPH holds all tests in one JSON file, and shows each in a text field.
const largestForCph = 1_000_000;

async function addToCph(file: string, input: string, output: string): Promise<string> {
  const problem = JSON.parse(await readFile(file, "utf8"));
  const tests: { id: number; input: string; output: string }[] = problem.tests;
  if (tests.some((test) => test.input.trim() === input.trim())) return "CPH has this case already.";
  tests.push({ id: Math.max(Date.now(), ...tests.map((test) => Number(test.id) + 1 || 0)), input, output });
  await writeFile(`${file}.new`, JSON.stringify(problem));
  await rename(`${file}.new`, file);
  return `Kept as test ${tests.length} in CPH. If CPH is showing this problem, reopen it there.`;
}

/** Makes a sample of the failing case. Returns what to tell the user. */
export async function keepCase(job: Job): Promise<string> {
  if (!job.counterexample) throw new Error("Only a proven failure can be kept as a sample.");
  const input = job.path(job.counterexample);
  const answer = job.failure?.expected ? job.path(job.failure.expected) : undefined;
  const bytes = (await stat(input)).size;
  const text = async (file?: string) => (file ? readFile(file, "utf8") : "");
  if (job.files?.cph && bytes + (answer ? (await stat(answer)).size : 0) <= largestForCph)
    return addToCph(job.path(job.files.cph), await text(input), await text(answer));
  for (let n = 1; ; ++n) {
    const place = placeForCase(job, n);
    const name = `${relative(job.folder, place)}.in`;
    if ([".in", ".out", ".ans"].some((extension) => existsSync(place + extension))) {
      const isAsLong = existsSync(`${place}.in`) && (await stat(`${place}.in`)).size === bytes;
      if (isAsLong && (await readFile(`${place}.in`)).equals(await readFile(input)))
        return `It is kept already, as ${name}.`;
      continue;
    }
    await mkdir(dirname(place), { recursive: true });
    if (answer) await copyFile(answer, `${place}.out`);
    await copyFile(input, `${place}.in`);
    return `Kept as ${name}.`;
  }
}
