// Runs a script again and again in one process; see protocol.hpp. Its arguments are the kilobytes that Node is
// granted above the memory limit, and the script.
//
// A case ends as a process would, when the event loop has nothing left to do.
"use strict";
const fs = require("fs");
const path = require("path");
const { guardWorld, restore, setGlobal, watch } = require("./guard.cjs");
const { Modules } = require("./modules.cjs");
const { giveUp, ready, receive, reply } = require("./protocol.cjs");
const { Run, sharedByRuns } = require("./run.cjs");

const { process, setImmediate } = globalThis;
const overheadKilobytes = Number(process.argv[2]);
const script = path.resolve(process.argv[3]);
const realScript = fs.realpathSync(script);

let run = null;
let reachedEnd = false;
let cpuBefore = 0;

function finishCase() {
  if (!run.ended && !reachedEnd) giveUp(); // a module awaits what will never come
  if (!run.ended) {
    run.end();
    // What that has set going must not run in the next case.
    return false;
  }
  restore();
  run.closeFiles();
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  const cpu = userCPUTime + systemCPUTime;
  reply(run.exitCode ?? 0, cpu - cpuBefore, Math.max(maxRSS - overheadKilobytes, 0));
  cpuBefore = cpu;
  return true;
}

function startCase() {
  run = new Run([process.execPath, script, ...receive()]);
  reachedEnd = false;
  setGlobal("process", run.process);
  setGlobal("console", run.console);
}

function onIdle() {
  setImmediate(() => {}); // so that the loop goes on, and becomes idle again
  try {
    if (run !== null && !finishCase()) return;
    startCase();
  } catch {
    giveUp();
  }
  new Modules(run).start(realScript, () => (reachedEnd = true));
}

// On a pipe or a terminal, Node's streams are of another kind.
if (!fs.fstatSync(0).isFile() || !fs.fstatSync(1).isFile()) giveUp();
process.on("beforeExit", () => process.nextTick(onIdle));
process.on("uncaughtException", () => (run === null ? giveUp() : run.end(1)));
guardWorld();
sharedByRuns.forEach(watch);
const atStart = process.resourceUsage();
cpuBefore = atStart.userCPUTime + atStart.systemCPUTime;
ready();
