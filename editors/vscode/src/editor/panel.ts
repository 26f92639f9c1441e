import { randomUUID } from "node:crypto";
import * as vscode from "vscode";
import type { Action, Message, Sections } from "../view/node";

/** The webview. It knows nothing of a search: it is sent nodes, and sends back actions. */
export class Panel {
  private readonly panel: vscode.WebviewPanel;
  private sections: Sections = {};

  constructor(extension: vscode.Uri, act: (action: Action, text: string) => void, onClose: () => void) {
    const media = vscode.Uri.joinPath(extension, "media");
    const scripts = vscode.Uri.joinPath(extension, "out", "src", "view");
    this.panel = vscode.window.createWebviewPanel(
      "stress",
      "Stress",
      { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true },
      // What has been typed must outlast a look at another tab.
      { enableScripts: true, retainContextWhenHidden: true, localResourceRoots: [media, scripts] },
    );
    const { webview } = this.panel;
    const nonce = randomUUID();
    const policy = `default-src 'none'; form-action 'none'; style-src ${webview.cspSource}; script-src 'nonce-${nonce}'`;
    webview.html = `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>Stress</title>
<link rel="stylesheet" href="${webview.asWebviewUri(vscode.Uri.joinPath(media, "panel.css"))}">
</head>
<body>
<main></main>
<script type="module" nonce="${nonce}" src="${webview.asWebviewUri(vscode.Uri.joinPath(scripts, "page.mjs"))}"></script>
</body>
</html>`;
    webview.onDidReceiveMessage((message: Message) =>
      message === "ready" ? webview.postMessage(this.sections) : act(message.action, message.text),
    );
    this.panel.onDidDispose(onClose);
  }

  show(title: string, sections: Sections): void {
    this.sections = sections;
    if (this.panel.title !== title) this.panel.title = title;
    this.panel.webview.postMessage(sections);
  }

  reveal({ takesFocus }: { takesFocus: boolean }): void {
    this.panel.reveal(undefined, !takesFocus);
  }

  /** A column in which a file does not hide the panel. */
  get otherColumn(): vscode.ViewColumn {
    return this.panel.viewColumn === vscode.ViewColumn.One ? vscode.ViewColumn.Two : vscode.ViewColumn.One;
  }

  dispose(): void {
    this.panel.dispose();
  }
}
