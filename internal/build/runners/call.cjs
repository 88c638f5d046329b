// Calls a function with the JSON values on standard input, and prints what it returns.
// The part below the next line is appended to the user's source.
module.exports = call;
// The driver.
/**
 * @param {any} found the function, or the class Solution
 * @param {string} name
 * @param {string[]} nodes
 */
function call(found, name, nodes) {
  /** @param {string} line */
  const say = (line) => process.stdout.write(`\x1e${line}\n`);
  /** @type {any} */
  const scope = globalThis;
  /** @this {any} @param {any} [val] @param {any} [left] @param {any} [right] */
  function TreeNode(val = 0, left = null, right = null) {
    Object.assign(this, { val, left, right });
  }
  /** @this {any} @param {any} [val] @param {any} [next] */
  function ListNode(val = 0, next = null) {
    Object.assign(this, { val, next });
  }
  scope.TreeNode ??= TreeNode;
  scope.ListNode ??= ListNode;

  /** @param {any[]} values */
  function makeTree(values) {
    const made = values.map((value) => (value === null ? null : new scope.TreeNode(value)));
    let next = 1;
    for (const node of made.filter(Boolean)) {
      node.left = made[next++] ?? null;
      node.right = made[next++] ?? null;
    }
    return made[0] ?? null;
  }

  /** @param {any[]} values @returns {any} */
  function makeList(values) {
    if (Array.isArray(values[0])) return values.map(makeList);
    return values.reduceRight((next, value) => new scope.ListNode(value, next), null);
  }

  /** @param {any} first @param {string[]} links */
  function flatten(first, links) {
    const queue = [first];
    const seen = new Set();
    for (const node of queue) {
      if (!node) continue;
      if (seen.has(node)) throw new RangeError('the returned nodes have a cycle');
      seen.add(node);
      queue.push(...links.map((link) => node[link]));
    }
    while (!queue[queue.length - 1]) queue.pop();
    return queue.map((node) => (node ? node.val : null));
  }

  /** @param {any} value @returns {string} */
  function write(value) {
    if (typeof value === 'bigint') return String(value);
    if (typeof value === 'number' && !Number.isFinite(value)) return `"${value}"`;
    if (value === null || typeof value !== 'object') return JSON.stringify(value) ?? 'null';
    if ('val' in value) return write(flatten(value, 'left' in value ? ['left', 'right'] : ['next']));
    return Symbol.iterator in value ? `[${Array.from(value, write).join(',')}]` : JSON.stringify(value);
  }

  const owner = found?.prototype?.[name] ? new found() : undefined;
  const target = owner ? owner[name] : found;
  if (!target) {
    say(`misfit ${name} is neither at the top level nor a method of Solution`);
    return;
  }
  const lines = require('fs').readFileSync(0, 'utf8').split('\n').filter(Boolean);
  if (target.length > lines.length) {
    say(`misfit ${name} takes ${target.length} arguments, and the call passes ${lines.length}`);
    return;
  }
  const values = lines.map((line, i) => {
    const value = JSON.parse(line);
    if (nodes[i] === 'tree') return makeTree(value);
    return nodes[i] === 'linked' ? makeList(value) : value;
  });
  let result = target.apply(owner, values);
  if (name !== 'solution') {
    // On LeetCode, a function that returns nothing has changed its first argument.
    result = (result === undefined ? values[0] : result) ?? [];
  }
  say(`returned ${write(result)}`);
}
