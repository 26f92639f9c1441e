// A real code-server on loopback with the .vsix installed, and a headless Chromium that works it.

import assert from "node:assert/strict";
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, readlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { type Browser, chromium, type FrameLocator, type Locator, type Page } from "playwright-core";
import { folderWith } from "../src/testing";

const patience = 120_000; // only a hang takes so long

const settings = {
  "workbench.startupEditor": "none",
  "workbench.tips.enabled": false,
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "window.autoDetectColorScheme": true,
  "security.workspace.trust.startupPrompt": "never",
  "extensions.ignoreRecommendations": true,
  "extensions.autoCheckUpdates": false,
  "chat.disableAIFeatures": true,
  "editor.minimap.enabled": false,
  "files.autoSave": "off",
  "git.enabled": false,
  "terminal.integrated.gpuAcceleration": "off", // so that its text can be read
  "stress.arguments": ["--jobs=1"],
};

function variable(name: string): string {
  return process.env[name] ?? assert.fail(`${name} is not set; use scripts/test-editor`);
}

export async function eventually(condition: () => boolean | Promise<boolean>, what: string): Promise<void> {
  for (const deadline = Date.now() + patience; !(await condition()); await sleep(100))
    assert.ok(Date.now() < deadline, `in vain waited until ${what}`);
}

export class Editor {
  private readonly home = folderWith({
    "data/User/settings.json": JSON.stringify(settings),
    "work/.keep": "",
  });
  private server?: ChildProcess;
  private browser?: Browser;
  page!: Page;

  async start(): Promise<void> {
    const password = randomUUID();
    const env = {
      ...process.env,
      PATH: `${dirname(variable("CODE_SERVER"))}:${process.env.PATH}`, // conda-forge's has its Node beside it
      PASSWORD: password,
      STRESS_SEED: "1",
      EXTENSIONS_GALLERY: "{}",
      ...Object.fromEntries(
        ["CONFIG", "CACHE", "DATA"].map((kind) => [`XDG_${kind}_HOME`, join(this.home, kind)]),
      ),
    };
    const folders = [
      "--user-data-dir",
      join(this.home, "data"),
      "--extensions-dir",
      join(this.home, "extensions"),
    ];
    execFileSync(variable("CODE_SERVER"), [...folders, "--install-extension", variable("VSIX")], { env });
    const flags = [
      "--bind-addr",
      "127.0.0.1:0",
      "--disable-telemetry",
      "--disable-update-check",
      "--disable-proxy",
    ];
    const server = spawn(variable("CODE_SERVER"), [...folders, ...flags, this.path(".")], {
      env,
      detached: true, // in a group of its own, to be ended whole
      stdio: ["ignore", "pipe", "ignore"],
    });
    this.server = server;
    for (const signal of ["SIGINT", "SIGTERM"])
      process.once(signal, () => this.stop().then(() => process.exit(130)));
    const address = await new Promise<string>((resolve, reject) => {
      server.on("exit", () => reject(new Error("code-server ended")));
      createInterface({ input: server.stdout }).on("line", (line) => {
        const found = line.match(/http:\/\/127\.0\.0\.1:\d+/);
        if (found) resolve(found[0]);
      });
    });
    this.browser = await chromium.launch({
      executablePath: variable("CHROMIUM"),
      args: ["--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
    });
    this.page = await this.browser.newPage({
      viewport: { width: 1180, height: 760 },
      permissions: ["clipboard-read", "clipboard-write"],
    });
    this.page.setDefaultTimeout(patience);
    await this.page.goto(address);
    await this.page.locator("input[type=password]").fill(password);
    await this.page.keyboard.press("Enter");
    await this.page.locator(".explorer-folders-view").waitFor();
    await this.command("View: Close Primary Side Bar");
  }

  async stop(): Promise<void> {
    await this.browser?.close();
    if (!this.server?.pid || this.server.exitCode !== null) return;
    process.kill(-this.server.pid);
    await once(this.server, "exit");
  }

  path(name: string): string {
    return join(this.home, "work", name);
  }

  read(name: string): string {
    return readFileSync(this.path(name), "utf8");
  }

  write(files: Record<string, string>): void {
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(this.path(name)), { recursive: true });
      writeFileSync(this.path(name), text);
    }
  }

  private async pick(typed: string, row: string): Promise<void> {
    await this.page.locator(".statusbar").click({ position: { x: 600, y: 8 } });
    await this.page.keyboard.press("F1");
    await this.page.locator(".quick-input-box input").fill(typed);
    await this.page.locator(".quick-input-list .monaco-list-row", { hasText: row }).first().click();
  }

  command(title: string): Promise<void> {
    return this.pick(`>${title}`, title);
  }

  /** Writes these files, and opens the first of them alone. */
  async open(files: Record<string, string>): Promise<void> {
    this.write(files);
    const [name = ""] = Object.keys(files);
    await this.command("View: Close All Editor Groups");
    await this.pick(this.path(name), name.replace(/.*\//, ""));
    await this.code.waitFor();
  }

  /** By the button on the tab. */
  async search(): Promise<void> {
    await this.page.locator(".tab").first().click();
    await this.page.locator('.editor-actions [aria-label^="Find a Failing Input"]').first().click();
  }

  get code(): Locator {
    return this.page.locator(".editor-instance .view-lines").first();
  }

  get panel(): FrameLocator {
    return this.page.frameLocator("iframe.webview.ready").frameLocator("#active-frame");
  }

  press(label: string): Promise<void> {
    return this.panel.getByRole("button", { name: label, exact: true }).first().click();
  }

  /** Waits until a part of the panel has this text. */
  shows(selector: string, text: string | RegExp): Promise<void> {
    return this.panel.locator(selector, { hasText: text }).first().waitFor();
  }

  /** Waits until the search is over, with this heading. */
  async ends(heading: string): Promise<void> {
    await this.shows("h1", heading);
    await this.shows("#bar", "Search again");
  }

  /** The processes that run the extension's `stress`, or anything that it has built. */
  processes(): string[] {
    return readdirSync("/proc").filter((id) => {
      try {
        return /^\d+$/.test(id) && readlinkSync(`/proc/${id}/exe`).startsWith(this.home);
      } catch {
        return false;
      }
    });
  }

  /** In a light and a dark theme, if SCREENSHOTS names a folder. */
  async photograph(name: string, schemes: ("light" | "dark")[] = ["dark", "light"]): Promise<void> {
    if (!process.env.SCREENSHOTS) return;
    for (const colorScheme of schemes) {
      await this.page.emulateMedia({ colorScheme });
      await this.page.mouse.move(600, 750);
      await sleep(1500);
      await this.page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}-${colorScheme}.png`) });
    }
  }
}
