import assert from "node:assert/strict";
import { test } from "node:test";
import { folderWith } from "../testing";
import { findExecutable } from "./executable";
import { run } from "./process";

const linux = { platform: "linux", arch: "x64" };

test("the setting comes before the extension's own executable", () => {
  const folder = folderWith({ "bin/x64/stress": "" });
  assert.equal(findExecutable("", folder, linux), `${folder}/bin/x64/stress`);
  assert.equal(findExecutable("/opt/stress", folder, linux), "/opt/stress");
});

test("a host that cannot run it is told what to do", async () => {
  const folder = folderWith({ "bin/x64/stress": "" });
  assert.throws(() => findExecutable("", folder, { ...linux, platform: "win32" }), /Reopen Folder in WSL/);
  assert.throws(() => findExecutable("", folder, { ...linux, platform: "darwin" }), /Dev Containers/);
  assert.throws(() => findExecutable("", folder, { ...linux, arch: "arm64" }), /no executable for arm64/);
  const command = { executable: `${folder}/none`, args: [], folder };
  await assert.rejects(run(command, new AbortController().signal), /check stress\.path/);
});
