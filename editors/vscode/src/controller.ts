import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, dirname, relative } from "node:path";
import * as vscode from "vscode";
import { copyInput, openDebugger } from "./editor/case";
import { editFor, Marks } from "./editor/marks";
import { Panel } from "./editor/panel";
import { supplyFile, supplyText } from "./editor/supply";
import { keepCase } from "./files/keep";
import { placeFor } from "./files/places";
import { type Choices, Job } from "./job";
import { search } from "./search";
import { findExecutable } from "./stress/executable";
import { type Command, run } from "./stress/process";
import type { Action } from "./view/node";
import { sectionsOf } from "./view/sections";

const sharedFile = /\.(h|hpp|toml|in|out|ans)$/;

const settings = (job?: Job) =>
  vscode.workspace.getConfiguration("stress", job && vscode.Uri.file(job.solution));

/** Joins the panel, the marks and the one search that may be under way. */
export class Controller implements vscode.Disposable {
  private readonly marks = new Marks();
  private readonly subscriptions = vscode.Disposable.from(
    this.marks,
    vscode.workspace.onDidSaveTextDocument(({ uri }) => this.onSave(uri.fsPath)),
    vscode.workspace.onDidChangeConfiguration(
      (change) => change.affectsConfiguration("stress") && this.render(),
    ),
  );
  private panel?: Panel;
  private job?: Job;
  private stopper = new AbortController();
  private searching: Promise<unknown> = Promise.resolve();
  private debugging?: vscode.Disposable;
  private isSaving = false;
  private contexts = "";

  constructor(private readonly context: vscode.ExtensionContext) {}

  /** From the tab of its reference or generator, or from no file, it is the last solution that is meant. */
  searchFrom(file?: string): void {
    const solution = file === undefined || this.job?.uses(file) ? this.job?.solution : file;
    if (solution === undefined) {
      vscode.window.showInformationMessage("Open a solution that is saved as a file, and try again.");
      return;
    }
    this.panel ??= new Panel(
      this.context.extensionUri,
      (action, text) => this.act(action, text),
      () => this.close(),
    );
    this.panel.reveal({ takesFocus: false });
    this.start(solution, { mayTakeFocus: true });
  }

  act(action: Action, text = ""): Promise<void> {
    const { job } = this;
    return job ? this.guarded(job, () => this.perform(job, action, text)) : Promise.resolve();
  }

  dispose(): void {
    this.panel?.dispose();
    this.subscriptions.dispose();
  }

  private close(): void {
    this.stopper.abort();
    this.debugging?.dispose();
    this.panel = this.job = this.debugging = undefined;
    this.marks.show();
    this.render();
  }

  private render(): void {
    const { job } = this;
    if (job)
      this.panel?.show(
        `Stress: ${basename(job.solution)}`,
        sectionsOf(job, !!settings().get("searchOnSave")),
      );
    const contexts = { running: !!job && job.stage !== "done", hasCase: !!job?.failure?.input };
    if (JSON.stringify(contexts) === this.contexts) return;
    this.contexts = JSON.stringify(contexts);
    for (const [name, value] of Object.entries(contexts))
      vscode.commands.executeCommand("setContext", `stress.${name}`, value);
  }

  // Whatever happens is told in the panel, where text stays text; a notification would follow links in it.
  private async guarded(job: Job, work: () => Promise<unknown>): Promise<void> {
    try {
      const told = await work();
      if (typeof told === "string") job.notice = { text: told, isError: false };
    } catch (error) {
      job.notice = { text: error instanceof Error ? error.message : String(error), isError: true };
    }
    this.render();
  }

  private command(job: Job, args: string[]): Command {
    const executable = findExecutable(settings(job).get("path", ""), this.context.extensionPath);
    return { executable, args, folder: job.folder };
  }

  private commandOn(job: Job, name: string, ...more: string[]): Command {
    return this.command(job, [name, ...job.args(settings(job).get("arguments", [])), ...more]);
  }

  private start(solution: string, { more = [] as string[], mayTakeFocus = false } = {}): void {
    this.stopper.abort();
    const stopper = new AbortController();
    const choices = this.context.workspaceState.get<Choices>(solution) ?? { flags: {}, doesWithout: [] };
    const job = new Job(solution, structuredClone(choices));
    if (this.job?.solution === solution) job.helpers = this.job.helpers;
    const earlier = this.searching;
    this.stopper = stopper;
    this.job = job;
    this.marks.show();
    this.render();
    this.searching = this.guarded(job, async () => {
      try {
        await earlier;
        await this.saveFiles(job);
        await search(job, stopper, {
          command: (name, ...args) => this.commandOn(job, name, ...args),
          more,
          explains: settings(job).get("explain", true),
          onChange: (what) => {
            if (what === "findings" && job === this.job) this.marks.show(job);
            this.render();
          },
        });
      } finally {
        job.stage = "done";
      }
      if (job.asking && job === this.job && mayTakeFocus) this.panel?.reveal({ takesFocus: true });
      const statement = placeFor(job, "statement", ".txt");
      if (job.asking === "statement" && existsSync(statement))
        throw new Error(
          `${relative(job.folder, statement)} does not describe an input. Copy the whole page.`,
        );
    });
  }

