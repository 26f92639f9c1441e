import { extname, join, parse } from "node:path";
import type { Job } from "../job";
import type { Part } from "../stress/events";

const signs: [string, RegExp][] = [
  [".cpp", /^\s*#\s*include\b/m],
  [".java", /\bstatic\s+void\s+main\s*\(/],
  [".cs", /\bstatic\s+\w+\s+Main\s*\(|^using System\b/m],
  [".rs", /\bfn\s+main\s*\(/],
  [".go", /^package\s+main\b/m],
  [".kt", /\bfun\s+main\s*\(/],
  [".js", /\bconsole\.log\(|\bprocess\.stdout\b/],
  [".rb", /\bgets\b/],
  [".py", /\binput\(|\bstdin\b|\bopen\(0\)/],
];

/** The extension for a pasted program; the solution's if nothing gives it away. */
export function extensionFor(program: string, solution: string): string {
  const own = extname(solution);
  const found = signs.find(([, sign]) => sign.test(program))?.[0] ?? own;
  const isPlainC = found === ".cpp" && own === ".c" && !/\bstd\b/.test(program);
  return isPlainC ? own : found;
}

/** Where the command line finds this part of the problem, even in a folder that holds a whole contest. */
export function placeFor(job: Job, part: Part, extension: string): string {
  const isPage = [".html", ".htm", ".pdf"].includes(extension.toLowerCase());
  const ending = part === "reference" ? extension : isPage ? extension.toLowerCase() : ".txt";
  const { problem = "", root = "" } = job.files ?? {};
  if (problem === "")
    return job.path(`${parse(job.solution).name}_${part === "reference" ? "brute" : part}${ending}`);
  return part === "reference"
    ? join(job.path(root), "brute", problem + ending)
    : join(job.path(root), "problems", problem, `statement${ending}`);
}

/** Where the nth kept case goes, without its extension. All problems of a folder would share its cases/. */
export function placeForCase(job: Job, n: number): string {
  const { problem = "", root = "", shared_folder = false } = job.files ?? {};
  if (problem !== "") return join(job.path(root), "problems", problem, "cases", `kept-${n}`);
  return job.path(shared_folder ? `${parse(job.solution).name}_${n}` : `cases/kept-${n}`);
}
