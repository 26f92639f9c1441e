import { readFileSync } from "node:fs";
import * as vscode from "vscode";
import type { Job } from "../job";
import type { Fix } from "../stress/events";
import { count, spoken } from "../view/words";
import { linesOf, locate, replacementsFor } from "./anchor";

interface Note {
  line: number;
  column?: number | null;
  message: string;
  severity: vscode.DiagnosticSeverity;
}

function notesOf(job: Job): (Note & { file: string })[] {
  const { Error: error, Warning: warning, Information: information } = vscode.DiagnosticSeverity;
  const { fixes = [], lines = [] } = job.why ?? {};
  const isAmongLines = (fix: Fix) => lines.some(({ file, line }) => file === fix.file && line === fix.line);
  return [
    ...(job.failure?.places ?? []).map((place) => ({ ...place, severity: error })),
    ...lines.map((each, i) => ({ ...each, message: each.reason, severity: i === 0 ? warning : information })),
    ...fixes
      .filter((fix) => !isAmongLines(fix))
      .map((fix) => ({ ...fix, message: fix.edit, severity: warning })),
  ];
}

// Compilers count a tab or a wide character as several columns.
function rangeIn(text: string, line: number, column?: number | null): vscode.Range {
  const isPlain = column && column <= text.length && /^[ -~]*$/.test(text);
  const start = isPlain ? column - 1 : text.length - text.trimStart().length;
  const word = isPlain ? text.slice(start).match(/^\w+/)?.[0] : undefined;
  return new vscode.Range(
    line,
    start,
    line,
    word ? start + word.length : Math.max(start, text.trimEnd().length),
  );
}

/** The edit that makes a fix, if the lines that it was tested on are still there. */
export function editFor(fix: Fix, document: vscode.TextDocument): vscode.WorkspaceEdit | undefined {
  const replacements = replacementsFor(fix, linesOf(document.getText()));
  if (!replacements) return undefined;
  const edit = new vscode.WorkspaceEdit();
  for (const { first, last, text } of replacements)
    edit.replace(document.uri, document.lineAt(first).range.union(document.lineAt(last).range), text);
  return edit;
}

/** Shows a job's findings in the editor: diagnostics, Quick Fixes and dimmed lines. */
export class Marks implements vscode.CodeActionProvider, vscode.Disposable {
  private readonly diagnostics = vscode.languages.createDiagnosticCollection("stress");
  private readonly dim = vscode.window.createTextEditorDecorationType({ opacity: "0.45" });
  private readonly subscriptions = vscode.Disposable.from(
    this.diagnostics,
    this.dim,
    vscode.languages.registerCodeActionsProvider({ scheme: "file" }, this, {
      providedCodeActionKinds: [vscode.CodeActionKind.QuickFix],
    }),
    vscode.workspace.onDidChangeTextDocument(({ document }) =>
      this.follow(document.uri, () => document.getText()),
    ),
    vscode.window.onDidChangeVisibleTextEditors(() => this.dimLines()),
  );
  private job?: Job;
  private marked = new Map<string, { judged: string[]; notes: Note[]; neverRun: number[] }>();

  show(job?: Job): void {
    this.job = job;
    this.marked.clear();
    this.diagnostics.clear();
    if (job) this.collect(job);
    for (const [path, { judged }] of this.marked) {
      const open = vscode.workspace.textDocuments.find(
        ({ uri }) => uri.scheme === "file" && uri.fsPath === path,
      );
      this.follow(vscode.Uri.file(path), () => open?.getText() ?? judged.join("\n"));
    }
    this.dimLines();
  }

  provideCodeActions(document: vscode.TextDocument, range: vscode.Range): vscode.CodeAction[] {
    const fixes =
      this.job?.why?.fixes.filter((fix) => this.job?.path(fix.file) === document.uri.fsPath) ?? [];
    return fixes.flatMap((fix) => {
      const edit = editFor(fix, document);
      const isNear = ({ range: { start, end } }: { range: vscode.Range }) =>
        start.line <= range.end.line && range.start.line <= end.line;
      if (!edit?.get(document.uri).some(isNear)) return [];
      const after = fix.after.trim();
      const isShort = fix.also.length === 0 && /^.{1,60}$/.test(after);
      const title = `${isShort ? `Change to “${after}”` : spoken(fix.edit)} (passed ${count(fix.cases, "case")})`;
      const diagnostics = this.diagnostics.get(document.uri)?.filter(isNear);
      return Object.assign(new vscode.CodeAction(title, vscode.CodeActionKind.QuickFix), {
        edit,
        diagnostics,
      });
    });
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private collect(job: Job): void {
    const entry = (file: string) => {
      const path = job.path(file);
      try {
        if (!this.marked.has(path))
          this.marked.set(path, { judged: linesOf(readFileSync(path, "utf8")), notes: [], neverRun: [] });
      } catch {
        // It has been removed, or is a flag such as --check.
      }
      return this.marked.get(path);
    };
    for (const note of notesOf(job)) entry(note.file)?.notes.push(note);
    const dims = vscode.workspace.getConfiguration("stress", vscode.Uri.file(job.solution)).get("dimLines");
    if (!dims || job.verdict !== "pass") return;
    for (const { file, line } of job.linesNeverRun) entry(file)?.neverRun.push(line);
  }

  // A note moves with its line, goes when that is edited, and comes back with an undo.
  private follow(uri: vscode.Uri, read: () => string): void {
    const marked = uri.scheme === "file" ? this.marked.get(uri.fsPath) : undefined;
    if (!marked) return;
    const lines = linesOf(read());
    const diagnostics = marked.notes.flatMap(({ line, column, message, severity }) => {
      const text = marked.judged[Math.min(line, marked.judged.length) - 1] ?? "";
      const now = locate(lines, [text], Math.min(line, marked.judged.length));
      if (now === undefined) return [];
      return Object.assign(
        new vscode.Diagnostic(rangeIn(text, now, column), message || "suspect", severity),
        {
          source: "stress",
        },
      );
    });
    this.diagnostics.set(uri, diagnostics);
    this.dimLines();
  }

  // Any edit may bring a line within reach.
  private dimLines(): void {
    const hoverMessage = `Never ran in ${count(this.job?.result?.reach.traced_cases ?? 0, "traced case")}`;
    for (const editor of vscode.window.visibleTextEditors) {
      const { document } = editor;
      const marked = this.marked.get(document.uri.fsPath);
      const isAsJudged = marked && linesOf(document.getText()).join("\n") === marked.judged.join("\n");
      const lines = isAsJudged
        ? marked.neverRun.filter((line) => line >= 1 && line <= document.lineCount)
        : [];
      editor.setDecorations(
        this.dim,
        lines.map((line) => ({ range: document.lineAt(line - 1).range, hoverMessage })),
      );
    }
  }
}
