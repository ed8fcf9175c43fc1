/** Programs that call for each strategy. `n` scales them, so that one text serves the tiny card and a real one. */
import type { Strategy } from "@gangway/ir";

export interface Shape {
  readonly name: string;
  /** What one of its launches must have used. */
  readonly uses: (strategy: Strategy, ptx: string) => boolean;
  readonly source: string;
  /** Values of `n`. */
  readonly simulated: readonly number[];
  readonly real: readonly number[];
}

/** Small whole numbers, whose sums are exact in any order. */
const prelude = `
  const made = (Type, length, seed = 1, top = 16) => {
    const array = new Type(length);
    for (let i = 0; i < length; i++) array[i] = (Math.imul(i + seed, 0x9e3779b1) >>> 16) % top;
    return array;
  };`;

function shape(name: string, uses: Shape["uses"], simulated: number[], real: number[], body: string): Shape {
  return { name, uses, simulated, real, source: `${prelude}\nexport function main(n) {${body}\n}` };
}

const isWide = (ptx: string): boolean => /ld\.global(\.nc)?\.v[24]/.test(ptx);

export const shapes: readonly Shape[] = [
  ...[
    ["below the diagonal", "for (let j = 0; j <= i; j++) {"],
    ["from the diagonal", "for (let j = i; j < n; j++) {"],
    ["behind a test", "for (let j = 0; j < n; j++) { if (j > i + 2) continue;"],
  ].map(([name, columns]) =>
    shape(
      `product ${name}`,
      ({ banded }) => banded === true,
      [48, 61],
      [701],
      `
    const a = made(Float64Array, 35 * n), c = made(Float64Array, n * n, 2);
    // #pragma acc parallel loop
    for (let i = 0; i < n; i++) ${columns}
      let sum = c[i * n + j];
      for (let k = 0; k < 35; k++) sum += a[k * n + i] * a[k * n + j];
      c[i * n + j] = sum / 3;
    }
    return c;`,
    ),
  ),
  shape(
    "gathers, and the first that fails",
    ({ tile }, ptx) => tile !== undefined && tile.x > 1 && ptx.includes("atom."),
    [2051],
    [2 ** 21 + 3],
    `
    const first = made(Int32Array, n), second = made(Int32Array, n, 2), table = made(Float32Array, 16, 3), out = new Float32Array(n);
    const gather = () => {
      // #pragma acc parallel loop
      for (let i = 0; i < n; i++) {
        const x = table[first[i] & 15];
        if (x + first[i] > 50) throw new Error(\`first at \${i}\`);
        if (second[i] > 50) throw new Error(\`second at \${i}\`);
        out[i] = x + table[second[i]];
      }
    };
    gather();
    const found = [out.slice()];
    for (const at of [n - 2, 1401, 12]) {
      second[at] = first[at + 1] = 99;
      try { gather(); } catch (error) { found.push(/\\w+ at \\d+/.exec(error.message)[0]); }
    }
    return found;`,
  ),
  shape(
    "transpose",
    ({ tile }, ptx) => tile?.y === 4 && isWide(ptx) && ptx.includes("st.global.v4.f32"),
    [52, 75],
    [1200, 1203],
    `
    const from = made(Float32Array, n * (n + 4)), to = new Float32Array(n * (n + 4));
    // #pragma acc parallel loop collapse(2)
    for (let y = 0; y < n; y++) for (let x = 0; x < n + 4; x++) to[x * n + y] = from[y * (n + 4) + x];
    return to;`,
  ),
  shape(
    "sums down columns, in order",
    ({ acrossColumns }) => acrossColumns === true,
    [21, 50],
    [5003],
    `
    const rows = 301, a = made(Float32Array, rows * n), sums = made(Float64Array, n, 2);
    let odd = 0;
    // #pragma acc parallel loop
    for (let j = 0; j < n; j++) {
      const scale = sums[j] / 7;
      let sum = 0;
      for (let i = 0; i < rows; i++) sum += a[i * n + j] * scale;
      sums[j] += sum;
      odd += sum & 1;
    }
    return [sums, odd];`,
  ),
  shape(
    "rows that are gone through three times",
    ({ turns }, ptx) => turns?.least !== undefined && ptx.match(/st\.global/g)!.length <= turns.count,
    [100, 1100],
    [3000, 6001],
    `
    const rows = n > 2000 ? 900 : Math.ceil(6000 / n), a = made(Float64Array, rows * n), out = new Float64Array(rows * n);
    // #pragma acc parallel loop fastmath
    for (let i = 0; i < rows; i++) {
      let top = 0, sum = 0;
      for (let j = 0; j < n; j++) top = Math.max(top, a[i * n + j] + (j % 5));
      for (let j = 0; j < n; j++) { out[i * n + j] = top - a[i * n + j]; sum += out[i * n + j]; }
      for (let j = 0; j < n; j++) out[i * n + j] += sum;
    }
    return out;`,
  ),
  shape(
    "a tall product, in parts",
    (_, ptx) => ptx.includes("%ctaid.z"),
    [700, 1031],
    [100_003],
    `
    const w = 6, a = made(Float64Array, n * w), c = made(Float64Array, w * w, 2);
    // #pragma acc parallel loop collapse(2) fastmath
    for (let i = 0; i < w; i++)
      for (let j = 0; j < w; j++) {
        let sum = i, top = 0;
        for (let k = 0; k < n; k++) { sum += a[k * w + i] * a[k * w + j]; top = Math.max(top, a[k * w + j] + k % 9); }
        c[i * w + j] += sum * top;
      }
    return c;`,
  ),
  shape(
    "aligned stream",
    ({ tile }, ptx) => tile?.spacing === 1 && isWide(ptx) && ptx.includes("st.global.v4.f32"),
    [2048, 2051],
    [2 ** 21 + 3],
    `
    const x = made(Float32Array, n), y = made(Float32Array, n + 5, 2), bytes = made(Int8Array, n, 3, 256);
    // #pragma acc parallel loop
    for (let i = 0; i < n; i++) { y[i] += 3 * x[i] + bytes[i]; bytes[i] = x[i] - 9; }
    return [y, bytes];`,
  ),
  shape(
    "skewed stream with reductions",
    ({ tile }) => tile?.spacing === 32,
    [2048, 2175],
    [2 ** 21 + 77],
    `
    const x = made(Float64Array, n + 2), y = new Float64Array(n + 3).subarray(1), skips = made(Float64Array, 5 * n + 9);
    let sum = 5, most = -1;
    // #pragma acc parallel loop reduction(+:sum) reduction(max:most)
    for (let i = 1; i <= n; i++) { y[i] = x[i - 1] - skips[5 * i] * skips[5 * i + 1] + skips[5 * i + 2]; if (y[i] > 2) sum += y[i]; most = Math.max(most, x[i] + i % 7); }
    return [y, sum, most];`,
  ),
  shape(
    "stencil",
    ({ tile }) => tile !== undefined && tile.y >= 4,
    [80, 83],
    [1501],
    `
    const from = made(Float64Array, n * n), to = new Float64Array(n * n);
    // #pragma acc parallel loop collapse(2)
    for (let y = 1; y < n - 1; y++)
      for (let x = 1; x < n - 1; x++) to[y * n + x] = from[(y - 1) * n + x] + from[(y + 1) * n + x] + from[y * n + x - 1] - from[y * n + x + 1];
    return to;`,
  ),
  shape(
    "a stencil in three dimensions, with its stores on cache lines",
    ({ tile }) => tile?.z === 2 && tile.lead === 1,
    [14, 15],
    [130, 131],
    `
    const w = 160, from = made(Float32Array, n * n * w), to = made(Float32Array, n * n * w, 2), plane = n * w;
    // #pragma acc parallel loop collapse(3)
    for (let z = 1; z < n - 1; z++) for (let y = 1; y < n - 1; y++) for (let x = 1; x < w - 1; x++) {
      const at = z * plane + y * w + x;
      to[at] += from[at] + from[at - 1] - from[at + 1] + 2 * from[at - w] - from[at + w] + 3 * from[at - plane] - z * from[at + plane];
    }
    return to;`,
  ),
  shape(
    "box",
    ({ tile }) => tile !== undefined,
    [35, 36],
    [131],
    `
    const from = made(Int32Array, 3 * n * n * n), depth = n > 100 ? n : 3, to = new Int32Array(depth * n * n);
    // #pragma acc parallel loop collapse(3)
    for (let z = 0; z < depth; z++) for (let y = 0; y < n; y++) for (let x = 0; x < n; x++) to[(z * n + y) * n + x] += from[(z * n + y) * n + x] + z - y;
    return to;`,
  ),
  shape(
    "matrix product",
    ({ tile }, ptx) => tile !== undefined && tile.x > 1 && tile.y > 1 && isWide(ptx),
    [64, 51],
    [1024, 1027],
    `
    const inner = n % 2 ? 37 : 44, a = made(Float32Array, n * inner), b = made(Float32Array, inner * n, 2), c = made(Float32Array, n * n, 3);
    // #pragma acc parallel loop collapse(2) fastmath(f32)
    for (let i = 0; i < n; i++)
      for (let j = 0; j < n; j++) {
        let sum = 0;
        for (let k = 0; k < inner; k++) sum += a[i * inner + k] * b[k * n + j];
        c[i * n + j] += sum;
      }
    return c;`,
  ),
  shape(
    "staged distances",
    ({ tile }) => tile?.staged === true,
    [64, 37],
    [2048, 1100, 2051],
    `
    const inner = n % 2 ? 37 : 48, planes = n < 2000 && n !== 64 ? 2 : 1, rows = n + (n % 2 ? 2 : 0);
    const a = made(Float32Array, planes * rows * inner), b = made(Int8Array, n * inner, 2, 256), c = made(Float32Array, inner * rows, 3);
    const out = new Float32Array(planes * rows * n);
    // #pragma acc parallel loop collapse(3) fastmath(f32)
    for (let z = 0; z < planes; z++)
      for (let i = 0; i < rows; i++)
        for (let j = 0; j < n; j++) {
          let sum = 0;
          for (let k = 0; k < inner; k++) sum += Math.abs(a[(z * rows + i) * inner + k] - b[j * inner + k]) * c[k * rows + i] + k;
          out[(z * rows + i) * n + j] += sum;
        }
    return out;`,
  ),
  shape(
    "nearest of a table",
    ({ tile }) => tile?.x === 4,
    [2560, 2700],
    [1_100_001],
    `
    const points = made(Float64Array, n, 1, 999), table = made(Float64Array, 80, 2, 999), nearest = new Int32Array(n);
    // #pragma acc parallel loop
    for (let i = 0; i < n; i++) {
      let best = Infinity;
      for (let j = 0; j < table.length / 2; j++) {
        const distance = Math.abs(points[i] - table[2 * j]) + table[2 * j + 1];
        if (distance < best) { best = distance; nearest[i] = j; }
      }
    }
    return nearest;`,
  ),
  shape(
    "rows",
    ({ team }) => team === 32,
    [19, 70],
    [5001],
    `
    const width = 333, m = made(Float64Array, n * width), sums = made(Float64Array, n);
    let total = 1;
    // #pragma acc parallel loop reduction(+:total)
    for (let i = 0; i < n; i++) {
      let most = -Infinity, sum = 0;
      // #pragma acc loop reduction(max:most)
      for (let j = 0; j < width; j++) most = Math.max(most, m[i * width + j] + (j === i ? 9 : 0));
      // #pragma acc loop reduction(+:sum)
      for (let j = 0; j < width; j++) { m[i * width + j] -= most; sum += m[i * width + j]; total += j; }
      sums[i] += sum + m[i * width + 77];
      total += most;
    }
    return [m, sums, total];`,
  ),
  shape(
    "few long rows",
    ({ team }) => team === 256,
    [3],
    [3, 500],
    `
    const width = 4003, m = made(Int32Array, n * width), sums = new Int32Array(n);
    // #pragma acc parallel loop
    for (let i = 0; i < n; i++) {
      let sum = 0;
      // #pragma acc loop reduction(+:sum)
      for (let j = 0; j < width; j++) sum += m[i * width + j];
      sums[i] = sum;
    }
    return sums;`,
  ),
  shape(
    "sparse rows, and their first bad column",
    ({ team = 1 }) => team > 1,
    [60],
    [20_000],
    `
    const starts = Int32Array.from({ length: n + 1 }, (_, i) => 50 * i + (i * i) % 47);
    const columns = made(Int32Array, starts[n], 1, n), x = made(Float64Array, n), y = new Float64Array(n);
    const multiply = () => {
      // #pragma acc parallel loop
      for (let i = 0; i < n; i++) {
        let sum = 0;
        // #pragma acc loop reduction(+:sum)
        for (let k = starts[i]; k < starts[i + 1]; k++) {
          if (columns[k] < 0) throw new Error(\`bad \${k}\`);
          sum += x[columns[k]];
        }
        y[i] = sum;
      }
    };
    multiply();
    const good = y.slice();
    for (const k of [starts[7] + 30, starts[7] + 33, starts[n - 2]]) columns[k] = -1;
    try { multiply(); } catch (error) { return [good, /bad \\d+/.exec(error.message)[0]]; }`,
  ),
  shape(
    "histograms",
    ({ groupCopies, threadCopies }) => Boolean(groupCopies?.some(Boolean) && threadCopies?.some(Boolean)),
    [4001],
    [2 ** 21 + 1],
    `
    const bins = made(Uint8Array, n, 1, 13), counts = made(Uint16Array, 13), highest = new Int32Array(13).fill(-5), weights = made(Float32Array, 13);
    // #pragma acc parallel loop
    for (let i = 0; i < n; i++) {
      counts[bins[i]]++;
      highest[bins[i]] = Math.max(highest[bins[i]], i);
      weights[bins[i]] += i % 3;
    }
    return [counts, highest, weights];`,
  ),
  ...[
    ["clamped", "from[Math.min(Math.max(y + dy, 0), h - 1) * n + Math.min(Math.max(x + dx, 0), n - 1)]"],
    ["wrapped", "from[((y + dy + h) % h) * n + ((x + dx + n) % n)]"],
    ["mirrored", "(x + dx >= n || y + dy === h ? 1 : from[Math.abs(y + dy) * n + Math.abs(x + dx)])"],
    ["open", "(from[(y + dy) * n + x + dx] ?? 7) * (x === 0 ? 2 : 1)"],
  ].map(([edges, pixel]) =>
    shape(
      `filter with ${edges} edges`,
      ({ tile }) => tile?.guesses !== undefined,
      [256, 99],
      [2048, 1501],
      `
      const h = n > 999 ? n : 59, from = made(Uint8Array, n * h, 1, 256), to = new Uint8ClampedArray(n * h);
      // #pragma acc parallel loop collapse(2)
      for (let y = 0; y < h; y++)
        for (let x = 0; x < n; x++) {
          let sum = 0;
          for (let dy = -1; dy <= 1; dy++) for (let dx = -1; dx <= 1; dx++) sum += ${pixel};
          to[y * n + x] = sum / 4 - 130;
        }
      return to;`,
    ),
  ),
  shape(
    "checks that only the edges need, and the first that fails",
    ({ tile }, ptx) => tile?.guesses !== undefined && ptx.includes("atom."),
    [100],
    [1500],
    `
    const from = made(Int16Array, n * n, 1, 60_000), to = new Int16Array(n * n);
    const shift = (by) => {
      // #pragma acc parallel loop collapse(2)
      for (let y = 0; y < n; y++)
        for (let x = 0; x < n; x++) {
          if ((y < by && x > n - 3) || (x < by && y > 0)) throw new Error(\`bad \${y * n + x}\`);
          to[y * n + x] = -from[y * n + x];
        }
    };
    shift(0);
    const good = to.slice();
    try { shift(1); } catch (error) { return [good, /bad \\d+/.exec(error.message)[0]]; }`,
  ),
  ...[21, 70].map((taps) =>
    shape(
      `window of ${taps} samples`,
      ({ tile, unrolled }) =>
        tile !== undefined && tile.x >= 4 && tile.spacing === 1 && (unrolled !== undefined) === taps < 64,
      [1303],
      [2 ** 20 + 5],
      `
      const taps = made(Float32Array, ${taps}).map((tap) => tap / 7), signal = made(Int16Array, n, 2, 60_000), out = new Float64Array(n);
      // #pragma acc parallel loop
      for (let i = 0; i < n; i++) {
        let sum = 0;
        for (let k = 0; k < taps.length; k++) sum -= taps[k] * (signal[i - k] ?? 0);
        out[i] = sum;
      }
      return out;`,
    ),
  ),
  shape(
    "search through long rows",
    ({ jammed }) => jammed !== undefined,
    [90],
    [40_000],
    `
    const width = 68, queries = made(Float32Array, n * width), rows = made(Float32Array, 19 * width, 2), found = new Int32Array(n);
    // #pragma acc parallel loop
    for (let i = 0; i < n; i++) {
      let least = Infinity;
      for (let j = 0; j < rows.length / width; j++) {
        let sum = 0;
        for (let k = 0; k < width; k++) sum += Math.abs(queries[i * width + k] - rows[j * width + k]) / 3;
        if (sum < least) { least = sum; found[i] = j; }
      }
    }
    return found;`,
  ),
  shape(
    "rows summed in order",
    ({ relays }) => relays === true,
    [5, 131],
    [300, 70_001],
    `
    const width = n % 2 ? 193 : 4100, m = made(Float64Array, n * width, 1, 999), out = new Float64Array(n);
    // #pragma acc parallel loop
    for (let i = 0; i < n; i++) {
      let sum = 0, lost = 0, total = 0;
      for (let j = 0; j < width; j++) {
        const term = m[i * width + j] / 7 - lost, next = sum + term;
        lost = next - sum - term;
        sum = next;
      }
      for (let j = 0; j < width; j++) { m[i * width + j] = Math.sqrt(m[i * width + j]) / sum; total += m[i * width + j]; }
      out[i] = total + m[i * width + 5];
    }
    return [m, out];`,
  ),
  shape(
    "few searches that skip themselves and keep the best three",
    ({ relays }) => relays === true,
    [45],
    [3001],
    `
    const at = made(Float64Array, n, 1, 9999), best = new Float64Array(3 * n);
    // #pragma acc parallel loop
    for (let i = 0; i < n; i++) {
      const top = [Infinity, Infinity, Infinity];
      for (let j = 0; j < n; j++) {
        if (j === i) continue;
        const distance = Math.abs(at[i] - at[j]) / 3;
        let slot = 3;
        while (slot > 0 && top[slot - 1] > distance) { if (slot < 3) top[slot] = top[slot - 1]; slot--; }
        if (slot < 3) top[slot] = distance;
      }
      for (let k = 0; k < 3; k++) best[3 * i + k] = top[k];
    }
    return best;`,
  ),
  shape(
    "short rows",
    ({ team = 1 }) => team > 1 && team < 32,
    [301],
    [300_001],
    `
    const width = 37, m = made(Int32Array, n * width), most = new Int32Array(n);
    let total = 0;
    // #pragma acc parallel loop reduction(+:total)
    for (let i = 0; i < n; i++) {
      let sum = 0;
      for (let j = 0; j < width; j++) sum += m[i * width + j];
      most[i] = sum;
      total += sum;
    }
    return [most, total];`,
  ),
  shape(
    "weighted histogram",
    ({ groupCopies }, ptx) => Boolean(groupCopies?.some(Boolean)) && ptx.includes("atom.shared.add.f64"),
    [6001],
    [2 ** 21],
    `
    const bins = made(Uint8Array, n, 1, 50), sums = made(Float32Array, 51).fill(-0, 49);
    // #pragma acc parallel loop
    for (let i = 0; i < n; i++) sums[bins[i]] -= bins[i] === 49 ? -0 : i % 3;
    return sums;`,
  ),
  shape(
    "reduction into a long array",
    ({ threadCopies }) => Boolean(threadCopies?.some((length) => length > 4096)),
    [4097],
    [5000, 2 ** 21],
    `
    const sums = made(Float64Array, n);
    // #pragma acc parallel loop reduction(+:sums)
    for (let i = 0; i < 300; i++) sums[(i * i) % 4097] += i;
    return sums;`,
  ),
  shape(
    "a long fold",
    ({ tile, team }) => tile !== undefined && !team,
    [19_203],
    [2 ** 24 + 5],
    `
    const a = made(Float64Array, n), b = made(Int16Array, n, 2), sums = [];
    // #pragma acc data copyin(a, b)
    for (let round = 0; round < 2; round++) {
      let sum = 0;
      // #pragma acc parallel loop reduction(+:sum)
      for (let i = 0; i < n; i++) sum += a[i] * b[i] + (i & 1023);
      sums.push(sum);
    }
    return sums;`,
  ),
  shape(
    "a stencil with a residual",
    ({ tile }) => tile !== undefined,
    [146],
    [3002],
    `
    const a = made(Float64Array, n * n), b = new Float64Array(n * n);
    let change = 0;
    // #pragma acc parallel loop collapse(2) reduction(+:change)
    for (let y = 1; y < n - 1; y++) for (let x = 1; x < n - 1; x++) {
      const at = y * n + x;
      b[at] = a[at - 1] + a[at + 1] + a[at - n] + a[at + n];
      change += Math.abs(b[at] - a[at]);
    }
    return [b, change];`,
  ),
  shape(
    "a median by insertion",
    (_, ptx) => !/\.local|atom\./.test(ptx),
    [43],
    [1500],
    `
    const a = made(Uint8Array, n * n, 1, 256), b = new Uint8Array(n * n);
    // #pragma acc parallel loop collapse(2)
    for (let y = 0; y < n; y++) for (let x = 2; x < n - 2; x++) {
      const at = y * n + x, sorted = new Uint8Array(5);
      for (let i = 0; i < 5; i++) sorted[i] = a[at + i - 2];
      for (let i = 1; i < 5; i++) {
        const next = sorted[i];
        let j = i - 1;
        while (j >= 0 && sorted[j] > next) { sorted[j + 1] = sorted[j]; j--; }
        sorted[j + 1] = next;
      }
      b[at] = sorted[2];
    }
    return b;`,
  ),
  shape(
    "a tone curve",
    ({ tabulated }, ptx) => tabulated === true && ptx.match(/\.shared \./g)?.length === 1,
    [3001],
    [2 ** 21 + 1],
    `
    const a = made(Uint8Array, 2 * n, 1, 256), b = new Uint8ClampedArray(2 * n), gamma = 1 / (2 + n % 2);
    // #pragma acc parallel loop
    for (let i = 0; i < n; i++) for (let c = 0; c < 2; c++) b[2 * i + c] = 255 * (a[2 * i + c] / 255) ** gamma;
    return b;`,
  ),
  shape(
    "weights by the difference of bytes",
    ({ tabulated }) => tabulated === true,
    [700],
    [2 ** 20],
    `
    const a = made(Int8Array, n + 40, 1, 256), b = new Int32Array(n), spread = 90 + n % 7;
    // #pragma acc parallel loop
    for (let i = 0; i < n; i++) {
      let sum = 0;
      for (let k = 0; k < 40; k++) sum += Math.floor(99.5 * Math.exp((a[i + k] - a[i]) / spread)) * k;
      b[i] = sum;
    }
    return b;`,
  ),
  shape(
    "planes that share no loads",
    ({ tile }) => tile?.y === 1 && tile.x > 1,
    [48],
    [1000],
    `
    const a = made(Float32Array, 4 * n * n), b = new Float32Array(n * n);
    // #pragma acc parallel loop collapse(2)
    for (let y = 0; y < n; y++) for (let x = 0; x < n; x++) {
      let sum = 0;
      for (let plane = 0; plane < 4; plane++) sum += a[(plane * n + y) * n + x] * plane;
      b[y * n + x] = sum;
    }
    return b;`,
  ),
  shape(
    "quotients with a shared divisor, of any size",
    (_, ptx) => ptx.includes("rcp.rn.f64"),
    [60],
    [1000],
    `
    const odd = [0, -0, 1, -1, 3, 2 - 2 ** -52, NaN, Infinity, -Infinity, 5e-324, 2 ** -1022, 1.7e308];
    for (const edge of [-401, -400, 399, 400]) odd.push(2 ** edge, -1.9 * 2 ** edge);
    const x = Float64Array.from({ length: n }, (_, i) => odd[i] ?? Math.tan(i) * 3 ** ((i * 37) % 700 - 350));
    const whole = made(Int32Array, n, 1, 999).map((each, i) => (i % 9 ? each - 500 : 0)), out = new Float64Array(4 * n * n);
    // #pragma acc parallel loop collapse(2)
    for (let i = 0; i < n; i++) for (let j = 0; j < n; j++) {
      const at = 4 * (i * n + j);
      out[at] = x[j] / x[i];
      out[at + 1] = whole[j] / x[i];
      out[at + 2] = (x[i] * x[j]) / -12;
      out[at + 3] = Math.min(x[j], 0) + 1 / Math.max(x[i], 0) + Math.max(whole[j] / 255, -1);
    }
    return out;`,
  ),
  shape(
    "atomics on local arrays",
    (_, ptx) => ptx.includes("st.local"),
    [50],
    [5000],
    `
    const keys = made(Uint8Array, 64, 1, 200), out = new Float64Array(n);
    // #pragma acc parallel loop
    for (let i = 0; i < n; i++) {
      const counts = new Uint8Array(40), sums = new Float32Array(40);
      let seen = 0;
      for (let j = 0; j < 64; j++) {
        // #pragma acc atomic update
        counts[(keys[j] + i) % 40] += 100;
        // #pragma acc atomic write
        sums[keys[j] % 40] = j / 3;
        // #pragma acc atomic capture
        seen = sums[j % 40]++;
        out[i] += seen;
        // #pragma acc atomic read
        seen = counts[j % 40];
        out[i] += seen;
      }
    }
    return out;`,
  ),
  shape(
    "large local arrays",
    ({ spillsLocals }) => spillsLocals === true,
    [300],
    [100_000],
    `
    const out = new Float64Array(n), picks = made(Int32Array, n, 1, 400);
    // #pragma acc parallel loop
    for (let i = 0; i < n; i++) {
      const table = new Float64Array(400), marks = new Uint8Array(400);
      for (let j = 1; j < 400; j++) { table[j] = table[j - 1] + (i ^ j); marks[399 - j] = j + i; }
      out[i] = table[picks[i]] + marks[picks[i]];
    }
    return out;`,
  ),
];
