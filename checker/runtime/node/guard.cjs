// Cases share the built-in objects, so each that a program can reach is noted, and put back after the case.
// This runs while a program may have replaced any method, so it calls only those that it took at the start.
"use strict";
const { giveUp } = require("./protocol.cjs");

const { apply, defineProperty, deleteProperty, getOwnPropertyDescriptor, getPrototypeOf, isExtensible, ownKeys,
        setPrototypeOf } = Reflect;
const { is } = Object;
const world = globalThis;
// The getters of the first throw, and those of the second tell of the last match.
const FUNCTION_PROTOTYPE = Function.prototype;
const REGEXP = RegExp;

// Globals with no hidden state that outlasts a case. Timers and `performance` are not here: they race with
// start-up, and tell how long the process has lived.
const HARMLESS = new Set(`
  AggregateError Array ArrayBuffer Atomics BigInt BigInt64Array BigUint64Array Boolean Buffer DataView Date
  Error EvalError Float16Array Float32Array Float64Array Function Infinity Int16Array Int32Array Int8Array
  Iterator JSON Map Math NaN Number Object Promise Proxy RangeError ReferenceError Reflect RegExp Set
  SharedArrayBuffer String Symbol SyntaxError TextDecoder TextEncoder TypeError URIError URL Uint16Array
  Uint32Array Uint8Array Uint8ClampedArray WeakMap WeakSet atob btoa decodeURI decodeURIComponent encodeURI
  encodeURIComponent escape eval global globalThis isFinite isNaN parseFloat parseInt queueMicrotask
  structuredClone undefined unescape
`.trim().split(/\s+/));

const records = [];
const options = []; // values that a class keeps out of sight, behind a getter and a setter
const watched = new WeakSet();
const isWatched = watched.has.bind(watched);
const markWatched = watched.add.bind(watched);

// A descriptor that inherits nothing.
function describe(object, key) {
  const descriptor = getOwnPropertyDescriptor(object, key);
  setPrototypeOf(descriptor, null);
  return descriptor;
}

function record(object) {
  const keys = ownKeys(object);
  const descriptors = [];
  for (let i = 0; i < keys.length; i++) descriptors[i] = describe(object, keys[i]);
  markWatched(object);
  return (records[records.length] =
    { object, keys, descriptors, prototype: getPrototypeOf(object), extensible: isExtensible(object) });
}

// Notes the value and all that it leads to. Call it before the program gets the value, which it returns.
function watch(value) {
  const isObject = typeof value === "function" || (typeof value === "object" && value !== null);
  if (!isObject || isWatched(value)) return value;
  const { prototype, descriptors } = record(value);
  const hasOptions = typeof value === "function" && value !== FUNCTION_PROTOTYPE && value !== REGEXP;
  watch(prototype);
  for (let i = 0; i < descriptors.length; i++) {
    watch(descriptors[i].value);
    watch(descriptors[i].get);
    watch(descriptors[i].set);
    if (hasOptions && descriptors[i].get && descriptors[i].set) watchOption(value, descriptors[i]);
  }
  return value;
}

// Such as EventEmitter.defaultMaxListeners.
function watchOption(owner, { get, set }) {
  const value = apply(get, owner, []);
  options[options.length] = { owner, get, set, value };
  watch(value);
}

function isSame(now, then) {
  return is(now.value, then.value) && now.get === then.get && now.set === then.set &&
         now.writable === then.writable && now.enumerable === then.enumerable &&
         now.configurable === then.configurable;
}

// A property that was deleted cannot be put back in its old place.
function restoreObject({ object, keys, descriptors, prototype, extensible }) {
  if (getPrototypeOf(object) !== prototype || isExtensible(object) !== extensible) giveUp();
  const present = ownKeys(object);
  let found = 0;
  for (let i = 0; i < present.length; i++) {
    if (present[i] === keys[found]) {
      found++;
    } else if (!deleteProperty(object, present[i])) {
      giveUp();
    }
  }
  if (found < keys.length) giveUp();
  for (let i = 0; i < keys.length; i++) {
    if (isSame(getOwnPropertyDescriptor(object, keys[i]), descriptors[i])) continue;
    if (!defineProperty(object, keys[i], descriptors[i])) giveUp();
  }
}

function restore() {
  for (let i = 0; i < records.length; i++) restoreObject(records[i]);
  for (let i = 0; i < options.length; i++) {
    const { owner, get, set, value } = options[i];
    if (!is(apply(get, owner, []), value)) apply(set, owner, [value]);
  }
  /(?:)/.exec(""); // forgets RegExp.$1
}

let worldRecord;

// Sets a global for this case and those that follow.
function setGlobal(name, value) {
  const { keys, descriptors } = worldRecord;
  let at = 0;
  while (keys[at] !== name) at++;
  const { enumerable } = descriptors[at];
  defineProperty(world, name, { __proto__: null, value, writable: true, enumerable, configurable: true });
  descriptors[at] = describe(world, name);
}

// Checking an object takes time, so a global is watched from its first use on.
function guardHarmless(name, { value, get, enumerable, configurable }) {
  if (!configurable) return;
  const reveal = () => {
    const revealed = watch(get ? apply(get, world, []) : value);
    setGlobal(name, revealed);
    return revealed;
  };
  const set = (replacement) => {
    reveal();
    world[name] = replacement;
  };
  defineProperty(world, name, { get: reveal, set, enumerable, configurable });
}

// Merely to describe or to redefine some globals makes Node load them, so each is deleted first.
function forbid(name, enumerable) {
  if (!deleteProperty(world, name)) giveUp();
  defineProperty(world, name, { get: giveUp, set: giveUp, enumerable, configurable: true });
}

// From here on, the server's own code must use no global that is not harmless.
function guardWorld() {
  markWatched(world);
  watch(Object.prototype); // first, as it is restored first: every descriptor inherits from it
  // What syntax alone leads to.
  const examples = [[], "", 0, 0n, true, Symbol(), /x/, function* () {}, async () => {}, async function* () {},
                    Promise.resolve(), [].values(), ""[Symbol.iterator](), "".matchAll(/x/g), new Map(),
                    new Set(), new Map().values(), new Set().values(), new AggregateError([]), new RangeError(),
                    new ReferenceError(), new SyntaxError(), new TypeError(), new URIError(), world];
  if ([].values().map) examples.push([].values().map(Number));
  for (const example of examples) watch(Object.getPrototypeOf(example));
  const names = Object.getOwnPropertyNames(world);
  const enumerable = Object.keys(world);
  const harmless = names.filter((name) => HARMLESS.has(name)).map((name) => [name, describe(world, name)]);
  for (const name of names) {
    if (!HARMLESS.has(name)) forbid(name, enumerable.includes(name));
  }
  for (const [name, descriptor] of harmless) guardHarmless(name, descriptor);
  worldRecord = record(world);
}

module.exports = { guardWorld, restore, setGlobal, watch };
