import { feature } from "../../suite/case.ts";
import { program } from "../../suite/program.ts";

/** Planes, rows and columns in a grid of 4 by 8 by 16. Some indices wrap into it in 32 bits, and in some large terms cancel. */
const places = [
  [3, 7, 15],
  [3, 7, 16],
  [0, 0, -1],
  [0, 2 ** 28, 5],
  [2 ** 25, 1, 0],
  [-(2 ** 25), 0, 7],
  [0, 2 ** 27, 2 ** 31 - 1],
  [0, 2 ** 27, -(2 ** 31)],
  [2 ** 28 - 1, 9 - 2 ** 31, 3],
  [-(2 ** 31), -(2 ** 31), 9],
];

function readingAt(index: number): number | string {
  return index >= 0 && index < 512 ? index : `OutOfBounds cells[${index}] of 512 @read`;
}

export const bounds = feature("bounds", [
  program({
    name: "a write past the end touches no other memory",
    gives: { error: "OutOfBounds view[100] of 100 @write", outside: [0, 0], again: "nothing", last: 7 },
    source: `
function fill(view: Uint8Array, last: number) {
  // #pragma acc parallel loop
  for (let i = 0; i <= last; i++) {
    view[i] = 7; // @write
  }
}
export function main() {
  const whole = new Uint8Array(102), view = whole.subarray(1, 101);
  return { error: caught(() => fill(view, 100)), outside: [whole[0], whole[101]], again: caught(() => fill(view, 99)), last: view[99] };
}`,
  }),

  program({
    name: "a gather at every kind of bad index",
    quick: true,
    gives: [-1, 10, 2.5, NaN, Infinity, 2 ** 32, 2 ** 32 + 3, -(2 ** 31), 1e300]
      .map((index) => `OutOfBounds values[${index}] of 10 @read`)
      .concat("nothing", "nothing"),
    source: `
function gather(index: number) {
  const values = new Float32Array(10), at = new Float64Array(3000), out = new Float32Array(3000);
  at[2017] = index;
  // #pragma acc parallel loop
  for (let i = 0; i < at.length; i++) {
    out[i] = values[at[i]]; // @read
  }
}
export const main = () =>
  [-1, 10, 2.5, NaN, Infinity, 2 ** 32, 2 ** 32 + 3, -(2 ** 31), 1e300, -0, 9].map((index) => caught(() => gather(index)));`,
  }),

  program({
    name: "an index of several numbers from data does not wrap into its array",
    gives: places.flatMap(([z, y, x]) => [z * 8 * 16 + y * 16 + x, x - y * 16, y * 16 + 3].map(readingAt)),
    source: `
function look([plane, row, column]: number[], form: number, height: number, width: number) {
  const cells = new Float32Array(512).map((_, i) => i), out = new Float32Array(700);
  const [z, y, x] = [plane, row, column].map((odd) => new Int32Array(700).fill(odd, 333, 334));
  const error = caught(() => {
    // #pragma acc parallel loop
    for (let i = 0; i < out.length; i++) {
      out[i] = form === 0 ? cells[z[i] * height * width + y[i] * width + x[i]] : form === 1 ? cells[x[i] - y[i] * 16] : cells[y[i] * width + 3]; // @read
    }
  });
  return error === "nothing" ? out[333] : error;
}
export const main = () => ${JSON.stringify(places)}.flatMap((place) => [0, 1, 2].map((form) => look(place, form, 8, 16)));`,
  }),

  program({
    name: "every form of access names its own array and line",
    gives: [
      "nothing",
      "OutOfBounds plain[-1] of 3 @plain",
      "OutOfBounds rows[2] of 2 @rows",
      "OutOfBounds rows[last][1] of 1 @row",
      "OutOfBounds points[1] of 1 @record",
      "OutOfBounds local[4] of 4 @local",
      "OutOfBounds counts[8] of 8 @atomic",
      "OutOfBounds from[5] of 5 @helper",
      "OutOfBounds part[2] of 2 @view",
      "OutOfBounds grid.cells[6] of 6 @field",
    ],
    source: `
function peek(from: Int8Array, at: number) {
  return from[at]; // @helper
}
function touch(which: number) {
  const plain = [1, 2, 3], rows = [[1, 2], [3]], points = [{ x: 1 }], counts = new Int32Array(8), small = new Int8Array(5);
  const grid = { cells: new Float64Array(6) }, out = new Float64Array(200), faulty = new Int32Array(200), last = 1;
  faulty[150] = which;
  // #pragma acc parallel loop
  for (let i = 0; i < 200; i++) {
    const k = faulty[i], local = new Float64Array(4), part = small.subarray(1, 3);
    let sum = plain[k === 1 ? -1 : 0]; // @plain
    sum += rows[k === 2 ? 2 : 0][0]; // @rows
    sum += rows[last][k === 3 ? 1 : 0]; // @row
    sum += points[k === 4 ? 1 : 0].x; // @record
    local[k === 5 ? 4 : 0] = sum; // @local
    counts[k === 6 ? 8 : 0]++; // @atomic
    sum += peek(small, k === 7 ? 5 : 0);
    sum += part[k === 8 ? 2 : 0]; // @view
    out[i] = sum + local[0] + grid.cells[k === 9 ? 6 : 0]; // @field
  }
}
export const main = () => ramp(Array, 10).map((which) => caught(() => touch(which)));`,
  }),

  program({
    name: "an access that is guarded is no error",
    source: `
export function main() {
  const a = noise(Float64Array, 515), none = new Float64Array(0), at = noise(Int32Array, 515, -2e9, 2e9), out = new Float64Array(520);
  at.set([3, 514, 515, -1]);
  // #pragma acc parallel loop
  for (let i = 0; i < 600; i++) {
    if (i >= a.length) continue;
    let sum = i > 0 ? a[i - 1] : 0;
    if (i + 1 < a.length) sum += a[i + 1];
    if (at[i] >= 0 && at[i] < a.length) sum += a[at[i]];
    if (a[i] > 5) sum += none[0];
    for (let k = 0; k < none.length; k++) sum += a[k + 9999];
    out[i] = sum;
  }
  return out;
}`,
  }),

  program({
    name: "a fault ends a loop that would otherwise never end",
    gives: "OutOfBounds text[64] of 64 @scan",
    source: `
export function main() {
  const text = new Uint8Array(64).fill(1), lengths = new Int32Array(64);
  return caught(() => {
    // #pragma acc parallel loop
    for (let i = 0; i < 64; i++) {
      let end = i;
      while (text[end] !== 2) end++; // @scan
      lengths[i] = end - i;
    }
  });
}`,
  }),

  program({
    name: "a section that leaves its array",
    gives: ["OutOfBounds", "OutOfBounds", "OutOfBounds", "nothing", "nothing"],
    source: `
function map(start: number, length: number) {
  const a = new Float64Array(10);
  // #pragma acc data copy(a[start:length])
  {
  }
}
export const main = () =>
  [[0, 11], [-1, 2], [8, 3], [8, 2], [10, 0]].map(([start, length]) => caught(() => map(start, length)).split(" ")[0]);`,
  }),
]);