  private matters(job: Job, path: string): boolean {
    return job.uses(path) || (sharedFile.test(path) && !relative(job.folder, path).startsWith(".."));
  }

  private async saveFiles(job: Job): Promise<void> {
    const isNear = (path: string) => dirname(path) === job.folder || this.matters(job, path);
    const unsaved = vscode.workspace.textDocuments.filter(
      ({ isDirty, uri }) => isDirty && uri.scheme === "file" && isNear(uri.fsPath),
    );
    this.isSaving = true;
    try {
      for (const document of unsaved) {
        if (!(await document.save()) && document.isDirty)
          throw new Error(`${document.fileName} could not be saved.`);
      }
    } finally {
      this.isSaving = false;
    }
  }

  private onSave(path: string): void {
    const { job } = this;
    if (!job || this.isSaving) return;
    const mayAnswer = job.asking && (dirname(path) === job.folder || job.uses(path));
    if (mayAnswer || (settings().get("searchOnSave") && this.matters(job, path))) this.start(job.solution);
  }

  /** Returns what to tell the user, if it is a string. */
  private async perform(job: Job, action: Action, text: string): Promise<unknown> {
    job.notice = undefined;
    const again = () => this.start(job.solution);
    const choose = async (choices: Partial<Choices>) => {
      await this.context.workspaceState.update(job.solution, { ...job.choices, ...choices });
      again();
    };
    switch (action.do) {
      case "search":
        return again();
      case "searchLonger":
        return this.start(job.solution, { more: ["--duration=1m"] });
      case "stop":
        return this.stopper.abort();
      case "searchOnSave": {
        const isLocal = settings().inspect("searchOnSave")?.workspaceValue !== undefined;
        return settings().update("searchOnSave", !settings().get("searchOnSave"), !isLocal);
      }
      case "ask":
        job.asking = action.part;
        return undefined;
      case "paste":
        return (await supplyText(job, action.part, text)) && again();
      case "clipboard":
        return (await supplyText(job, action.part, await vscode.env.clipboard.readText())) && again();
      case "pick":
        return (await supplyFile(job, action.part)) && again();
      case "new":
        return this.startProgram(job, action.program);
      case "doWithout":
        return choose({ doesWithout: [...job.choices.doesWithout, action.part] });
      case "askAgain":
        return choose({ doesWithout: job.choices.doesWithout.filter((part) => part !== action.part) });
      case "setFlag":
        if (action.value === undefined && text.trim() === "") throw new Error("Fill in the field first.");
        return choose({ flags: { ...job.choices.flags, [action.flag]: action.value ?? text.trim() } });
      case "dropFlag": {
        const { [action.flag]: _, ...flags } = job.choices.flags;
        return choose({ flags });
      }
      case "open":
        return this.open(job.path(action.file), action.line);
      case "fix":
        return (await this.fix(job, action.index)) && again();
      case "keep":
        return keepCase(job);
      case "copy":
        return copyInput(job);
      case "debug":
        return this.debug(job);
    }
  }

  private async open(path: string, line?: number): Promise<void> {
    const selection = line === undefined ? undefined : new vscode.Range(line - 1, 0, line - 1, 0);
    const viewColumn = this.panel?.otherColumn;
    await vscode.commands.executeCommand("vscode.open", vscode.Uri.file(path), { viewColumn, selection });
  }

  private async startProgram(job: Job, program: string): Promise<void> {
    const problem = job.files?.problem ? [job.files.problem] : [];
    const [solution, ...flags] = job.args(settings(job).get("arguments", []));
    const args = ["new", program, ...problem, "--json", `--solution=${solution}`, ...flags];
    const { out, err } = await run(this.command(job, args), new AbortController().signal);
    const reply = JSON.parse(out || "{}");
    if (!reply.files) throw new Error(reply.failure?.message ?? err);
    const path = job.path(reply.files[0]);
    const lines = (await readFile(path, "utf8")).split("\n");
    await this.open(path, lines.findIndex((line) => line.includes("TODO")) + 1 || 1);
    this.start(job.solution);
  }

  private async fix(job: Job, index: number): Promise<boolean> {
    const fix = job.why?.fixes[index];
    if (!fix) return false;
    await this.open(job.path(fix.file), fix.line);
    const edit = editFor(fix, await vscode.workspace.openTextDocument(job.path(fix.file)));
    if (!edit) throw new Error("The line has changed since this edit was tested; search again.");
    return vscode.workspace.applyEdit(edit);
  }

  private async debug(job: Job): Promise<void> {
    if (!job.failure?.input) return;
    await this.saveFiles(job);
    const command = this.commandOn(job, "repro", "--debug", `--input=${job.failure.input}`);
    this.debugging?.dispose();
    this.debugging = openDebugger(`Debug ${basename(job.solution)}`, command, (text) => {
      job.notice = { text, isError: true };
      this.render();
    });
  }
}
