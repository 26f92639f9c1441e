// Loads the program and what it requires. Its own files are compiled once, and run anew in each case.
"use strict";
const fs = require("fs");
const { createRequire, isBuiltin } = require("module");
const path = require("path");
const { pathToFileURL } = require("url");
const vm = require("vm");
const { watch } = require("./guard.cjs");
const { giveUp } = require("./protocol.cjs");
const { UNSUPPORTED, facade } = require("./run.cjs");

const { apply, ownKeys } = Reflect;

// Node's modules that keep no state, or those of their members that keep none.
const WHOLE = new Set(["assert", "assert/strict", "events", "path", "readline", "readline/promises"]);
const isWhole = WHOLE.has.bind(WHOLE);
const PARTS = {
  __proto__: null,
  buffer: ["Buffer"],
  os: ["EOL"],
  url: ["URL", "fileURLToPath"],
  util: ["TextDecoder", "TextEncoder", "format", "inspect", "isDeepStrictEqual", "promisify"],
};

function membersOf(name, run) {
  if (name === "fs") return run.fsMembers();
  const names = PARTS[name] ?? giveUp();
  const members = {};
  for (let i = 0; i < names.length; i++) members[names[i]] = watch(require(name)[names[i]]);
  return members;
}

function isModuleByName(file) {
  if (file.endsWith(".mjs") || file.endsWith(".cjs")) return file.endsWith(".mjs");
  for (let folder = path.dirname(file); ; folder = path.dirname(folder)) {
    const manifest = path.join(folder, "package.json");
    if (fs.existsSync(manifest)) return JSON.parse(fs.readFileSync(manifest, "utf8")).type === "module";
    if (folder === "/") return false;
  }
}

class Source {
  #resolved = { __proto__: null };

  constructor(file) {
    if (!/\.[cm]?js$/.test(file)) giveUp();
    this.file = file;
    this.folder = path.dirname(file);
    this.text = fs.readFileSync(file, "utf8").replace(/^\uFEFF/, "");
    this.body = isModuleByName(file) ? null : this.#compile();
  }

  resolve(name) {
    return (this.#resolved[name] ??= createRequire(this.file).resolve(name));
  }

  // Newer versions of Node take a file for a module if it does not compile as a script.
  #compile() {
    try {
      return watch(vm.compileFunction(this.text, ["exports", "require", "module", "__filename", "__dirname"],
                                      { filename: this.file, importModuleDynamically: giveUp }));
    } catch {
      return null;
    }
  }
}

const sources = { __proto__: null };
const sourceOf = (file) => (sources[file] ??= new Source(file));

// The modules of one run.
class Modules {
  #run;
  #builtIn = { __proto__: null };
  #loaded = { __proto__: null };
  #main = null;

  constructor(run) {
    this.#run = run;
  }

  // Calls `finished` once the file has run to its end.
  start(file, finished) {
    const source = sourceOf(file);
    if (source.body === null) {
      this.#evaluate(source).then(finished);
    } else {
      this.#load(source, null);
      finished();
    }
  }

  #getBuiltIn(specifier) {
    const name = specifier.replace(/^node:/, "");
    if (name === "process" || name === "console") return this.#run[name];
    if (isWhole(name)) return watch(require(name));
    return (this.#builtIn[name] ??= facade(require(name), membersOf(name, this.#run)));
  }

  #load({ file, folder, body }, parent) {
    if (file in this.#loaded) return this.#loaded[file].exports;
    const require = (name) =>
      isBuiltin(name) ? this.#getBuiltIn(name) : this.#load(sourceOf(sourceOf(file).resolve(name)), self);
    let exports = {};
    const self = facade(module, {
      id: parent ? file : ".",
      filename: file,
      parent,
      require,
      get exports() { return exports; },
      set exports(value) { exports = value; },
    });
    this.#loaded[file] = self;
    require.main = this.#main ??= self;
    require.cache = require.extensions = require.resolve = UNSUPPORTED;
    try {
      apply(body ?? giveUp(), exports, [exports, require, self, file, folder]);
    } catch (thrown) {
      delete this.#loaded[file];
      throw thrown;
    }
    return exports;
  }

  async #evaluate({ file, folder, text }) {
    const url = pathToFileURL(file).href;
    let main;
    try {
      main = new vm.SourceTextModule(text, {
        identifier: url,
        importModuleDynamically: giveUp,
        initializeImportMeta: (meta) => {
          Object.assign(meta, { url, filename: file, dirname: folder, resolve: UNSUPPORTED });
          Object.defineProperty(meta, "main", { get: giveUp });
        },
      });
      await main.link((name) => (isBuiltin(name) ? this.#asModule(name) : giveUp()));
    } catch {
      giveUp();
    }
    await main.evaluate();
  }

  #asModule(specifier) {
    const name = specifier.replace(/^node:/, "");
    const whole = this.#getBuiltIn(name);
    const names = Object.keys(whole);
    let usable = names;
    if (name === "process") usable = this.#run.processKeys;
    if (name in this.#builtIn) usable = ownKeys(membersOf(name, this.#run));
    return new vm.SyntheticModule(["default", ...names], function () {
      this.setExport("default", whole);
      for (const key of names) this.setExport(key, usable.includes(key) ? whole[key] : UNSUPPORTED);
    });
  }
}

module.exports = { Modules };
