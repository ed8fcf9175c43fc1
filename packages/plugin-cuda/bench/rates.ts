/** Gangway's rates on a card, beside the driver's own. Run it with `gangway run --device cuda`. */
import koffi from "koffi";

const driver = koffi.load("libcuda.so.1");
const [allocate, copyWithin, copyIn, copyOut, synchronize] = [
  "cuMemAlloc_v2(void *, size_t)",
  "cuMemcpyDtoD_v2(uint64_t, uint64_t, size_t)",
  "cuMemcpyHtoD_v2(uint64_t, void *, size_t)",
  "cuMemcpyDtoH_v2(void *, uint64_t, size_t)",
  "cuCtxSynchronize()",
].map((declaration) => {
  const call = driver.func(`int ${declaration}`);
  return (...args: unknown[]): void => {
    if (call(...args) !== 0) throw new Error(`${declaration} failed`);
  };
});

/** The median of seven rounds, after one to warm up. Each round ends when the card is idle. */
function secondsOf(repeats: number, act: () => void): number {
  const rounds = Array.from({ length: 8 }, () => {
    const start = performance.now();
    for (let repeat = 0; repeat < repeats; repeat++) act();
    // #pragma acc wait
    synchronize();
    return (performance.now() - start) / 1000 / repeats;
  });
  return rounds.slice(1).sort((x, y) => x - y)[3];
}

function compare(what: string, ours: number, theirs: number): void {
  console.log(
    `${what}: ${(ours / 1e9).toFixed(1)} GB/s, the driver ${(theirs / 1e9).toFixed(1)}, ratio ${(ours / theirs).toFixed(2)}`,
  );
}

function triad(n: number, a: Float64Array, b: Float64Array, c: Float64Array): void {
  // #pragma acc parallel loop
  for (let i = 0; i < n; i++) a[i] = b[i] + 3 * c[i];
}

function touch(a: Float64Array): void {
  // #pragma acc parallel loop
  for (let i = 0; i < a.length; i++) a[i] += 1;
}

function sum(a: Float64Array): number {
  let total = 0;
  // #pragma acc parallel loop reduction(+:total)
  for (let i = 0; i < a.length; i++) total += a[i];
  return total;
}

function stencil(side: number, from: Float32Array, to: Float32Array): void {
  // #pragma acc parallel loop collapse(2) fastmath(f32)
  for (let y = 1; y < side - 1; y++) {
    for (let x = 1; x < side - 1; x++) {
      const at = y * side + x;
      to[at] = 0.25 * (from[at - side] + from[at - 1] + from[at + 1] + from[at + side]);
    }
  }
}

function stencil3d(side: number, from: Float32Array, to: Float32Array): void {
  const plane = side * side;
  // #pragma acc parallel loop collapse(3) fastmath(f32)
  for (let z = 1; z < side - 1; z++) {
    for (let y = 1; y < side - 1; y++) {
      for (let x = 1; x < side - 1; x++) {
        const at = z * plane + y * side + x;
        to[at] = from[at - 1] + from[at + 1] + from[at - side] + from[at + side] + from[at - plane] + from[at + plane];
      }
    }
  }
}

function rowSums(rows: number, width: number, matrix: Float32Array, sums: Float32Array): void {
  // #pragma acc parallel loop fastmath(f32)
  for (let row = 0; row < rows; row++) {
    let total = 0;
    for (let j = 0; j < width; j++) total += matrix[row * width + j];
    sums[row] = total;
  }
}

function invert(from: Uint8Array, to: Uint8Array): void {
  // #pragma acc parallel loop
  for (let i = 0; i < from.length; i++) to[i] = 255 - from[i];
}

const n = 2 ** 27;
const bytes = 8 * n;
const [a, b, c] = [0, 1, 2].map((k) => {
  const array = new Float64Array(n);
  for (let i = 0; i < n; i++) array[i] = (i + k) / 7;
  return array;
});
const smoothed = new Float32Array(2 * n);
const inverted = new Uint8Array(smoothed.buffer);

// #pragma acc data copy(a) copyin(b, c) create(smoothed)
{
  triad(n, a, b, c);
  const [from, to] = [0, 1].map(() => {
    const address = new BigUint64Array(1);
    allocate(address, bytes);
    return address[0];
  });
  copyIn(from, b, bytes);
  const copyRate = (2 * bytes) / secondsOf(20, () => copyWithin(to, from, bytes));
  compare("triad against a copy", (3 * bytes) / secondsOf(20, () => triad(n, a, b, c)), copyRate);
  console.log(`small launch: ${(1e6 * secondsOf(20_000, () => triad(256, a, b, c))).toFixed(2)} µs`);

  const [singles, bytesIn, side] = [new Float32Array(b.buffer), new Uint8Array(b.buffer), 2 ** 14];
  const loops: [string, number, () => unknown][] = [
    ["sum of doubles", bytes, () => sum(b)],
    ["stencil of singles", 2 * bytes, () => stencil(side, singles, smoothed)],
    ["stencil in three dimensions", 8 * 640 ** 3, () => stencil3d(640, singles, smoothed)],
    ["row sums of singles", bytes, () => rowSums(2 ** 18, 2 ** 10, singles, smoothed)],
    ["inverted bytes", 2 * bytes, () => invert(bytesIn, inverted)],
  ];
  for (const [name, moved, loop] of loops) {
    // These launches wait for the card, so the host's part shows until the engine has optimized it.
    const [early, later] = [10, 150].map((repeats) => moved / secondsOf(repeats, loop));
    compare(`${name} against a copy, in its first 80 launches`, early, copyRate);
    compare(`${name} against a copy`, later, copyRate);
  }

  const upload = (): void => {
    // #pragma acc update device(b)
    triad(n, a, b, c);
  };
  const download = (): void => {
    touch(a);
    // #pragma acc update self(a)
  };
  const plain = b.slice();
  compare("1 GiB to the card", bytes / secondsOf(1, upload), bytes / secondsOf(1, () => copyIn(to, plain, bytes)));
  compare(
    "1 GiB from the card",
    bytes / secondsOf(1, download),
    bytes / secondsOf(1, () => copyOut(plain, from, bytes)),
  );
}
