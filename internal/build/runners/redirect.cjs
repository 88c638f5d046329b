// Redirects the paths that a JavaScript program opens. README.md has the rules.
// It is loaded with --require, so that the program itself starts as usual.
'use strict';

const fs = require('fs');

const worker = process.env.SHARKFUZZ_WORKER;
const { existsSync, writeFileSync } = fs;
/** The modules that node has loaded, which it does once each through the same functions. */
const loaded = new Set();
/** Whether a hooked function is at work; they call each other. */
let inside = false;

/**
 * Returns what to open in place of target.
 * @param {unknown} target
 * @param {boolean} writes
 * @returns {unknown}
 */
function redirect(target, writes) {
  const path = target instanceof URL ? decodeURIComponent(target.pathname) : target;
  if (typeof path !== 'string' || path === '' || path === `${worker}/input`) return target;
  if (/\.[cm]?js$/.test(path) && !loaded.has(path) && existsSync(path)) {
    loaded.add(path);
    return target;
  }
  if (/^[./]*dev\/stdin$/.test(path)) return `${worker}/input`;
  if (/^\/(dev|proc)\//.test(path) || path === `${worker}/opened`) return target;
  const own = `${worker}/work/${path.replace(/^.*[/\\]/s, '')}`;
  if (writes || existsSync(own)) return own;
  writeFileSync(`${worker}/opened`, path);
  return `${worker}/input`;
}

/**
 * @param {Record<string, any>} owner
 * @param {string[]} names of functions whose first argument is a path
 * @param {(second: unknown) => boolean} writes
 */
function hook(owner, names, writes) {
  for (const name of names) {
    const real = owner[name];
    /** @type {(target: unknown, ...rest: unknown[]) => unknown} */
    const hooked = (target, ...rest) => {
      if (inside) return real(target, ...rest);
      inside = true;
      try {
        return real(redirect(target, writes(rest[0])), ...rest);
      } finally {
        inside = false;
      }
    };
    owner[name] = hooked;
  }
}

/** @param {unknown} flags */
function flagsWrite(flags) {
  if (typeof flags === 'number') return (flags & (fs.constants.O_WRONLY | fs.constants.O_CREAT)) !== 0;
  return typeof flags === 'string' && /[wa]/.test(flags);
}

hook(fs, ['readFileSync', 'readFile', 'createReadStream'], () => false);
hook(fs, ['writeFileSync', 'writeFile', 'appendFileSync', 'appendFile', 'createWriteStream'], () => true);
hook(fs, ['openSync', 'open'], flagsWrite);
hook(fs.promises, ['readFile'], () => false);
hook(fs.promises, ['writeFile', 'appendFile'], () => true);
hook(fs.promises, ['open'], flagsWrite);
// An ES module's named imports are copies, made before the hooks.
require('module').syncBuiltinESMExports();
