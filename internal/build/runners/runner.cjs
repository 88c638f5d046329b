// Runs a JavaScript program once per request, each time in a new function scope
// with new stand-ins for process and console. README.md has the protocol.
// Argument: the program.
//
// A case runs on the real event loop and ends when that is empty, so callbacks
// keep the order that they have in a fresh process.
'use strict';

const { Console } = require('console');
const EventEmitter = require('events');
const fs = require('fs');
const path = require('path');
const { Readable, Writable } = require('stream');
const { inspect } = require('util');
const vm = require('vm');

const REQUESTS = fs.openSync(String(process.env.SHARKFUZZ_STREAM_3), 'r');
const REPLIES = fs.openSync(String(process.env.SHARKFUZZ_STREAM_4), fs.constants.O_WRONLY);
const CHUNK = 64 * 1024; // as node reads a file on stdin

const host = process;
/** @type {Record<PropertyKey, any>} */
const globals = globalThis;
const { fstatSync, ftruncateSync, readSync, writeSync } = fs;
const { setImmediate, clearImmediate, clearTimeout } = globalThis;
const { ownKeys, getOwnPropertyDescriptor } = Reflect;
const filename = host.argv[2];
const program = vm.compileFunction(
  fs.readFileSync(filename, 'utf8').replace(/^#!/, '//'),
  ['exports', 'require', 'module', '__filename', '__dirname'],
  { filename },
);

/** Thrown by process.exit to unwind the program. */
const EXIT = Symbol('exit');

/** One run of the program. */
class Case {
  constructor() {
    /** @type {number | undefined} set once the program has exited */
    this.status = undefined;
    this.exiting = false;
    /** @type {number[]} the sizes of stdout and stderr at an early exit */
    this.sizes = [];
    /** @type {(() => void)[]} what stops the program's timers and streams */
    this.cleanups = [];
    this.process = this.makeProcess();
    this.console = new Console({ stdout: this.process.stdout, stderr: this.process.stderr, ignoreErrors: false });
    Object.assign(this.console, { Console });
  }

  makeProcess() {
    const stand = Object.create(host);
    /** @type {Readable | undefined} */
    let stdin;
    const openStdin = () => (stdin ??= this.makeStdin());
    const own = {
      stdout: this.makeOutput(1),
      stderr: this.makeOutput(2),
      argv: [host.argv[0], filename],
      exitCode: undefined,
      openStdin: () => openStdin().resume(),
      exit: (/** @type {unknown} */ code) => {
        this.exit(code);
        throw EXIT;
      },
      ...new EventEmitter(),
    };
    Object.defineProperties(stand, Object.getOwnPropertyDescriptors(own));
    return Object.defineProperty(stand, 'stdin', { get: openStdin, configurable: true });
  }

  makeStdin() {
    const stream = new Readable({
      highWaterMark: CHUNK,
      read: () => setImmediate(() => {
        if (this.status !== undefined) return;
        const count = readSync(0, scratch, 0, CHUNK, null);
        stream.push(count > 0 ? Buffer.from(scratch.subarray(0, count)) : null);
      }),
    });
    this.cleanups.push(() => stream.removeAllListeners().destroy());
    return Object.assign(stream, { fd: 0 });
  }

  /** @param {number} fd */
  makeOutput(fd) {
    const stream = new Writable({
      write: (chunk, _encoding, done) => {
        if (this.status === undefined) writeSync(fd, chunk);
        done();
      },
    });
    return Object.assign(stream, { fd });
  }

  start() {
    globals.process = this.process;
    globals.console = this.console;
    const module = { id: '.', filename, exports: {}, parent: null };
    /** @type {Record<string, unknown>} */
    const standIns = { process: this.process, console: this.console };
    const load = (/** @type {string} */ name) => standIns[name.replace(/^node:/, '')] ?? require(name);
    program.call(module.exports, module.exports, Object.assign(load, { main: module }), module, filename, path.dirname(filename));
  }

  /**
   * Runs the exit listeners and fixes the status.
   * @param {unknown} [code]
   */
  settle(code) {
    if (this.status !== undefined) return;
    if (code !== undefined) this.process.exitCode = code;
    if (!this.exiting) {
      this.exiting = true;
      try {
        this.process.emit('exit', this.process.exitCode ?? 0);
      } catch (thrown) {
        this.fail(thrown);
      }
    }
    this.status ??= Number(this.process.exitCode ?? 0) & 0xff;
  }

  /**
   * Ends the program while it still has work pending.
   * @param {unknown} code
   */
  exit(code) {
    this.settle(code);
    if (this.sizes.length === 0) this.sizes = [fstatSync(1).size, fstatSync(2).size];
    this.cancelPending();
  }

  cancelPending() {
    for (const cleanup of this.cleanups.splice(0)) cleanup();
  }

  /** @param {unknown} thrown and not caught by the program */
  fail(thrown) {
    if (this.status !== undefined) {
      this.cancelPending();
      return;
    }
    const lines = inspect(thrown).split('\n').filter((line) => !line.includes(__filename));
    writeSync(2, `${lines.join('\n')}\n`);
    this.exit(1);
  }

  /** Returns the status, once the event loop is empty. */
  finish() {
    this.settle();
    this.cancelPending();
    // A catch or finally block may have written while exit unwound it.
    this.sizes.forEach((size, i) => ftruncateSync(i + 1, size));
    return this.status;
  }
}

const scratch = Buffer.allocUnsafe(CHUNK);
/** @type {Case | undefined} */
let current;

/**
 * Makes a timer function's timers end with the case that set them.
 * @param {string} name
 * @param {(timer: any) => void} clear
 */
function trackTimers(name, clear) {
  const set = globals[name];
  globals[name] = Object.assign((/** @type {unknown[]} */ ...args) => {
    const timer = set(...args);
    if (current?.status === undefined) current?.cleanups.push(() => clear(timer));
    else clear(timer);
    return timer;
  }, set);
}

/** Notices changes to an object that all cases share. */
class Guard {
  /**
   * @param {string} name
   * @param {Record<PropertyKey, any>} object
   */
  constructor(name, object) {
    this.name = name;
    this.object = object;
    // Getters are left alone: node has some that load a module.
    this.keys = ownKeys(object).filter((key) => 'value' in (getOwnPropertyDescriptor(object, key) ?? {}));
    if (object === globals) this.keys = this.keys.filter((key) => key !== 'process' && key !== 'console');
    this.values = this.keys.map((key) => object[key]);
    // Counted last: from node 22 on, reading the globals' descriptors adds one.
    this.count = ownKeys(object).length;
  }

  // The program may have replaced any method, so this calls none.
  changed() {
    const { object, keys, values } = this;
    for (let i = 0; i < keys.length; i++) {
      const value = object[keys[i]];
      if (value !== values[i] && value === value) return true;
    }
    return ownKeys(object).length !== this.count;
  }
}

function makeGuards() {
  const guards = [new Guard('globalThis', globals), new Guard('fs', fs), new Guard('readline', require('readline'))];
  for (const name of ['Math', 'JSON']) guards.push(new Guard(name, globals[name]));
  for (const name of ['Object', 'Array', 'String', 'Number', 'BigInt', 'Boolean', 'Function', 'Map', 'Set', 'Error']) {
    guards.push(new Guard(name, globals[name]), new Guard(`${name}.prototype`, globals[name].prototype));
  }
  // These are too large to check after every case, and only code that names them gets at them.
  const named = /\b(\w+Array|Buffer|Date|Promise|RegExp|Symbol|WeakMap|WeakSet)\b(?=\.prototype|\.\w+\s*=[^=])/g;
  for (const name of new Set(String(program).match(named))) {
    if (typeof globals[name] !== 'function') continue;
    guards.push(new Guard(name, globals[name]), new Guard(`${name}.prototype`, globals[name].prototype));
  }
  return guards;
}

trackTimers('setTimeout', clearTimeout);
trackTimers('setInterval', clearTimeout);
trackTimers('setImmediate', clearImmediate);
const guards = makeGuards();
const knownGlobals = new Set(ownKeys(globals));

/** Undoes what can be undone, and names what cannot. */
function restore() {
  const keys = ownKeys(globals);
  if (keys.length !== knownGlobals.size) {
    for (const key of keys) {
      if (!knownGlobals.has(key)) Reflect.deleteProperty(globals, key); // assigned without let or var
    }
  }
  for (let i = 0; i < guards.length; i++) {
    if (guards[i].changed()) return guards[i].name;
  }
  try {
    fstatSync(0);
    fstatSync(1);
  } catch {
    return 'fs.close';
  }
  return 'clean';
}

function serve() {
  const status = current?.finish() ?? 0;
  writeSync(REPLIES, `${status} 0 0 ${restore()}\n`);
  if (readSync(REQUESTS, scratch, 0, 1, null) === 0) host.exit(0);
  const next = new Case();
  current = next;
  setImmediate(() => {
    setImmediate(() => {}); // keeps the loop turning if the program throws
    next.start();
  });
}

host.on('uncaughtException', (thrown) => current?.fail(thrown));
host.on('unhandledRejection', (thrown) => current?.fail(thrown));
host.on('beforeExit', serve);
