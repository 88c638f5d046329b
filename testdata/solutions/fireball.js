const v = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const [n, count, k] = v;
const dr = [-1, -1, 0, 1, 1, 1, 0, -1];
const dc = [0, 1, 1, 1, 0, -1, -1, -1];
let balls = [];
for (let i = 0; i < count; i++) {
  const [r, c, m, s, d] = v.slice(3 + 5 * i, 8 + 5 * i);
  balls.push({ r: r - 1, c: c - 1, m, s, d });
}
for (let turn = 0; turn < k; turn++) {
  const cells = new Map();
  for (const b of balls) {
    b.r = (b.r + dr[b.d] * (b.s % n) + n) % n;
    b.c = (b.c + dc[b.d] * (b.s % n) + n) % n;
    const key = b.r * n + b.c;
    if (!cells.has(key)) cells.set(key, []);
    cells.get(key).push(b);
  }
  balls = [];
  for (const here of cells.values()) {
    if (here.length === 1) {
      balls.push(here[0]);
      continue;
    }
    let m = 0, s = 0, odd = 0;
    for (const b of here) {
      m += b.m;
      s += b.s;
      odd += b.d % 2;
    }
    for (let d = odd % here.length === 0 ? 0 : 1; m >= 5 && d < 8; d += 2) {
      balls.push({ r: here[0].r, c: here[0].c, m: Math.floor(m / 5), s: Math.floor(s / here.length), d });
    }
  }
}
console.log(balls.reduce((sum, b) => sum + b.m, 0));
