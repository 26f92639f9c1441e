import * as vscode from "vscode";
import { Controller } from "./controller";

async function askForTrust(): Promise<void> {
  const message = "A search compiles and runs the programs of this folder, so it needs a trusted workspace.";
  if (await vscode.window.showWarningMessage(message, "Manage Workspace Trust"))
    await vscode.commands.executeCommand("workbench.trust.manage");
}

export function activate(context: vscode.ExtensionContext): void {
  const controller = new Controller(context);
  const search = async (given?: unknown) => {
    if (!vscode.workspace.isTrusted) return askForTrust();
    const uri = given instanceof vscode.Uri ? given : vscode.window.activeTextEditor?.document.uri;
    if (uri?.scheme === "untitled")
      return vscode.window.showInformationMessage("Save the solution as a file first.");
    return controller.searchFrom(uri?.scheme === "file" ? uri.fsPath : undefined);
  };
  context.subscriptions.push(
    controller,
    vscode.commands.registerCommand("stress.search", search),
    ...(["stop", "keep", "copy", "debug"] as const).map((name) =>
      vscode.commands.registerCommand(`stress.${name}`, () => controller.act({ do: name })),
    ),
  );
}
