import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

export interface Host {
  platform: string;
  arch: string;
}

const waysToLinux: Record<string, string> = {
  win32:
    "Install WSL (run `wsl --install` in PowerShell) and the WSL extension, then choose “WSL: Reopen Folder " +
    "in WSL” in the Command Palette.",
  darwin:
    "Install Docker and the Dev Containers extension, then choose “Dev Containers: Reopen in Container” in " +
    "the Command Palette; or connect to a Linux machine with Remote - SSH.",
};

/** The executable that the setting names, or else the extension's own. Throws advice if there is none. */
export function findExecutable(setting: string, extensionFolder: string, host: Host = process): string {
  if (host.platform !== "linux") {
    const way = waysToLinux[host.platform] ?? "Connect to a Linux machine with Remote - SSH.";
    throw new Error(`stress runs on Linux. ${way} Install this extension there too, and a compiler.`);
  }
  if (setting !== "") return setting.replace(/^~(?=\/)/, homedir);
  const own = join(extensionFolder, "bin", host.arch, "stress");
  if (existsSync(own)) return own;
  throw new Error(
    `This copy of the extension has no executable for ${host.arch} processors. Install the .vsix for ` +
      "this machine, or install stress and name it in the setting stress.path.",
  );
}
