import { readExcerpt } from "./files/excerpt";
import type { Job, Shown } from "./job";
import type { Event, Mark } from "./stress/events";
import { type Command, run } from "./stress/process";

export interface SearchOptions {
  command: (name: string, ...more: string[]) => Command;
  more: string[]; // arguments for this search and its explanation
  explains: boolean;
  onChange: (what: "status" | "findings") => void;
}

async function loadExcerpts(job: Job): Promise<void> {
  const { failure, why } = job;
  const excerpts: Job["excerpts"] = {};
  const load = async (shown: Shown, file?: string | null, mark?: Mark) => {
    if (file) excerpts[shown] = await readExcerpt(job.path(file), mark).catch(() => undefined);
  };
  await Promise.all([
    load("input", failure?.input),
    load("expected", failure?.expected, failure?.difference?.expected),
    load("actual", failure?.actual, failure?.difference?.actual),
    load("transcript", failure?.transcript),
    load("nearestPass", why?.nearest_pass),
  ]);
  job.excerpts = excerpts;
}

/** Takes a job through `stress run` and, after a failure, `stress why`. Ends when their processes have. */
export async function search(job: Job, stopper: AbortController, options: SearchOptions): Promise<void> {
  let loading = Promise.resolve();
  const toExplain = () =>
    options.explains && !stopper.signal.aborted && job.failure?.blame === "solution" && job.counterexample;
  const hear = (event: Event) => {
    job.hear(event);
    if (job.asking) stopper.abort();
    // After its result, `stress run` may go on to prepare for faster builds.
    if (event.event === "result" && job.stage === "searching") {
      Object.assign(job, { status: "looking for the cause", share: undefined });
      if (!toExplain()) job.stage = "done";
    }
    if (event.event !== "failure" && event.event !== "result") return options.onChange("status");
    loading = loading.then(() => loadExcerpts(job)).then(() => options.onChange("findings"));
  };
  try {
    const { err } = await run(options.command("run", "--events", ...options.more), stopper.signal, hear);
    if (!job.result && !stopper.signal.aborted) throw new Error(`stress ended without a result.\n${err}`);
    if (!job.asking) job.verdict ??= "interrupted";
    const input = toExplain();
    if (input) {
      job.stage = "explaining";
      const why = options.command("why", "--events", `--input=${input}`, ...options.more);
      await run(why, stopper.signal, hear);
    }
  } finally {
    await loading;
    job.stage = "done";
    options.onChange("status");
  }
}
