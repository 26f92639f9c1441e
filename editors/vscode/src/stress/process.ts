import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import type { Event } from "./events";

const mostOutput = 65_536;
const millisecondsToStop = 3000;

export interface Command {
  executable: string;
  args: string[];
  folder: string;
}

/** The ends of what a command printed, but for its events. */
export interface Printed {
  out: string;
  err: string;
}

function eventIn(line: string): Event | undefined {
  if (!line.startsWith('{"event":')) return undefined;
  try {
    return JSON.parse(line);
  } catch {
    return undefined; // the last line of a command that was killed
  }
}

/**
 * Runs a command without a shell, until it has ended. `stop` interrupts it, so that it still gives a result.
 * However `stress` ends, its programs end with it.
 */
export function run(command: Command, stop: AbortSignal, hear?: (event: Event) => void): Promise<Printed> {
  return new Promise((resolve, reject) => {
    const printed = { out: "", err: "" };
    if (stop.aborted) return resolve(printed);
    const child = spawn(command.executable, command.args, {
      cwd: command.folder,
      stdio: ["ignore", "pipe", "pipe"],
    });
    let killing: NodeJS.Timeout | undefined;
    const interrupt = () => {
      child.kill("SIGINT");
      killing = setTimeout(() => child.kill("SIGKILL"), millisecondsToStop);
    };
    stop.addEventListener("abort", interrupt);
    createInterface({ input: child.stdout }).on("line", (line) => {
      const event = eventIn(line);
      if (event) hear?.(event);
      else printed.out = `${printed.out}${line}\n`.slice(-mostOutput);
    });
    child.stderr.setEncoding("utf8").on("data", (text) => {
      printed.err = (printed.err + text).slice(-mostOutput);
    });
    child.on("error", (error) =>
      reject(new Error(`${command.executable} could not be started (${error.message}); check stress.path`)),
    );
    child.on("close", () => {
      clearTimeout(killing);
      stop.removeEventListener("abort", interrupt);
      resolve(printed);
    });
  });
}
