import { differences, Session } from "@gangway/conformance";
import { printKernel } from "@gangway/ir";
import { afterAll, describe, expect, test } from "vitest";
import plugin from "../dist/index.js";
import { lowerKernel } from "../dist/lowering/pipeline.js";
import { nativeTargets } from "../dist/node/targets.js";
import { imageCache } from "./support/targets.ts";

/** A function `job(n)`, the sizes to call it with, and what its first kernel must look like for AVX-512. */
interface Shape {
  readonly job: string;
  readonly sizes: readonly number[];
  readonly has: readonly RegExp[];
  readonly lacks?: readonly RegExp[];
}

const shapes: Record<string, Shape> = {
  "singles stay singles where that is exact, with no check": {
    job: `const [a, b, sum] = [0, 1, 2].map((seed) => noise(Float32Array, n, seed));
      // #pragma acc parallel loop
      for (let i = 0; i < n; i++) sum[i] = a[i] + b[i];
      return sum;`,
    sizes: [700, 513, 1031],
    has: [/f32x16 = add/],
    lacks: [/f64x/, /@fault/],
  },
  "stores are aligned and streamed wherever the array starts": {
    job: `const whole = new Float64Array(n + 16), from = noise(Float64Array, n, 1), to = whole.subarray(n % 8, n % 8 + n);
      // #pragma acc parallel loop
      for (let i = 0; i < n; i++) to[i] = from[i] * 3 + i;
      return whole;`,
    sizes: [3_200_003, 3_200_008, 601, 602, 607],
    has: [/store @to .* streaming/],
  },
  "bytes are filtered in short lanes, with a constant table and no division": {
    job: `const from = Uint8Array.from({ length: n + 2 }, (_, i) => i * 77), to = new Uint8ClampedArray(n), edges = new Float32Array(n);
      const weights = [2, 5, 2];
      let energy = 0;
      // #pragma acc parallel loop
      for (let i = 0; i < n; i++) {
        let sum = 0;
        for (let k = 0; k < 3; k++) sum += weights[k] * from[i + k];
        const step = from[i + 2] - from[i];
        to[i] = step < -9 ? 0 : Math.round(sum / 9);
        edges[i] = Math.min(200, Math.abs(step)) - 100;
        energy += step * step;
      }
      return [to, edges, energy];`,
    sizes: [700, 1031],
    has: [/u32x32 = mulHighShort/, /i32x16 = widen/, /i32x16 = dotPairs/],
    lacks: [/f64x/, /@weights %/],
  },
  "channels that are treated alike become one row": {
    job: `const from = Uint8Array.from({ length: 4 * n + 4 }, (_, i) => i * 77), to = new Uint8Array(4 * n);
      // #pragma acc parallel loop
      for (let i = 0; i < n; i++) {
        for (let c = 0; c < 3; c++) to[4 * i + c] = (from[4 * i + c] + from[4 * i + 4 + c]) >> 1;
        to[4 * i + 3] = 255;
      }
      return to;`,
    sizes: [700, 513, 2, 1],
    has: [/i32x32 = load @from/],
  },
  "rows are folded four at a time": {
    job: `const rows = noise(Int16Array, n * 70, 1), query = noise(Int16Array, 70, 2), tops = new Float64Array(n);
      // #pragma acc parallel loop
      for (let i = 0; i < n; i++) {
        let top = -Infinity;
        for (let k = 0; k < 70; k++) top = Math.max(top, rows[i * 70 + k] * 0.5 - query[k]);
        tops[i] += top;
      }
      return tops;`,
    sizes: [701, 514, 603],
    has: [/(store @tops[^]*){4}/, /f64x8 = max/],
  },
  "a small array is sorted in registers": {
    job: `const from = noise(Float32Array, n + 5, 1), to = new Float32Array(n);
      // #pragma acc parallel loop
      for (let i = 0; i < n; i++) {
        const sorted = new Float32Array(5);
        for (let k = 0; k < 5; k++) {
          let j = k;
          for (; j > 0 && sorted[j - 1] > from[i + k]; j--) sorted[j] = sorted[j - 1];
          sorted[j] = from[i + k];
        }
        to[i] = sorted[2];
      }
      return to;`,
    sizes: [700, 33],
    has: [/f32x16 = select/],
    lacks: [/declare/],
  },
  "both halves of a symmetric matrix are written in parallel": {
    job: `const points = noise(Float64Array, n, 1), gaps = new Float64Array(n * n);
      // #pragma acc parallel loop
      for (let i = 0; i < n; i++) for (let j = i; j < n; j++)
        gaps[j * n + i] = gaps[i * n + j] = Math.sqrt(Math.abs(points[i] - points[j])) / (1 + points[j] ** 2);
      return gaps;`,
    sizes: [131, 64],
    has: [/parallel independent/, /f64x8 = sqrt/],
  },
  "a choice of index at an edge needs no check": {
    job: `const from = noise(Float64Array, n * n, 1), to = new Float64Array(n * n);
      // #pragma acc parallel loop collapse(2)
      for (let y = 0; y < n; y++) for (let x = 0; x < n; x++) {
        const at = y * n + x;
        to[at] = from[y > 0 ? at - n : at] + from[x === n - 1 ? at : at + 1];
      }
      return to;`,
    sizes: [131, 64],
    has: [/f64x8 = add/],
    lacks: [/@fault/],
  },
  "lanes leave a loop one by one": {
    job: `const steps = new Int32Array(n);
      // #pragma acc parallel loop
      for (let i = 0; i < n; i++) {
        let [x, count] = [i / n, 0];
        while (x < 9 && count < 200) [x, count] = [x * x + 0.26, count + 1];
        steps[i] = count;
      }
      return steps;`,
    sizes: [1000, 37],
    has: [/boolx8 = and/, /bool = any/],
  },
  "a product goes through its columns a panel at a time": {
    job: `const depth = 33 + (n % 7), a = noise(Float64Array, n * depth, 1), b = noise(Float64Array, (n + 5) * depth, 2);
      const c = new Float64Array(n * (n + 5));
      // #pragma acc parallel loop collapse(2)
      for (let i = 0; i < n; i++) for (let j = 0; j < n + 5; j++) {
        let sum = 0;
        for (let k = 0; k < depth; k++) sum += a[i * depth + k] * b[j * depth + k];
        c[i * (n + 5) + j] = sum;
      }
      return c;`,
    sizes: [131, 59, 64, 257],
    has: [/declare @b/, /f64x8 = mul/],
  },
  "a point is copied once for all that it is compared with": {
    job: `const depth = 40 + (n % 3), points = noise(Float64Array, n * depth, 1), centres = noise(Float64Array, 50 * depth, 2);
      const labels = new Int32Array(n);
      // #pragma acc parallel loop
      for (let i = 0; i < n; i++) {
        let least = Infinity;
        for (let c = 0; c < 50; c++) {
          let sum = 0;
          for (let d = 0; d < depth; d++) sum += (points[i * depth + d] - centres[c * depth + d]) ** 2;
          if (sum < least) [least, labels[i]] = [sum, c];
        }
      }
      return labels;`,
    sizes: [601, 45],
    has: [/declare @points/, /f64x8 = mul/],
  },
  "rows that must be added in order are transposed into the lanes": {
    job: `const matrix = noise(Float64Array, n * n, 1), sums = new Float64Array(n);
      // #pragma acc parallel loop
      for (let i = 0; i < n; i++) {
        let sum = 0;
        for (let j = 0; j < n; j++) sum += matrix[i * n + j];
        sums[i] = sum;
      }
      return sums;`,
    sizes: [203, 130],
    has: [/f64x8 = pickLanes/, /f64x8 = add/],
  },
  "the interior of a row has a loop without clamps": {
    job: `const from = noise(Float32Array, n, 1), to = new Float32Array(n);
      // #pragma acc parallel loop
      for (let i = 0; i < n; i++) to[i] = from[Math.max(i - 1, 0)] + from[(i + 1) % n];
      return to;`,
    sizes: [1000, 601],
    has: [/\+= (32|64):i32 \{\n((?!.*(max|rem|any|for )).*\n)+? *store @to/],
  },
  "a flat loop over pixels divides nothing, and checks nothing": {
    job: `const from = noise(Float64Array, 3 * n * n, 1), to = new Float64Array(3 * n * n);
      // #pragma acc parallel loop
      for (let p = 0; p < 3 * n * n; p++) {
        const [x, y] = [p % n, Math.floor(p / n)];
        if (x > 0 && y > 0) to[y * n + x] = from[p - 1] + from[p - n];
      }
      return to;`,
    sizes: [90, 77],
    has: [/f64x8 = add/],
    lacks: [/x8 = (div|rem|mulHigh)/, /@cursor/],
  },
  "a product in i-k-j order keeps its sums in registers": {
    job: `const [a, b, c] = [1, 2, 3].map((seed) => noise(Float64Array, n * n, seed));
      // #pragma acc parallel loop
      for (let i = 0; i < n; i++) {
        for (let j = 0; j < n; j++) c[i * n + j] *= 0.5;
        for (let k = 0; k < n; k++) for (let j = 0; j < n; j++) c[i * n + j] += a[i * n + k] * b[k * n + j];
      }
      return c;`,
    sizes: [150, 131],
    has: [/declare @b/, /set \$c#/],
  },
  "the channels of pixels are stored as whole vectors": {
    job: `const from = noise(Uint8Array, n, 1), to = new Uint8Array(3 * n);
      // #pragma acc parallel loop
      for (let i = 0; i < n; i++) [to[3 * i], to[3 * i + 1], to[3 * i + 2]] = [from[i], 255 - from[i], i];
      return to;`,
    sizes: [1001, 35],
    has: [/store @to .* stride 3/],
    lacks: [/pickLanes/],
  },
  "and so are the fields of points": {
    job: `const from = noise(Float32Array, n, 1), to = new Float32Array(3 * n);
      // #pragma acc parallel loop
      for (let i = 0; i < n; i++) [to[3 * i], to[3 * i + 1], to[3 * i + 2]] = [from[i], -from[i], 1];
      return to;`,
    sizes: [1001, 35],
    has: [/f32x16 = pickLanes/],
  },
  "each row of a window is compared in short lanes": {
    job: `const from = noise(Uint8Array, 20 * n + 16, 1), patch = noise(Uint8Array, 320, 2), to = new Int32Array(n);
      // #pragma acc parallel loop
      for (let x = 0; x < n; x++) {
        let sum = 0;
        for (let v = 0; v < 20; v++) for (let u = 0; u < 16; u++) sum += Math.abs(from[v * n + x + u] - patch[16 * v + u]);
        to[x] = sum;
      }
      return to;`,
    sizes: [1001, 603],
    has: [/i32x32 = abs/, /i32x16 = widen/],
  },
  "an index that divides evenly is seen to be consecutive": {
    job: `const pixels = noise(Uint8Array, 4 * n, 1), red = new Uint8Array(n);
      // #pragma acc parallel loop
      for (let at = 0; at < pixels.length; at += 4) red[at >> 2] = pixels[at];
      return red;`,
    sizes: [1001, 35],
    has: [/i32x16 = load @pixels .* stride 4/],
    lacks: [/shr/],
  },
  "the coordinates of points are loaded whole and transposed, in the last vector too": {
    job: `const points = noise(Float32Array, 7 * n, 1), far = new Float32Array(n);
      // #pragma acc parallel loop fastmath(f32)
      for (let i = 0; i < n; i++) {
        let most = 0;
        for (let k = 0; k < 7; k++) most = Math.max(most, points[7 * i + k]);
        far[i] = most;
      }
      return far;`,
    sizes: [700, 1031],
    has: [/f32x16 = pickLanes/],
    lacks: [/stride 7/],
  },
  "a search compares four candidates at a time, and the first of equals wins": {
    job: `const [points, queries] = [n - 2, n].map((count) => noise(Float64Array, 40 * count, 1).map(Math.round)), found = new Int32Array(n);
      points.copyWithin(80, 40, 80);
      // #pragma acc parallel loop
      for (let i = 0; i < n; i++) {
        let best = Infinity;
        for (let j = 0; j < n - 2; j++) {
          let sum = 0;
          for (let k = 0; k < 40; k++) sum += (queries[40 * i + k] - points[40 * j + k]) ** 2;
          if (sum < best) [best, found[i]] = [sum, j];
        }
      }
      return found;`,
    sizes: [100, 103],
    has: [/\+= 4:i32/],
  },
  "the taps of a full convolution need no check, and no mask away from the ends": {
    job: `const signal = noise(Float64Array, n, 1), taps = noise(Float64Array, 33, 2), out = new Float64Array(n + 32);
      // #pragma acc parallel loop
      for (let i = 0; i < n + 32; i++) {
        let sum = 0;
        for (let k = Math.max(0, i - n + 1); k < 33 && k <= i; k++) sum += taps[k] * signal[i - k];
        out[i] = sum;
      }
      return out;`,
    sizes: [700, 1031],
    has: [/f64x8 = load @signal %\d+\n/],
    lacks: [/@fault/],
  },
  "a row is read backwards in vectors, to its very start": {
    job: `const from = noise(Float32Array, n, 1), to = new Float32Array(n);
      // #pragma acc parallel loop
      for (let i = 0; i < n; i++) if (i % 3) to[i] = from[n - 1 - i];
      return to;`,
    sizes: [700, 1031],
    has: [/stride -1/],
  },
  "the place of a maximum carries its element": {
    job: `const rows = noise(Float32Array, 50 * n, 1), places = new Int32Array(n);
      // #pragma acc parallel loop
      for (let i = 0; i < n; i++) {
        let best = 0;
        for (let j = 1; j < 50; j++) if (rows[50 * i + j] > rows[50 * i + best]) best = j;
        places[i] = best;
      }
      return places;`,
    sizes: [70, 103],
    has: [/f32x16 = get \$best/],
  },
  "a plain array that holds only pixels holds no doubles": {
    job: `const from = noise(Uint8Array, n + 40, 1), to = new Uint8Array(n);
      // #pragma acc parallel loop
      for (let i = 0; i < n; i++) {
        const own = new Array(40).fill(0);
        for (let k = 0; k < 40; k++) own[k] = from[i + k];
        to[i] = own[from[i] % 40];
      }
      return to;`,
    sizes: [700, 1031],
    has: [/i32x16 = load @local/],
    lacks: [/f64x/],
  },
  "rows are summed side by side, and then scaled along their length": {
    job: `const from = noise(Float64Array, 200 * n, 1), to = new Float64Array(200 * n);
      // #pragma acc parallel loop
      for (let i = 0; i < n; i++) {
        let sum = 0;
        for (let j = 0; j < 200; j++) sum += from[200 * i + j];
        for (let j = 0; j < 200; j++) to[200 * i + j] = from[200 * i + j] / sum;
      }
      return to;`,
    sizes: [70, 103],
    has: [/declare @kept/, /f64x8 = pickLanes/, /f64x8 = div/],
    lacks: [/store @to .*stride/],
  },
  "a running sum goes along all rows at once": {
    job: `const sums = noise(Float32Array, 90 * n, 1);
      // #pragma acc parallel loop
      for (let i = 0; i < n; i++) for (let j = 1; j < 90; j++) sums[90 * i + j] = sums[90 * i + j - 1] + sums[90 * i + j];
      return sums;`,
    sizes: [70, 103],
    has: [/f32x16 = pickLanes/, /f32x16 = add/],
  },
  "the greatest of some singles is a single": {
    job: `const from = noise(Float32Array, n + 9, 1), to = new Float32Array(n);
      [from[20], from[40], from[41]] = [NaN, -0, Infinity];
      // #pragma acc parallel loop
      for (let i = 0; i < n; i++) {
        let top = -Infinity;
        for (let k = 0; k < 9; k++) if (-from[i + k] > top) top = -from[i + k];
        to[i] = top;
      }
      return to;`,
    sizes: [700, 1031],
    has: [/f32x16 = select/],
    lacks: [/f64x/],
  },
  "but not where it starts from a number that no single holds": {
    job: `const from = new Float32Array(n + 9).fill(0.1), to = new Uint8Array(n);
      // #pragma acc parallel loop
      for (let i = 0; i < n; i++) {
        let top = 0.1;
        for (let k = 0; k < 9; k++) if (from[i + k] > top) [top, to[i]] = [from[i + k], k + 1];
      }
      return to;`,
    sizes: [700],
    has: [/f64x8 = /],
  },
  "the least of some counts is found in words": {
    job: `const [codes, queries] = [1, 2].map((seed) => noise(Uint8Array, 50 * n, seed)), least = new Int32Array(n);
      // #pragma acc parallel loop
      for (let i = 0; i < n; i++) {
        let best = 130;
        for (let j = 0; j < n; j++) best = Math.min(best, codes[j] ^ queries[i]);
        least[i] = best;
      }
      return least;`,
    sizes: [700, 603],
    has: [/i32x\d+ = min/],
    lacks: [/f64x/],
  },
  "a count is taken in words, and scaled lane by lane": {
    job: `const [xs, ys] = [1, 2].map((seed) => noise(Int16Array, n, seed)), shares = new Float64Array(n);
      // #pragma acc parallel loop
      for (let i = 0; i < n; i++) {
        let state = i + 1, hits = 0;
        for (let k = 0; k < 300; k++) {
          state = Math.imul(state, 69069) ^ (state >>> 7);
          if ((state & 255) < xs[i] + ys[k]) hits++;
        }
        shares[i] = hits / 300;
      }
      return shares;`,
    sizes: [700, 603],
    has: [/i32x16 = mul/, /f64 = div/],
    lacks: [/f64x/],
  },
  "a mirrored pixel is moved as one word": {
    job: `const from = noise(Uint8Array, 4 * n, 1), to = new Uint8Array(4 * n);
      // #pragma acc parallel loop
      for (let i = 0; i < n; i++) for (let c = 0; c < 4; c++) to[4 * i + c] = from[4 * (n - 1 - i) + c];
      return to;`,
    sizes: [700, 1031],
    has: [/(%\d+): i32x16 = load @from \S+ stride -4\n[^]*store @to \S+ \1 stride 4/],
  },
};

const program = ({ job, sizes }: Shape) => `
const noise = (Class, length, seed) => Class.from({ length }, (_, i) => ((i * 7919 + seed * 104729) % 1009) / 7);
function job(n) {
  ${job}
}
export const main = () => [${sizes.join(", ")}].map((n) => job(n));`;

describe.each([
  ["cpu:wasm", undefined],
  ["cpu:native", undefined],
  ["cpu:native", "avx2"],
])("on %s %s", async (device, isa) => {
  const environment = { ...process.env, GANGWAY_CPU_ISA: isa };
  const opened = await Session.open({
    plugins: [{ name: "cpu", load: () => plugin }],
    device,
    environment,
    imageCache,
  }).catch(String);
  afterAll(() => (typeof opened === "string" ? undefined : opened.close()));

  test.for(Object.entries(shapes))("%s", async ([, shape], { skip }) => {
    if (typeof opened === "string" && process.env.CI && !isa) throw new Error(opened);
    if (typeof opened === "string") return skip(opened);
    const { plain, lowered, kernels, warnings } = await opened.run(program(shape));
    expect([plain.error, lowered.error, ...warnings]).toEqual([undefined, undefined]);
    expect(differences(lowered.value, plain.value)).toEqual([]);
    const text = printKernel(lowerKernel([...kernels][0], nativeTargets.avx512).image.task);
    for (const pattern of shape.has) expect(text).toMatch(pattern);
    for (const pattern of shape.lacks ?? []) expect(text).not.toMatch(pattern);
  });
});
