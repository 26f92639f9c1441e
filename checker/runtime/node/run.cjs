// One run of the program: its streams, its files, its `process` and its end.
"use strict";
const fs = require("fs");
const { watch } = require("./guard.cjs");
const { giveUp } = require("./protocol.cjs");

// The real ones: in a case, the globals of these names are the program's.
const { process, setImmediate, Proxy, Reflect: { apply, defineProperty, getOwnPropertyDescriptor, ownKeys } } =
  globalThis;
const { Console } = console;
const FileWriter = process.stdout.constructor;
const { STRESS_SERVER_V1: _, ...environment } = process.env;

const MOST_EXITS = 1000; // a program that catches them all would never end
const EXIT = Object.freeze({ __proto__: null });

// Stands for what cannot run warm. A program may hold it, but do nothing with it.
const UNSUPPORTED = new Proxy(function () {}, new Proxy({}, { get: () => giveUp }));

// Looks like `real`, but only the members of `offered` can be used, and only those with a setter changed.
function facade(real, offered) {
  const get = (_, key) => {
    if (key in offered) return offered[key];
    if (!(key in real)) return undefined;
    return typeof getOwnPropertyDescriptor(real, key)?.value === "function" ? UNSUPPORTED : giveUp();
  };
  return new Proxy({}, {
    __proto__: null,
    get,
    set(_, key, value) {
      if (!getOwnPropertyDescriptor(offered, key)?.set) giveUp();
      offered[key] = value;
      return true;
    },
    has: (_, key) => key in real,
    ownKeys: () => ownKeys(real),
    getOwnPropertyDescriptor(target, key) {
      const own = getOwnPropertyDescriptor(real, key);
      if (!own) return undefined;
      return { __proto__: null, get: () => get(target, key), enumerable: own.enumerable, configurable: true };
    },
    defineProperty: giveUp,
    deleteProperty: giveUp,
    preventExtensions: giveUp,
    setPrototypeOf: giveUp,
  });
}

// Defers `make` until the result is first wanted.
function once(make) {
  let made;
  return () => (made ??= make());
}

class Run {
  ended = false;
  exitCode = undefined;
  #exits = 0;
  #exitListeners = [];
  #readers = [];
  #descriptors = { __proto__: null }; // those that the program has open
  #closedInput = false;

  stdin = once(() => this.#reader(null, { fd: 0, autoClose: false }));
  stdout = once(() => this.#writer(1));
  stderr = once(() => this.#writer(2));

  constructor(argv) {
    const members = this.#processMembers(argv);
    this.processKeys = ownKeys(members);
    this.process = facade(process, members);
    this.console = new Console({ stdout: this.stdout(), stderr: this.stderr() });
    this.console.Console = Console;
  }

  // Only the first call counts. The program's code may still run after it, but can no longer be heard.
  end(exitCode = this.exitCode) {
    if (this.ended) return;
    this.exitCode = exitCode;
    const listeners = this.#exitListeners;
    this.#exitListeners = [];
    try {
      for (let i = 0; i < listeners.length; i++) apply(listeners[i], this.process, [exitCode ?? 0]);
    } catch (thrown) {
      if (thrown !== EXIT) giveUp();
    }
    this.ended = true;
    for (let i = 0; i < this.#readers.length; i++) this.#readers[i].destroy();
  }

  closeFiles() {
    for (const descriptor in this.#descriptors) fs.closeSync(+descriptor);
  }

  #processMembers(argv) {
    const run = this;
    const checked = (code) => (code === undefined || code === (code | 0) ? code : giveUp());
    const on = (event, listener) => {
      if (event !== "exit") giveUp();
      this.#exitListeners[this.#exitListeners.length] = listener;
      return this.process;
    };
    return {
      argv,
      env: { ...environment },
      platform: process.platform,
      version: process.version,
      on,
      once: on,
      cwd: () => process.cwd(),
      exit(...code) {
        if (++run.#exits > MOST_EXITS || (code.length > 0 && code[0] === undefined)) giveUp();
        run.end(checked(code[0]));
        throw EXIT;
      },
      get exitCode() { return run.exitCode; },
      set exitCode(code) { if (!run.ended) run.exitCode = checked(code); },
      get hrtime() { return watch(process.hrtime); },
      get nextTick() { return watch(process.nextTick); },
      get stdin() { return run.stdin(); },
      get stdout() { return run.stdout(); },
      get stderr() { return run.stderr(); },
    };
  }

  fsMembers() {
    const members = {
      openSync: (...rest) => this.#open(...rest),
      closeSync: (descriptor) => (descriptor in this.#descriptors ? this.#close(descriptor) : giveUp()),
      createReadStream: (path, options) => {
        if (options?.fd !== undefined || options?.fs || options?.signal) giveUp();
        return this.#reader(path, typeof options === "string" ? { encoding: options } : options);
      },
    };
    const plain = ["readFileSync", "readSync", "writeFileSync", "appendFileSync", "writeSync", "existsSync"];
    for (let i = 0; i < plain.length; i++) members[plain[i]] = (...rest) => this.#call(plain[i], rest);
    members.fstatSync = (...rest) => this.#status("fstatSync", rest);
    members.statSync = (...rest) => this.#status("statSync", rest);
    return members;
  }

  #call(name, rest) {
    if (this.ended) throw EXIT;
    const file = rest[0];
    const isServers = typeof file === "number" && file > 2 && !(file in this.#descriptors);
    if (isServers || this.#closedInput) giveUp();
    watch(Buffer);
    return apply(fs[name], fs, rest);
  }

  #status(name, rest) {
    const status = this.#call(name, rest);
    if (status) watch(Object.getPrototypeOf(status));
    watch(Date);
    return status;
  }

  #open(...rest) {
    const descriptor = this.#call("openSync", rest);
    this.#descriptors[descriptor] = true;
    return descriptor;
  }

  #close(descriptor) {
    delete this.#descriptors[descriptor];
    fs.closeSync(descriptor);
  }

  // Node's own stream, as for any stdin that is a file, but without the detour through other threads.
  #reader(path, options) {
    const later = (callback, work) => {
      try {
        setImmediate(callback, null, work());
      } catch (error) {
        setImmediate(callback, error);
      }
    };
    const calls = {
      open: (file, flags, mode, callback) => later(callback, () => this.#open(file, flags, mode)),
      read: (descriptor, buffer, offset, length, position, callback) =>
        later((error, count) => callback(error, count, buffer),
              () => fs.readSync(descriptor, buffer, offset, length, position)),
      close: (descriptor, callback) =>
        later(callback, () => (descriptor === 0 ? (this.#closedInput = true) : this.#close(descriptor))),
    };
    watch(fs.ReadStream);
    watch(Buffer);
    return (this.#readers[this.#readers.length] = new fs.ReadStream(path, { ...options, fs: calls }));
  }

  #writer(descriptor) {
    const stream = new FileWriter(descriptor, { autoClose: false });
    const hide = (key, value) => defineProperty(stream, key, { __proto__: null, value, writable: true });
    const write = stream._write;
    hide("_write", (data, encoding, done) =>
      this.ended ? done() : apply(write, stream, [data, encoding, done]));
    // Node treats the real ones apart from other streams.
    hide("end", giveUp);
    hide("destroy", giveUp);
    return stream;
  }
}

module.exports = { Run, UNSUPPORTED, facade, sharedByRuns: [Console, FileWriter] };
