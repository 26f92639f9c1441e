import { basename, dirname, resolve } from "node:path";
import type { Excerpt } from "./files/excerpt";
import type { Event, Failure, Files, Part, Result, Statement, Verdict, Why } from "./stress/events";
import { count, size } from "./view/words";

/** What the user has decided in the panel about one solution. It outlasts the window. */
export interface Choices {
  flags: Record<string, string>; // empty for a switch
  doesWithout: Part[];
}

export type Shown = "input" | "expected" | "actual" | "transcript" | "nearestPass";

/** One search of one solution, as far as it has come. */
export class Job {
  readonly folder: string;
  stage: "searching" | "explaining" | "done" = "searching";
  status = "starting";
  share?: number; // of the step in hand
  asking?: Part;
  files?: Files;
  helpers: string[] = []; // their paths; at first, those of the search before
  statement?: Statement;
  warnings: string[] = [];
  verdict?: Verdict;
  failure?: Failure;
  result?: Result;
  why?: Why;
  excerpts: Partial<Record<Shown, Excerpt>> = {};
  notice?: { text: string; isError: boolean }; // of the latest thing that the extension itself did

  constructor(
    readonly solution: string,
    readonly choices: Choices,
  ) {
    this.folder = dirname(solution);
  }

  /** `stress` gives paths from the solution's folder. */
  path(file: string): string {
    return resolve(this.folder, file);
  }

  /** The arguments that name the problem, for any command. */
  args(fromSettings: string[]): string[] {
    const flags = Object.entries(this.choices.flags).map(([flag, value]) =>
      value === "" ? `--${flag}` : `--${flag}=${value}`,
    );
    return [basename(this.solution).replace(/^-/, "./-"), ...fromSettings, ...flags];
  }

  /** Whether this is the solution, or a file that it is judged by. */
  uses(path: string): boolean {
    return path === this.solution || this.helpers.includes(path);
  }

  get linesNeverRun(): { file: string; line: number }[] {
    return (this.result?.reach.lines_never_run ?? []).map((place) => {
      const colon = place.lastIndexOf(":");
      return { file: place.slice(0, colon), line: Number(place.slice(colon + 1)) };
    });
  }

  /** The input on which the solution is proven to fail, if there is one. */
  get counterexample(): string | undefined {
    const isProven = this.verdict !== "undecided" && this.verdict !== "error";
    return (isProven && this.failure?.input) || undefined;
  }

  hear(event: Event): void {
    if (this.asking && event.event !== "statement") return;
    this.follow(event);
    if (this.stage === "explaining") {
      if (event.event === "result") this.takeExplanation(event);
    } else if (event.event === "files") {
      this.files = event;
      const named = [...event.files.map(({ file }) => file), ...Object.values(event.placeholders)];
      this.helpers = named.map((file) => this.path(file));
      this.asking = event.missing.find((part) => !this.choices.doesWithout.includes(part));
    } else if (event.event === "statement") {
      this.statement = event;
    } else if (event.event === "warning") {
      this.warnings.push(event.text);
    } else if (event.event === "failure" || event.event === "result") {
      this.verdict = event.verdict;
      this.failure = event.failure ?? undefined;
      if (event.event === "result") {
        this.result = event;
        this.warnings = event.warnings;
      }
    }
  }

  private takeExplanation({ why, verdict, failure }: Result): void {
    // Saying nothing is better than a wrong lead.
    if (why) this.why = { ...why, lines: why.lines.filter(({ telling }) => telling) };
    if (verdict === "error") this.warnings.push(`the cause was not looked for: ${failure?.message}`);
  }

  private follow(event: Event): void {
    const tell = (status: string, share?: number) => Object.assign(this, { status, share });
    if (event.event === "files" && this.stage === "searching") tell("building");
    if (event.event === "building") tell(`building ${event.files.join(", ")}`);
    if (event.event === "phase") tell(event.text);
    if (event.event === "shrinking")
      tell(`found a failing input; shrinking it from ${size(event.original_bytes)} to ${size(event.bytes)}`);
    if (event.event === "progress") {
      const share = Math.max(
        event.cases / (event.of_cases || Infinity),
        event.seconds / (event.of_seconds || Infinity),
      );
      tell(count(event.cases, event.noun), share > 0 ? Math.min(share, 1) : undefined);
    }
  }
}