export const reporting = feature("print and throw", [
  program({
    name: "console.log writes what Node writes, before the construct ends",
    quick: true,
    source: `
export function main() {
  const a = edges();
  // #pragma acc parallel loop
  for (let i = 0; i < a.length; i++) {
    console.log(\`a[\${i}] = \${a[i]} (100%s "\\\\n")\`);
    if (i % 8 === 0) console.log("half", a[i] / 2, i > 9, -0);
  }
  return printed();
}`,
  }),

  program({
    name: "thousands of lines, none lost",
    source: `
export function main() {
  // #pragma acc parallel loop
  for (let i = 0; i < 2500; i++) for (let k = 0; k < 2; k++) console.log(i, k);
  return printed();
}`,
  }),

  program({
    name: "throw reaches the caller with its class, text and line",
    quick: true,
    gives: ["Error: not a number @loop", "RangeError: -2.5 at 321 has no root @helper", "nothing", 2],
    source: `
function root(x: number, at: number) {
  if (x < 0) throw new RangeError(\`\${x} at \${at} has no root\`); // @helper
  return Math.sqrt(x);
}
const out = new Float64Array(1000);
function roots(odd: number) {
  const a = new Float64Array(1000);
  a[321] = odd;
  // #pragma acc parallel loop
  for (let i = 0; i < a.length; i++) {
    if (Number.isNaN(a[i])) throw new Error("not a number"); // @loop
    out[i] = root(a[i], i);
  }
}
export const main = () => [...[NaN, -2.5, 4].map((odd) => caught(() => roots(odd))), out[321]];`,
  }),

  program({
    name: "a fault keeps the results of earlier constructs",
    gives: { error: "Error: stop @stop", kept: new Int32Array(300).map((_, i) => i + 1), present: false },
    source: `
import { acc_is_present } from "@gangway/offload";
export function main() {
  const kept = new Int32Array(300), spoilt = new Int32Array(300);
  const error = caught(() => {
    // #pragma acc data copy(kept, spoilt)
    for (const [target, limit] of [[kept, 300], [spoilt, 1]]) {
      // #pragma acc parallel loop
      for (let i = 0; i < 300; i++) {
        if (i >= limit) throw new Error("stop"); // @stop
        target[i] = i + 1;
      }
    }
  });
  return { error, kept, present: acc_is_present(kept) };
}`,
  }),
]);
